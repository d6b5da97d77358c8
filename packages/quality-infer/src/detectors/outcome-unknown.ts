import type { Finding } from "@toolsense/envelope-types";
import type { Observation } from "../observe.ts";
import { leftUnread } from "../observed/closed-pipe.ts";
import { codesOf } from "../observed/endings.ts";
import { readTally } from "../prose/tally.ts";
import { label } from "../shell/label.ts";
import { checkKind } from "../shell/purpose.ts";
import { type Actor, type Scene, sceneOf } from "../shell/scene.ts";
import { sectionOf } from "../shell/sections.ts";
import { closingLines } from "../shell/window.ts";
import { search } from "../signatures/index.ts";

/** Whether `head` cut a test run off before its summary, and the shell has not said that it passed. */
function isCutOff(scene: Scene, tests: Actor): boolean {
  const [reader] = scene.downstream(tests);
  if (reader?.name !== "head" || checkKind(tests) !== "tests" || !leftUnread(scene, reader)) return false;
  if (codesOf(scene, tests).includes(0)) return false;
  const section = sectionOf(scene, tests);
  const { passed, failed } = readTally(closingLines(section));
  return !passed && !failed && !search("passes", section.report);
}

/** A test run whose outcome can be neither observed nor read, as in `npm test | head -5`. */
export function outcomeUnknown({ shell }: Observation): Finding | undefined {
  if (shell?.exitCode !== 0 || !shell.command.includes("|")) return undefined;
  const scene = sceneOf(shell);
  const tests = scene.actors.find((actor) => isCutOff(scene, actor));
  if (!tests) return undefined;
  const message = `The pipe cut ${label(tests)} off before its result, so it is not known whether the tests pass.`;
  return { code: "outcome-unknown", severity: "warning", message };
}
