// What the arguments of a file tool do to a file's text, whichever host names them.
import { isRecord, stringsIn } from "@toolsense/support/values";

export interface Replacement {
  from: string;
  to: string;
}

const OLD_TEXT = /^old_?(?:text|str|string)$/i;
const NEW_TEXT = /^new_?(?:text|str|string)$/i;

/** Each line of a patch starts with `+`, `-` or a space, which is no part of the file. */
export const isPatch = (text: string): boolean => /^(?:\*\*\* Begin Patch|@@ -\d)/m.test(text);

export function replacementsIn(input: unknown): Replacement[] {
  if (!isRecord(input)) return [];
  const field = (record: object, name: RegExp): unknown => Object.entries(record).find(([key]) => name.test(key))?.[1];
  return [input, ...Object.values(input).filter(Array.isArray).flat().filter(isRecord)].flatMap((edit) => {
    const [from, to] = [field(edit, OLD_TEXT), field(edit, NEW_TEXT)];
    return typeof from === "string" && typeof to === "string" ? [{ from, to }] : [];
  });
}

/** Whether a write or an edit takes `placeholder` out of a file. Only a write can do so without naming it. */
export function removes(placeholder: string, input: unknown, kind: "write" | "edit"): boolean {
  const texts = stringsIn(input).filter((text) => text.includes(placeholder));
  if (kind === "write") return texts.length === 0;
  const lines = texts.filter(isPatch).flatMap((patch) => patch.split("\n"));
  const marked = (sign: string): string => lines.filter((line) => line.startsWith(sign)).join("\n");
  const edits = [...replacementsIn(input), { from: marked("-"), to: marked("+") }];
  return edits.some(({ from }) => from.includes(placeholder)) && !edits.some(({ to }) => to.includes(placeholder));
}
