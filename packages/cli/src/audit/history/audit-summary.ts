import type { Finding } from "@toolsense/envelope-types";
import { clip } from "@toolsense/support/text";
import { paint, type Style } from "../../io/colour.ts";
import { counted } from "../../io/print.ts";
import { safeLine } from "../../io/safe-text.ts";
import { AFTERWARDS, type PastCall } from "./call.ts";
import type { Filter } from "./filter.ts";
import { gist, number } from "./format.ts";
import { type Family, GROUPS, listedGroupOf } from "./groups.ts";
import { describeExtent, shortPath } from "./terminal.ts";
import { groupBy } from "./totals.ts";

/** How many examples the summary has in all, and with `--finding`. Each group has at least one. */
const EXAMPLES = 10;
const EXAMPLES_ASKED_FOR = 50;
const MAX_MISSING_LISTED = 8;
const PIPE_COLUMNS = 160;

const STYLES: Record<Family, Style> = {
  hidden: "red",
  incomplete: "cyan",
  stuck: "yellow",
  risk: "yellow",
  routine: "cyan",
};

export interface Listed {
  call: PastCall;
  finding: Finding;
}

export function listFindings(calls: readonly PastCall[], filter: Filter): Listed[] {
  return calls.flatMap((call) =>
    call.findings.filter((finding) => filter.lists(finding)).map((finding) => ({ call, finding })),
  );
}

const flat = (text: string): string => safeLine(text.trim().replace(/\s+/g, " "));

const room = (indent: number): number => Math.max(40, process.stdout.columns || PIPE_COLUMNS) - indent;

/** At most two lines, broken between words. */
function wrapped(text: string, indent: number): string[] {
  const [whole, width] = [flat(text), room(indent)];
  const at = whole.lastIndexOf(" ", width);
  const lines = whole.length > width && at > 0 ? [whole.slice(0, at), whole.slice(at + 1)] : [whole];
  return lines.map((line) => " ".repeat(indent) + clip(line, width));
}

/** The end of a command line says as much as its start: it is where `| tail` and `|| true` stand. */
function fitCommand(command: string): string {
  const whole = flat(command);
  const width = room(4);
  if (whole.length <= width) return whole;
  const tail = whole.slice(-Math.floor(width * 0.6)).replace(/^[\udc00-\udfff]/, "");
  return clip(whole, width - tail.length) + tail;
}

function explain({ code, message, evidence, suggestion }: Finding): string {
  if (/^(?:missing-command|command-typo)$/.test(code)) return `${message} ${suggestion ?? ""}`;
  if (!evidence || message.includes(evidence.slice(0, 20).replaceAll('"', "'"))) return message;
  return code === "destructive-command" ? message : `${message.replace(/\.$/, "")}: ${evidence}`;
}

function exampleLines({ call, finding }: Listed): string[] {
  const command = gist(call.command ?? "");
  return [
    `  ${call.tool === "bash" ? `$ ${fitCommand(command)}` : fitCommand(`${call.tool} ${command}`)}`,
    ...wrapped(explain(finding), 4),
    ...(call.afterwards ? wrapped(AFTERWARDS[call.afterwards], 4) : []),
    `    ${paint("dim", `${safeLine(shortPath(call.file))}:${call.line}`)}`,
  ];
}

const firstOfEach = (items: Listed[], keyOf: (item: Listed) => unknown): Listed[] =>
  [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1));

/** Shares the examples out in turns, so that a short group leaves room for a long one. */
function shareOut(sizes: number[], budget: number): number[] {
  const shares = sizes.map(() => 1);
  let left = budget - sizes.length;
  for (let round = 1; round < budget; round++) {
    for (const [index, size] of sizes.entries()) if (size > round && left-- > 0) shares[index] = round + 1;
  }
  return shares;
}

export function auditSummary(
  calls: readonly PastCall[],
  listed: readonly Listed[],
  filter: Filter,
  hints: string[],
): string[] {
  const newestFirst = listed.toSorted((a, b) => (b.call.time ?? 0) - (a.call.time ?? 0));
  const byGroup = groupBy(newestFirst, ({ finding }) => listedGroupOf(finding));
  const sections = [...new Set([...GROUPS, ...byGroup.keys()])].flatMap((group) => {
    const all = byGroup.get(group) ?? [];
    const items = firstOfEach(all, ({ call }) => call);
    const subject = ({ call, finding }: Listed) => finding.command ?? call.command;
    const examples = filter.codes ? items : firstOfEach(group.id === "missing" ? all : items, subject);
    return items.length > 0 ? [{ group, items, examples }] : [];
  });
  const sizes = sections.map(({ examples }) => examples.length);
  const shares = shareOut(sizes, filter.codes ? EXAMPLES_ASKED_FOR : EXAMPLES);
  const flagged = new Set(listed.map(({ call }) => call)).size;
  const outcome = flagged === 0 ? paint("green", "nothing to report") : paint("bold", `${number(flagged)} flagged`);
  const lines = [`${describeExtent(calls, filter.text)}: ${outcome}`];

  for (const [index, { group, items, examples }] of sections.entries()) {
    const shown = examples.slice(0, shares[index]);
    const title = safeLine(`${number(items.length)} ${group.label[items.length === 1 ? 0 : 1]}`);
    const codes = [...new Set(items.map(({ finding }) => finding.code))].slice(0, 3).join(",");
    const more = shown.length < items.length && !filter.codes ? paint("dim", `  --finding ${safeLine(codes)}`) : "";
    lines.push("", paint("bold", paint(STYLES[group.family], title)) + more, ...shown.flatMap(exampleLines));
    if (group.id === "missing") {
      const distinct = firstOfEach(examples, ({ finding }) => finding.message);
      const rest = distinct
        .filter((item) => !shown.includes(item))
        .slice(0, Math.max(0, MAX_MISSING_LISTED - shown.length));
      lines.push(...rest.flatMap(({ finding }) => wrapped(`Also: ${explain(finding)}`, 2)));
    }
    if (filter.codes && shown.length < items.length) {
      lines.push(paint("dim", `  and ${number(items.length - shown.length)} more, which --json and --html hold`));
    }
  }

  const reported = new Set(listed.map(({ call }) => call));
  const open = calls.filter((call) => call.status !== "success" && !reported.has(call)).length;
  const live = calls.filter((call) => call.live).length;
  const notes = [
    ...(open > 0 ? [`Not listed: ${counted(open, "call")} that failed openly or never ran.`] : []),
    ...(live > 0 ? [`toolsense was on for ${counted(live, "call")}; its verdicts from then are used.`] : []),
    ...hints,
  ];
  return notes.length > 0 ? [...lines, "", ...notes.map((note) => paint("dim", note))] : lines;
}
