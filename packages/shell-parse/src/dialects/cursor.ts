import { MAX_DEPTH, TOO_DEEP } from "../limits.ts";

/** A position in a text that is being parsed. Every pattern given to it must be sticky. */
export class Cursor {
  readonly source: string;
  at = 0;
  problem: string | undefined;
  #depth = 0;

  constructor(source: string) {
    this.source = source;
  }

  get done(): boolean {
    return this.at >= this.source.length;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }

  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const start = this.at;
    this.at = pattern.lastIndex;
    return this.source.slice(start, this.at);
  }

  since(start: number): string {
    return this.source.slice(start, this.at).trimEnd();
  }

  fail(what: string): void {
    this.problem ??= `syntax error: ${what}`;
  }

  /** Reads something one level down. Past the limit, the rest of the text is given up. */
  nested<Result>(read: () => Result): Result {
    if (++this.#depth > MAX_DEPTH && !this.done) {
      this.problem = TOO_DEEP;
      this.at = this.source.length;
    }
    const result = read();
    this.#depth--;
    return result;
  }
}
