import type { Readable, Writable } from "node:stream";
import { LineSplitter } from "@toolsense/support/lines";
import { UserError } from "../exit.ts";

const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
/** Messages keep their order, unless one waits this long: for a person, a scanner or the server's list of tools. */
const PATIENCE_MS = 100;

/** Each line with its ending, as the bytes that came. */
async function* linesOf(stream: Readable): AsyncGenerator<Buffer> {
  const lines = new LineSplitter();
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      yield* lines.split(chunk);
      if (lines.waiting > MAX_MESSAGE_BYTES)
        throw new UserError(`a message is larger than ${MAX_MESSAGE_BYTES / 1024 / 1024} MB, and cannot be checked`);
    }
  } catch (error) {
    // A stream that broke or was closed has ended.
    if (error instanceof UserError) throw error;
  }
  yield* lines.split(Buffer.alloc(0));
}

function room(stream: Writable): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stream.off("drain", done).off("close", done);
      resolve();
    };
    stream.on("drain", done).on("close", done);
  });
}

export interface Direction {
  from: Readable;
  /** Where `handle` writes. Nothing more is read while one of them is full. */
  to: Writable[];
  handle(line: Buffer): Promise<void>;
  /** Called when `from` has ended, to release the lines that wait for something from it. */
  onEnd(): void;
}

/** Resolves when the stream has ended and each of its lines is dealt with. */
export async function relay({ from, to, handle, onEnd }: Direction): Promise<void> {
  const waiting = new Set<Promise<void>>();
  let failure: unknown;
  for await (const line of linesOf(from)) {
    await new Promise<void>((next) => {
      const timer = setTimeout(next, PATIENCE_MS);
      const work = handle(line)
        .catch((error: unknown) => {
          failure ??= error;
          from.destroy();
        })
        .then(() => {
          clearTimeout(timer);
          waiting.delete(work);
          next();
        });
      waiting.add(work);
    });
    for (const stream of to) if (stream.writableNeedDrain) await room(stream);
  }
  onEnd();
  await Promise.all(waiting);
  if (failure) throw failure;
}
