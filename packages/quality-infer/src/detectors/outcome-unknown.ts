import type { Finding } from "@toolsense/envelope-types";
import type { Observation } from "../observe.ts";
import { leftUnread } from "../observed/closed-pipe.ts";
import { codesOf } from "../observed/exits.ts";
import { readTally } from "../prose/tally.ts";
import { label } from "../shell/label.ts";
import { checkKind } from "../shell/purpose.ts";
import { sectionOf } from "../shell/sections.ts";
import { type Program, type ShellLine, shellLineOf } from "../shell/shell-line.ts";
import { closingLines } from "../shell/window.ts";
import { search } from "../signatures/index.ts";

/** Whether `head` cut a test run off before its summary, and the shell has not said that it passed. */
function isCutOff(shellLine: ShellLine, tests: Program): boolean {
  const [reader] = shellLine.downstream(tests);
  if (reader?.name !== "head" || checkKind(tests) !== "tests" || !leftUnread(shellLine, reader)) return false;
  if (codesOf(shellLine, tests).includes(0)) return false;
  const section = sectionOf(shellLine, tests);
  const { passed, failed } = readTally(closingLines(section));
  return !passed && !failed && !search("passes", section.report);
}

/** A test run whose outcome can be neither observed nor read, as in `npm test | head -5`. */
export function outcomeUnknown({ shell }: Observation): Finding | undefined {
  if (shell?.exitCode !== 0 || !shell.command.includes("|")) return undefined;
  const shellLine = shellLineOf(shell);
  const tests = shellLine.programs.find((program) => isCutOff(shellLine, program));
  if (!tests) return undefined;
  const message = `The pipe cut ${label(tests)} off before its result, so it is not known whether the tests pass.`;
  return { code: "outcome-unknown", severity: "warning", message };
}
