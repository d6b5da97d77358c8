import { attempt } from "@toolsense/support/values";
import { complaintIn } from "../prose/complaint.ts";
import type { Refusal } from "./failure.ts";
import { jsonError, statusOfReason } from "./json-error.ts";

/** The largest answer that is parsed as JSON. */
const JSON_CHARS = 64_000;
/** The largest plain answer that may be an error as a whole. */
const PLAIN_CHARS = 300;

/** The JSON object that a text is, perhaps with a line of other text before or after it. */
export function parseJson(text: string): unknown {
  if (text.length > JSON_CHARS) return undefined;
  const start = text.search(/^[{[]/m);
  const end = text.lastIndexOf("}") + 1;
  if (text[start] !== "{" || start > PLAIN_CHARS || text.length - end > PLAIN_CHARS) return undefined;
  return attempt(() => JSON.parse(text.slice(start, end)));
}

/** A short, indented JSON object whose last lines `head` dropped. */
function parseCutJson(body: string): unknown {
  const open = `${body.replace(/,$/, "")}}`;
  return body.startsWith("{\n") ? (parseJson(open) ?? parseJson(`${open}}`)) : undefined;
}

const PAGE_TITLE = /<title>\s{0,20}([^<]{1,200})<\/title>/i;
/** The error pages of some proxies have no title, and open with a heading. */
const OPENING_HEADING = /^(?:<(?:!doctype|html|body)[^>]{0,100}>\s{0,20}){1,3}<h1>([^<]{1,200})<\/h1>/i;
const ERROR_TITLE =
  /^(?:(?:HTTP )?(?:Error|Status) )?([45]\d\d)(?:$|[ :–-]{1,3}(?:Not Found|Page not found|This page could not|File not found|Forbidden|Unauthori[sz]ed|Authori[sz]ation Required|Bad (?:Request|Gateway)|Internal Server Error|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Too Many Requests|(?:Method )?Not Allowed|Request Entity Too Large)\W{0,3}$)|\| (5\d\d): /i;

/** The pages on which Django, Flask and Rails show an uncaught exception. */
const DEBUG_TITLE = /^[A-Z]\w{1,60}\s{1,20}at \/\S*$|Werkzeug Debugger$|^Action Controller: Exception caught$/;

const PLAIN_ERROR =
  /^(?:Cannot [A-Z]{3,7} \/\S*$|upstream (?:connect error|request timeout)|no healthy upstream|error code: 1\d{3}$|(?:API )?[Rr]ate limit exceeded|Too [Mm]any [Rr]equests[,.]|(?:Invalid|Missing|Expired) (?:API key|token|credentials)\.?$)/;

function pageError(body: string): Refusal | undefined {
  const xml = /^(?:<\?xml[^>]{0,100}>\s{0,5})?<Error>\s{0,20}<Code>(\w{1,60})<\/Code>/.exec(body);
  if (xml) return { status: xml[1] === "AccessDenied" ? 403 : undefined, line: xml[1] ?? "" };
  const route = /<pre>(Cannot [A-Z]{3,7} \/[^<]{0,200})<\/pre>/.exec(body)?.[1];
  const title = (PAGE_TITLE.exec(body) ?? OPENING_HEADING.exec(body))?.[1]?.trim() ?? "";
  if (route && title === "Error") return { status: 404, line: route };
  // A title that only says "Error" leaves the status to the page.
  const stated = /^error(?:$|:| response$)/i.test(title)
    ? /(?:Error code: |(?<=<h1>))([45]\d\d)\b[ \w]{0,60}/i.exec(body)
    : null;
  if (stated) return { status: Number(stated[1]), line: stated[0] };
  const match = ERROR_TITLE.exec(title);
  const status = match
    ? Number(match[1] ?? match[2])
    : statusOfReason(title.replace(/ (?:·|at \/).*|^(?:Conflict|Gone)$/, ""));
  if (status !== undefined) return { status, line: title };
  if (DEBUG_TITLE.test(title)) return { status: 500, line: title };
  return /^(?:Just a moment\.\.\.|Attention Required! \| Cloudflare)$/.test(title)
    ? { status: 403, line: title }
    : undefined;
}

/**
 * The error that a body other than one JSON object is: an error page, a bare reason, or an error among other
 * lines. `whole` says that no filter has picked the text out of a longer answer.
 */
export function bodyError(text: string, whole: boolean): Refusal | undefined {
  const body = text.trim();
  if (/^<|^.{0,200}\n</.test(body)) return pageError(body);
  if (body.length > 4 * PLAIN_CHARS) return undefined;
  if (body.startsWith("{\n")) return jsonError(parseCutJson(body));
  const lines = body.split("\n");
  if (lines.length > 6 || body.startsWith("[")) return undefined;
  for (const line of lines) {
    const numbered = /^\d{3}$/.test(line) ? null : (ERROR_TITLE.exec(line) ?? /^error code: (5\d\d)$/.exec(line));
    // Among other lines, a single word or a string is more likely an item of a list.
    const item = lines.length > 1 && /^(?:conflict|gone|".*)$/i.test(line);
    const status = numbered?.[1] ? Number(numbered[1]) : item ? undefined : statusOfReason(line);
    if (status !== undefined) return { status, line };
    if (PLAIN_ERROR.test(line)) return { line };
    const json = line.startsWith("{") && jsonError(parseJson(line));
    if (json) return json;
  }
  const sentence = whole && lines.length === 1 && body.length <= PLAIN_CHARS && !/^[{"]/.test(body);
  return sentence && complaintIn(body) ? { line: body } : undefined;
}
