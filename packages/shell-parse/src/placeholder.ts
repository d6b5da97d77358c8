import { fromPieces, piecesOf } from "./pieces.ts";
import type { Piece, Word } from "./types.ts";

/** Marks where `xargs -I` or `find -exec` puts its input into a word. */
export function withPlaceholder(word: Word, mark: string, from: "xargs" | "find"): Word {
  if (word.literal && !word.value.includes(mark)) return word;
  const pieces = piecesOf(word).flatMap((piece): Piece[] => {
    if (piece.kind === "variable" && piece.name !== "HOME" && piece.name !== "PWD") {
      return [{ kind: "unknown", value: piece.value, splits: piece.splits }];
    }
    if (piece.kind !== "text") return [piece];
    const between = piece.value.split(mark).flatMap((value): Piece[] => [
      { kind: "input", value: mark, from },
      { kind: "text", value },
    ]);
    return between.slice(1).filter(({ value }) => value !== "");
  });
  return fromPieces(pieces);
}
