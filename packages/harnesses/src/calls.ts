// A host's calls and results in the pipeline's terms. Its hooks and its transcripts are both read into these.
import { type Action, actionOf, type ResultContext, type ToolResult, textBlock } from "@toolsense/pipeline";
import { stringsIn } from "@toolsense/support/values";
import type { Cut } from "./cut.ts";
import type { Fields } from "./fields.ts";

export const BLOCKED = "⛔ [toolsense] This call was not run";

export interface HostCall {
  /** The name that settings use on every host, such as `bash` or `edit`. Other tools keep their own. */
  tool: string;
  /** The host's own name for the tool. */
  alias?: string;
  /** As the host gave it. */
  input: Fields;
  action: Action;
}

/** What a call gave back. */
export interface Returned {
  result: ToolResult;
  context: ResultContext;
  /** Which parts of a cut output were kept, where that is known. */
  kept?: Cut | undefined;
}

/** A host's cut of an output. */
export interface FoundCut {
  /** The output that is left, without the host's wrapping. */
  text: string;
  message: string;
  /** The file that has all of it. */
  file?: string | undefined;
  kept?: Cut | undefined;
}

/** What a patch in the format of `apply_patch` does. To delete a file and add it again is to rewrite it. */
function patchAction(patch: string): Action {
  const steps = [...patch.matchAll(/^[ \t]*\*\*\* (?:(Add|Update|Delete) File|Move to): (.+)/gm)];
  const lastSteps = new Map(steps.map(([, step, file = ""]) => [file.trim(), step]));
  const paths = [...lastSteps.keys()];
  return { kind: "edit", paths, deletes: paths.filter((file) => lastSteps.get(file) === "Delete") };
}

/** `names` gives the common name for each of a host's own. */
export function hostCall(names: ReadonlyMap<string, string>, alias: string, input: Fields): HostCall {
  const tool = names.get(alias) ?? alias;
  const action = alias === "apply_patch" ? patchAction(stringsIn(input).join("\n")) : actionOf({ tool, input });
  return { tool, alias, input, action };
}

/** A result as a host's own wording gives it. */
export interface Said extends Pick<ResultContext, "exitCode" | "ending" | "output" | "replace" | "fullOutputFile"> {
  text: string;
  /** Default: whether the exit code or the ending is a failure's. */
  isError?: boolean | undefined;
  cut?: FoundCut | undefined;
}

export function returned({ text, exitCode, ending = "exit", isError, cut, ...rest }: Said): Returned {
  const suggestion = cut?.file && `All of it is in ${cut.file}`;
  return {
    result: { content: [textBlock(cut?.text ?? text)], isError: isError || Boolean(exitCode) || ending !== "exit" },
    context: {
      ...rest,
      exitCode,
      ending,
      ...(cut && { cut: { message: cut.message, ...(suggestion && { suggestion }) } }),
    },
    kept: cut?.kept,
  };
}

/** A command that was left running has no outcome yet, so only its text is looked at. */
export const inBackground = (call: HostCall): HostCall => ({ ...call, action: { kind: "other", paths: [] } });

/** "12,345". The first use of `toLocaleString` costs a hook more than all its checks. */
export const grouped = (count: number): string => `${count}`.replace(/\B(?=(?:\d{3})+$)/g, ",");

/** The cut of a file of which lines `from` (counted from 0) to `to` were read. */
export const linesCut = (text: string, from: number, to: number, total: number): FoundCut => ({
  text,
  message: `Lines ${to + 1}-${total} of ${total} are missing.`,
  kept: { unit: "lines", total, kept: [[from, to]] },
});

/** The cut that `marker` stands for, whose first group is the number of characters lost. */
export function middleCut(text: string, marker: RegExpExecArray): FoundCut {
  const lost = Number(marker[1]?.replace(/\D/g, ""));
  const total = text.length - marker[0].length + lost;
  const kept: Cut["kept"] = [
    [0, marker.index],
    [marker.index + lost, total],
  ];
  return {
    text,
    message: `${grouped(lost)} characters are missing from the middle.`,
    kept: { unit: "chars", total, kept },
  };
}
