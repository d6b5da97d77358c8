const LINE_FEED = 0x0a;

/** Takes the chunks of a stream in order, and gives the lines that each completes, with their endings. */
export class LineSplitter {
  /** How many bytes wait for the end of their line. */
  waiting = 0;
  #pieces: Buffer[] = [];

  /** An empty chunk ends the stream. */
  *split(chunk: Buffer): Generator<Buffer> {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED) + 1; end > 0; start = end, end = chunk.indexOf(LINE_FEED, end) + 1) {
      yield this.#finish(chunk.subarray(start, end));
    }
    // Copied, as the caller may fill its chunk again.
    if (start < chunk.length) this.#pieces.push(Buffer.from(chunk.subarray(start)));
    this.waiting += chunk.length - start;
    if (chunk.length === 0 && this.waiting > 0) yield this.#finish(chunk);
  }

  #finish(last: Buffer): Buffer {
    if (this.waiting === 0) return last;
    this.waiting = 0;
    return Buffer.concat([...this.#pieces.splice(0), last]);
  }
}
