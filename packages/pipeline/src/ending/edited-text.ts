// What an edit replaced, from its arguments. So it serves for transcripts too, whose files are not here.
import { isRecord, stringsIn } from "@toolsense/support/values";
import { isSameFile } from "./file-kinds.ts";

export type EditedText = [before: string, after: string];

const textAt = (edit: unknown, key: RegExp): string[] =>
  isRecord(edit)
    ? stringsIn(
        Object.entries(edit)
          .filter(([name]) => key.test(name))
          .map(([, text]) => text),
      )
    : [];

/** The part of `file` that the call changed, before and after. Undefined if the arguments do not show it. */
export function editedText(input: unknown, file: string): EditedText | undefined {
  const edits = isRecord(input) && Array.isArray(input.edits) ? input.edits : [input];
  const joined = (key: RegExp): string => edits.flatMap((edit) => textAt(edit, key)).join("\n");
  if (joined(/^old/)) return [joined(/^old/), joined(/^new/)];

  const patches = stringsIn(input).flatMap((text) => text.split(/^\*\*\* (?=\w+ File: )/m));
  const patch = patches.find((part) => isSameFile(/^(?:Update|Add) File: (.+)/.exec(part)?.[1] ?? "", file));
  const side = (lines: RegExp): string => (patch?.match(lines) ?? []).map((line) => line.slice(1)).join("\n");
  return patch === undefined ? undefined : [side(/^[ -].*/gm), side(/^[ +].*/gm)];
}
