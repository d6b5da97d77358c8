import type { Finding } from "@toolsense/envelope-types";
import type { Observation } from "../observe.ts";
import { cite, quote } from "../quote.ts";
import { label } from "../shell/label.ts";
import { describes } from "../shell/purpose.ts";
import { type Program, shellLineOf } from "../shell/shell-line.ts";
import { excerpt } from "../text.ts";

/** How much of the output's end may hold the question. */
const PROMPT_CHARS = 800;
/** A question as the last line, or with a menu under it, and what prompt libraries print when they get no answer. */
const UNANSWERED =
  /^(?:.{0,300}(?:[[(](?:y(?:es)?\/no?|no?\/y(?:es)?)(?:\/[\w[\]]{1,15}){0,3}[\])]|\? [›»] .{0,40})[?:\s]*|(?:rm|cp|mv): (?:overwrite|remove) .{1,300}\? ?|.{1,300}\?.{0,40}(?:\n {2}\S.{0,200}){0,9}\n *❯ .{1,200}(?:\n {2}\S.{0,200}){0,20}|\W{0,6}(?:operation|prompt|setup|install(?:ation)?) (?:was )?(?:cancell?ed|aborted)\W{0,3}|\W{0,6}(?:cancell?ed|aborted) by (?:the )?user\W{0,3})(?![\s\S])/im;
const HINT = /\?|y(?:es)?\/n|n\/y|cancel|abort/i;

/** A command that is fed its answers prints the questions alone. */
const mayAsk = (program: Program): boolean =>
  program.command.stage === 0 &&
  program.kind !== "viewer" &&
  program.kind !== "inline" &&
  (program.kind !== "utility" || /^(?:rm|cp|mv)$/.test(program.name)) &&
  !program.command.redirects.some(({ operator, target }) => operator.startsWith("<") && target.value !== "/dev/null") &&
  !program.args.some((arg) => /^-h$|cancel|abort/.test(arg)) &&
  !describes(program);

/** A program that asked a question, got no answer, and exited 0 without doing its work. */
export function unansweredPrompt({ shell }: Observation): Finding | undefined {
  const end = shell?.exitCode === 0 ? shell.output.slice(-PROMPT_CHARS) : "";
  const question = HINT.test(end) ? UNANSWERED.exec(excerpt(end).trimEnd())?.[0].split("\n")[0] : undefined;
  if (!shell || !question) return undefined;
  const shellLine = shellLineOf(shell);
  const asker = shellLine.programs.findLast(mayAsk);
  if (!asker || shellLine.foreign || shellLine.echoed(question)) return undefined;
  return {
    code: "masked-failure",
    severity: "error",
    message: `${label(asker)} stopped at a question that nobody answered: ${cite(question)}`,
    suggestion: "Do not report success. Give the answer as an option, or ask the user.",
    evidence: quote(question),
  };
}
