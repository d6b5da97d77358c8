import type { Piece, Word } from "./types.ts";

export const literal = (value: string): Word => ({ value, literal: true });

export function fromPieces(pieces: Piece[]): Word {
  let value = "";
  let plain = true;
  for (const piece of pieces) {
    value += piece.value;
    plain &&= piece.kind === "text";
  }
  return plain ? literal(value) : { value, literal: false, pieces };
}

export const piecesOf = (word: Word): Piece[] => word.pieces ?? [{ kind: "text", value: word.value }];

export const joined = (words: readonly Word[], separator = ""): Word =>
  fromPieces(
    words.flatMap((word, index) =>
      index > 0 && separator ? [{ kind: "text", value: separator }, ...piecesOf(word)] : piecesOf(word),
    ),
  );
