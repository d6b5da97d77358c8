import { mapStrings } from "@toolsense/support/values";
import type { Traced } from "../../after/scan/secrets.ts";
import { PLACEHOLDER_SHAPE } from "./damaged.ts";
import { isPatch, replacementsIn } from "./file-change.ts";
import { fit, lineBefore, type Place, placesOf } from "./surroundings.ts";

const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

const newlineOf = (...texts: string[]): string =>
  /\r?\n/.exec(texts.find((text) => text.includes("\n")) ?? "")?.[0] ?? "\n";

/** An edit may start in mid-line. Gives, for each of its texts, what stands before it in the file. */
function lineStarts(input: unknown, content: string, secrets: ReadonlyMap<string, Traced>): Map<string, string> {
  const edits = replacementsIn(input);
  const used = [...secrets].filter(([placeholder]) => edits.some(({ from }) => from.includes(placeholder)));
  const shown = withLf(used.reduce((text, [placeholder, { value }]) => text.replaceAll(value, placeholder), content));
  return new Map(
    edits.flatMap(({ from, to }) => {
      const start = lineBefore(shown, Math.max(0, shown.indexOf(withLf(from))));
      return [from, to].map((text) => [text, start] as const);
    }),
  );
}

/** The arguments of a write or edit with each secret in its placeholder's place, or why one does not fit there. */
export function fillIn(
  input: unknown,
  { file, text: content }: { file: string; text: string },
  secrets: ReadonlyMap<string, Traced>,
): { input: unknown } | { placeholder: string; problem: string } {
  const starts = lineStarts(input, content, secrets);
  let failure: { placeholder: string; problem: string } | undefined;
  const filled = mapStrings(input, (text) => {
    const patch = text.includes("REDACTED_") && isPatch(text);
    return text.replace(PLACEHOLDER_SHAPE, (placeholder, at: number) => {
      const { value, sources } = secrets.get(placeholder) ?? {};
      if (value === undefined || !sources) return placeholder;
      const line = lineBefore(text, at);
      const sign = patch ? line.charAt(0) : "";
      const before = line.length === at ? (starts.get(text) ?? "") + line : line.slice(sign.length);
      const to: Place = { file, before, after: text.charAt(at + placeholder.length) };
      // What a command printed stood in no file, so it is taken as it is.
      const printed = { file: "", before: "'", after: "'" };
      const places = sources.length > 0 ? sources.flatMap((source) => placesOf(value, source)) : [printed];
      const fitted = text.includes("\0")
        ? { problem: "the text has zero bytes, as UTF-16 has. Write the whole file as plain text" }
        : fit(value, places, to, newlineOf(text, content, value) + sign);
      if ("text" in fitted) return fitted.text;
      failure ??= { placeholder, problem: fitted.problem };
      return placeholder;
    });
  });
  return failure ?? { input: filled };
}
