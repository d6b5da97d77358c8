import { describes, runsTests } from "../shell/purpose.ts";
import type { Program, ShellLine } from "../shell/shell-line.ts";
import { closingLines } from "../shell/window.ts";
import { lineAt } from "../text.ts";
import { complaintIn } from "./complaint.ts";

/** The longest output in which one complaint is taken for the point of the whole. */
const SHORT_CHARS = 600;
/** `FAILED`, `Result: FAIL (3 steps)`, or Perl's `die`. */
const VERDICT =
  /^\W{0,6}(?:(?:Result|RESULT|Status|Overall): )?(?:FAIL(?:ED|URES?)?|NOT? ?OK)(?:$|[:!\]]| [^\d=])| at \S{1,200} line \d+(?:, <\w*> line \d+)?\.$/;
const DOCUMENT = /\.(?:md|rst|adoc|txt|html|docx?|pdf)$/;
/** A failure without a reason, which in a listing is the state of the last item. */
const BARE_STATE = /fail(?:ed|ure)?[.!]?$/i;

/** Inline code and home-made tests are often written to see what message some input gives, and a report lists them. */
const showsMessages = (runner: Program): boolean =>
  runner.kind === "inline" || describes(runner) || (runner.kind !== "tool" && runsTests(runner));

/** Where the last line is, if a program gave up with it. An item of a list and the text of a document are not. */
export function lastComplaint(shellLine: ShellLine, runners: readonly Program[]): number | undefined {
  const [last, ...earlier] = closingLines(shellLine);
  if (!last || /^[*•-]/.test(last.text) || earlier[0]?.text.endsWith(":")) return undefined;
  const indented = shellLine.report[last.index] === " ";
  if (indented && runners.some(({ args }) => args.some((arg) => DOCUMENT.test(arg)))) return undefined;
  if (runners.every(describes) && (indented || BARE_STATE.test(last.text))) return undefined;
  const complaint = VERDICT.test(last.text) ? "failure" : complaintIn(last.text);
  if (complaint === "failure") return runners.some(({ kind }) => kind === "inline") ? undefined : last.index;
  const alone = shellLine.report.length <= SHORT_CHARS && !earlier.some(({ text }) => complaintIn(text));
  return complaint && alone && !runners.some(showsMessages) ? last.index : undefined;
}

/** Where the first line is, if a program refused to start with it: it complains of a file that it was given, or the usage follows. */
export function openingComplaint({ report }: ShellLine, runner: Program): number | undefined {
  if (showsMessages(runner) || /grep|search|find|todo/.test(runner.name)) return undefined;
  const index = Math.max(0, report.search(/\S/));
  const line = lineAt(report, index);
  const ofOperand = runner.kind !== "task" && runner.args.some((arg) => /[./]\w/.test(arg) && line.includes(arg));
  const refuses = ofOperand ? report.length <= SHORT_CHARS : /^usage:/im.test(report.slice(0, SHORT_CHARS));
  return (refuses && complaintIn(line)) || /^usage: .*\s*$/i.test(report) ? index : undefined;
}
