import { counted, warn } from "../../io/print.ts";
import { shortPath } from "./terminal.ts";

/** Counts the lines that could not be read. */
export class Damage {
  lines = 0;
  #first: string | undefined;

  add(file: string, line: number): void {
    this.lines++;
    this.#first ??= `${shortPath(file)}:${line}`;
  }

  report(): void {
    if (this.lines > 0) warn(`skipped ${counted(this.lines, "damaged line")}, starting with ${this.#first}`);
  }
}
