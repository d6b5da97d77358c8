import { stripEscapes } from "@toolsense/support/text";
import type { Refusal } from "./http/failure.ts";
import { statusOfReason } from "./http/json-error.ts";
import type { Observation } from "./observe.ts";
import { complaintIn } from "./prose/complaint.ts";
import { ASKS_WHETHER, RETURNS_FILES, RETURNS_PAGES, RETURNS_PROSE } from "./tool-names.ts";

/** An error is short. A longer text that starts like one is a document about it. */
export const ERROR_CHARS = 2_000;
/** The most lines of an answer that only the grammar of its first line shows to be an error. */
const MESSAGE_LINES = 4;

const ERROR_START =
  /^(?:#+ |❌ ?|⛔ ?|✗ |\[)?(?:(?:MCP |API |Tool |HTTP |Gitea |GitHub |GitLab |Network |Connection |Validation |Database |Authentication |Execution |Internal )?(?:API )?(?:[Ee]rror|ERROR)(?: -?\d+| \(\d+\))?(?:[:\]]|\n)|(?!(?:No|Last|Latest|First|Top|Previous|Expected) )[A-Z]\w{1,20} [Ee]rror: [^\d\s-]|Error (?:while |during |(?!handl|report|logg|track|monitor)[a-z]{2,20}ing\b.{0,200}:)|[A-Z]\w{1,40}(?:Error|Exception): |(?:Failed|Unable) to [a-z]|failed to [a-z]|(?:Could not|Couldn't) [a-z]|Cannot (?:connect|reach|find|resolve|open|load|fetch|read|access)|Unknown (?:tool|method|command)\b|(?:[\w.]{1,20} ){1,2}failed(?::| with status)|An? (?:unexpected |internal )?error (?:has )?occurred|[Mm]issing required (?:param|arg|field)|Invalid (?:arguments?|param|input|request|API key|token)|(?:Unauthorized|Forbidden|Access denied|Permission denied|Not authenticated|Authentication required|Rate limit exceeded|Too many requests)(?:[:.,]| [-(]|$)|Traceback \(most recent|(?:[\w.]{1,20}:? ){0,2}(?:[Tt]ime(?:d )?out:? (?:after|waiting|while)|[Tt]imeout (?:of )?\d+ ?ms exceeded)|(?:page\.\w+: )?net::ERR_|(?:connect )?E(?:CONNREFUSED|NOTFOUND|TIMEDOUT)\b|fetch failed|(?:Element|Selector) not found|No element (?:match|found)|Connection (?:refused|timed out))/;
/** A heading, a tag or a warning sign around a message. */
const WRAPPING =
  /^(?:#{1,4} (?:Result|Response|Output):?\n+|<(?:tool_use_)?error>\s*|⚠\ufe0f? *(?=Failed|Error|Could|Unable))/;
const STATUS_IN_ERROR = /(?:^|HTTP |(?:[Ss]tatus(?: code)?|[Ee]rror|failed|returned)[: (']{1,2})([45]\d\d)\b/;
/** A field of an issue, a ticket or an event. Under a first line, such fields show that line to be a title. */
const RECORD_FIELD =
  /^\W{0,4}(?:state|author|assignees?|labels?|priority|created|updated|reporter|opened|closed|events|users|first seen|last seen|culprit|from|date)\W{0,2}: /im;
const SEARCH_HIT = /\n(?:URL: )?https?:\/\/\S+\n[\s\S]{0,600}\n(?:URL: )?https?:\/\//;
const ABSENT_FILE = /^(?:E[A-Z]{4,8}: |(?:File|Path) (?:\S{1,200} )?(?:not found|does not exist))/;

/** People write "Unable to attend" too. */
const isProse = (toolName: string, start: string): boolean =>
  /^(?:Unable|Could|Cannot)/.test(start) && /(?:get|read)_?(?:note|comment)|translat/i.test(toolName);

function readsAsError(toolName: string, text: string): boolean {
  const lines = text.split("\n", MESSAGE_LINES + 1);
  if (lines.length > MESSAGE_LINES || /^[{["]/.test(text) || RETURNS_PROSE.test(toolName)) return false;
  const complaint = complaintIn(lines[0] ?? "");
  if (complaint === "defect") return lines.length === 1 && !ASKS_WHETHER.test(toolName);
  return complaint !== undefined || (/^[45]\d\d /.test(text) && statusOfReason(text) !== undefined);
}

/** The error that a tool's plain answer is as a whole. */
export function textError({ toolName, input }: Observation, text: string): Refusal | undefined {
  if (text.length > ERROR_CHARS || text.startsWith("{")) return undefined;
  const plain = stripEscapes(text).trim().replace(WRAPPING, "");
  const start = ERROR_START.exec(plain)?.[0];
  const file = RETURNS_FILES.test(toolName);
  if (file || RETURNS_PAGES.test(toolName)) {
    // A file or a page may start with an error of its own.
    const refused = start ?? (file && ABSENT_FILE.test(plain) ? plain : undefined);
    if (refused === undefined || text.includes("\n") || /^\w+(?:Error|Exception)|^\[/.test(refused)) return undefined;
  } else if (start === undefined ? !readsAsError(toolName, plain) : isProse(toolName, start)) return undefined;
  // A report on a run may say that the run failed.
  if (
    /^(?:Error|ERROR): (?:0|none|null)\b|^(?:Run|Job|Build|Tests?|Step|Pipeline|Workflow|Checks?) |^\d+ \w* ?failed/.test(
      plain,
    )
  )
    return undefined;
  if (RECORD_FIELD.test(plain) || SEARCH_HIT.test(plain) || Object.values(input).includes(plain)) return undefined;
  const status = STATUS_IN_ERROR.exec(plain.slice(0, 200))?.[1];
  return { status: status ? Number(status) : undefined, line: plain };
}
