import { stripEscapes } from "@toolsense/support/text";
import { quote } from "./quote.ts";
import { type Signature, search, tellingIndex, unlabelled } from "./signatures/index.ts";
import { lineAt } from "./text.ts";

/** How much of a text is searched, from its start. */
const SEARCHED_CHARS = 4_000_000;
const SEARCHED_LINES = 100_000;
const DECISIVE_CHARS = 200;
/** How many matches of one kind are looked at, repeats included. */
const MAX_MATCHES = 200;

/** A line that shows a failure. `line` counts from 1, and `text` is safe to cite. */
export interface DecisiveLine {
  line: number;
  text: string;
}

function searchedPart(text: string): string {
  const start = text.slice(0, SEARCHED_CHARS);
  let end = 0;
  for (let line = 0; line < SEARCHED_LINES; line++) {
    end = start.indexOf("\n", end) + 1;
    if (end === 0) return start;
  }
  return start.slice(0, end);
}

function matches(signature: Signature, report: string, max: number): Map<string, number> {
  const found = new Map<string, number>();
  let match = search(signature, report);
  for (let seen = 0; match && seen < MAX_MATCHES; seen++) {
    const index = tellingIndex(report, match.index);
    const text = quote(lineAt(report, index), DECISIVE_CHARS);
    if (!found.has(text)) found.set(text, index);
    if (found.size >= max) break;
    match = search(signature, report, Math.max(index, match.index + match[0].length));
  }
  return found;
}

/**
 * The first lines of a run's output that show a failure: compiler errors, failed tests, the end of a traceback. At most
 * `max`, 3 by default, in their order. Nothing for a run that passed, whatever its tests logged on the way.
 */
export function findDecisiveLines(text: string, options: { max?: number } = {}): DecisiveLine[] {
  const { max = 3 } = options;
  // A lone carriage return stays, so that line numbers are those of the text.
  const report = unlabelled(stripEscapes(searchedPart(text)).replaceAll("\r\n", "\n"));
  const verdicts = matches("verdicts", report, max);
  const others = [
    ...matches("crashes", report, max),
    ...matches("signs", report, max),
    ...matches("marks", report, max),
  ];
  const first = Math.min(...others.map(([, index]) => index));
  const passed = verdicts.size === 0 && others.length > 0 && search("passes", report, first);
  if (passed) return [];

  const found = [...new Map([...verdicts, ...(verdicts.size < max ? others : [])])].slice(0, Math.max(0, max));
  let line = 1;
  let next = report.indexOf("\n");
  return found
    .sort((a, b) => a[1] - b[1])
    .map(([text, index]) => {
      for (; next >= 0 && next < index; next = report.indexOf("\n", next + 1)) line++;
      return { line, text };
    });
}
