const FIRST_AFTER_MS = 500;
const TERMINAL_EVERY_MS = 100;
const PIPE_EVERY_MS = 10_000;

/** Shows on standard error how far long work has come: in place on a terminal, and seldom elsewhere. */
export class Progress {
  readonly #total: number;
  readonly #inPlace = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  #done = 0;
  #due = performance.now() + (this.#inPlace ? FIRST_AFTER_MS : PIPE_EVERY_MS);
  #shown = false;

  constructor(totalBytes: number) {
    this.#total = totalBytes;
  }

  advance(bytes: number): void {
    this.#done += bytes;
    const now = performance.now();
    if (now < this.#due) return;
    this.#due = now + (this.#inPlace ? TERMINAL_EVERY_MS : PIPE_EVERY_MS);
    const megabytes = (size: number): number => Math.ceil(size / 1e6);
    const text = `toolsense: read ${megabytes(this.#done)} of ${megabytes(Math.max(this.#done, this.#total))} MB`;
    process.stderr.write(this.#inPlace ? `\r${text}\x1b[K` : `${text}\n`);
    this.#shown = this.#inPlace;
  }

  clear(): void {
    if (this.#shown) process.stderr.write("\r\x1b[K");
    this.#shown = false;
  }
}
