import type { Finding } from "@toolsense/envelope-types";
import { fields } from "@toolsense/support/values";
import { isKnown } from "../action.ts";
import type { Observation } from "../observe.ts";
import { cut, lastLine, pathOf, piCut, read } from "../pi/cuts.ts";

const CUT_MARK =
  /^(?:\.{3}|…)? ?[[(](?:\.{3} ?)?(?:\d+ (?:more )?\w+ |(?:output|content|response|results?) )?truncated\b[^\])]{0,100}[\])]$/i;

/** Whether a custom tool says that it cut its output, in its structured result or in a closing mark. */
function saysCut({ toolName, text, details, structuredContent, shell }: Observation): boolean {
  // A file may hold the same words, and a record may have such a field.
  if (shell || fields(details).truncated === false || /file/i.test(toolName)) return false;
  const outer = fields(structuredContent);
  const result = fields(outer.structuredContent ?? outer);
  return (result.truncated === true && !("id" in result)) || CUT_MARK.test(lastLine(text.trimEnd()));
}

function otherCut(observation: Observation): Finding | undefined {
  const { text, details } = observation;
  const { truncated, truncation, fullOutputPath } = fields(details);
  const path = pathOf(fullOutputPath);
  const next = /^<error>Content truncated\. .{0,40}start_index of (\d+)/.exec(lastLine(text))?.[1];
  if (next) return cut("The end of the page is missing.", `Get it with the same call and start_index=${next}`);
  const middle =
    text.startsWith("Warning: truncated output (original token count") &&
    (path !== undefined || /\[(?:Could not save the f|F)ull output: /.test(lastLine(text)));
  if (!middle && truncated !== true && fields(truncation).truncated !== true && !saysCut(observation)) return undefined;
  return cut(
    middle ? "The middle of the output is missing." : "The tool cut its output.",
    path ? `Get all of it with ${read({ path })}` : "Ask for a smaller part to see the rest.",
  );
}

/** A tool that cut its own output: what is missing, and the call that gets it. */
export function truncation(observation: Observation): Finding | undefined {
  const { toolName, action } = observation;
  if (observation.cut) return { code: "output-truncated", severity: "warning", ...observation.cut };
  // A file may hold the words of a cut.
  const finding = piCut(observation) ?? (isKnown(action, "read", "search") ? undefined : otherCut(observation));
  return finding && toolName.startsWith("doctor_")
    ? { ...finding, severity: "info", effect: { status: "partial", limitations: ["truncated"] } }
    : finding;
}
