import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { decodeText } from "@toolsense/support/decode";

const unix = (text: string): string => text.replaceAll("\r\n", "\n");

/** One version of a SKILL.md, and how much of it a text holds. */
export class SkillText {
  readonly sha256: string;
  readonly lines: string[];
  /** The same as the model gets it from a tool, with its secrets redacted. */
  readonly #redacted: string[];

  private constructor(sha256: string, text: string, redacted: string) {
    this.sha256 = sha256;
    this.lines = text.split("\n");
    this.#redacted = redacted === text ? this.lines : redacted.split("\n");
  }

  static async read(file: string, clean: (text: string) => Promise<string>): Promise<SkillText> {
    const bytes = readFileSync(file);
    const text = unix(decodeText(bytes)).trimEnd();
    return new SkillText(createHash("sha256").update(bytes).digest("hex"), text, await clean(text));
  }

  /** Whether one of the texts holds all that follows the frontmatter, which is what `/skill:name` sends. */
  hasBodyIn(texts: readonly string[]): boolean {
    const end = this.lines[0]?.startsWith("---")
      ? this.lines.findIndex((line, index) => index > 0 && line.startsWith("---"))
      : -1;
    const body = this.lines
      .slice(end + 1)
      .join("\n")
      .trim();
    return texts.some((text) => unix(text).includes(body));
  }

  /** How many lines from index `start` on stand together, whole, in one of the texts. */
  runIn(texts: readonly string[], start: number): number {
    let longest = 0;
    for (const text of texts.map(unix)) {
      longest = longestRun(text, this.lines, start, longest);
      if (this.#redacted === this.lines) continue;
      if (this.#redacted.length === this.lines.length) longest = longestRun(text, this.#redacted, start, longest);
      else if (text.includes(this.#redacted.join("\n"))) return this.lines.length - start;
    }
    return longest;
  }
}

/** At least `known`. */
function longestRun(text: string, lines: string[], start: number, known: number): number {
  const holds = (count: number): boolean => text.includes(lines.slice(start, start + count).join("\n"));
  let [low, high] = [known, lines.length - start];
  if (low >= high || !holds(low + 1)) return known;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
