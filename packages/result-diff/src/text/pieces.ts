import { lazy } from "@toolsense/support/values";
import { type Marker, markers } from "./markers.ts";
import { holds } from "./search.ts";

/** A marker is the original's own when this much text on each side of it is the original's too. */
const QUOTE_CONTEXT = 12;
/** With more markers than this, one scan of the original is cheaper than a search for each. */
const MAX_QUOTE_SEARCHES = 4;
/** The most line breaks that a harness is taken to put on one side of its marker. */
const MAX_PADDING = 2;
/** The most lines of advice after a marker, and the longest one. */
const MAX_ADVICE_LINES = 12;
const MAX_ADVICE_LINE = 600;

/** Markers that follow one another, with the line breaks that set them off. */
export interface Notice {
  text: string;
  markers: Marker[];
}

/** A stretch of seen that should be the original's, and the notice before it. */
export interface Piece {
  notice?: Notice;
  text: string;
}

interface Found {
  start: number;
  end: number;
  markers: Marker[];
}

const table = lazy(() => {
  const list = markers();
  return { list, any: new RegExp(list.map(({ pattern }) => `(${pattern})`).join("|"), "g") };
});

function findMarkers(text: string): Found[] {
  const { list, any } = table();
  return Array.from(text.matchAll(any), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    markers: [list[match.indexOf(match[0], 1) - 1] as Marker],
  }));
}

function withoutQuoted(original: string, seen: string, found: Found[]): Found[] {
  if (!found.some(({ start, end }, index) => index >= MAX_QUOTE_SEARCHES || holds(original, seen.slice(start, end))))
    return found;
  const inContext = (text: string, { start, end }: Found): string =>
    text.slice(Math.max(0, start - QUOTE_CONTEXT), end + QUOTE_CONTEXT);
  const quoted = new Set(findMarkers(original).map((marker) => inContext(original, marker)));
  return found.filter((marker) => !quoted.has(inContext(seen, marker)));
}

/** Where the advice that starts at `from` ends: at the first line that the original has, or that runs into a marker. */
function adviceEnd(original: string, seen: string, from: number, nextMarker: number): number {
  let end = from;
  for (let count = 0, start = from; count < MAX_ADVICE_LINES && start < nextMarker; count++) {
    const lineEnd = seen.indexOf("\n", start);
    const stop = lineEnd < 0 ? seen.length : lineEnd;
    const line = seen.slice(start, stop).trim();
    if (line !== "") {
      if (stop > nextMarker || line.length > MAX_ADVICE_LINE || holds(original, line.replace(/^\d+\t/, ""))) break;
      end = stop;
    }
    start = stop + 1;
  }
  return end;
}

function merge(original: string, seen: string, found: Found[]): Found[] {
  const merged: Found[] = [];
  const advised = new Set<Marker>();
  for (const [index, current] of found.entries()) {
    const marker = current.markers[0] as Marker;
    const last = merged.at(-1);
    if (last && current.start < last.end) continue;
    if (marker.advice && !advised.has(marker)) {
      advised.add(marker);
      // A header's advice may itself quote a marker, in backticks.
      const next = found.find((other, at) => at > index && seen[other.start - 1] !== "`");
      current.end = adviceEnd(original, seen, current.end, next?.start ?? seen.length);
    }
    if (last && current.start - last.end <= 4 && seen.slice(last.end, current.start).trim() === "") {
      last.end = current.end;
      if (!last.markers.includes(marker)) last.markers.push(marker);
    } else merged.push(current);
  }
  return merged;
}

function breaksAround(seen: string, { start, end }: Found): [before: string[], after: string[]] {
  const reach = 2 * MAX_PADDING;
  const split = (run: RegExpExecArray | null): string[] => run?.[0].match(/\r?\n|\\n/g) ?? [];
  return [
    split(/(?:\r?\n|\\n)+$/.exec(seen.slice(Math.max(0, start - reach), start))).reverse(),
    split(/^(?:\r?\n|\\n)+/.exec(seen.slice(end, end + reach))),
  ];
}

/** Splits `seen` at the truncation markers that the original does not quote. The last piece may be empty. */
export function splitAtMarkers(original: string, seen: string): Piece[] {
  const found = merge(original, seen, withoutQuoted(original, seen, findMarkers(seen)));
  const contentEnd = seen.trimEnd().length;
  const contentStart = seen.length - seen.trimStart().length;
  const pieces: Piece[] = [];
  let notice: Notice | undefined;
  let cursor = 0;
  for (const group of found) {
    const [before, after] = breaksAround(seen, group);
    const first = group.start <= contentStart;
    const last = group.end >= contentEnd;
    // Between two pieces a harness pads both sides alike; any further line break may be the original's.
    const most = group.markers[0]?.padding ?? MAX_PADDING;
    const padding = first || last ? most : Math.min(most, before.length, after.length);
    const start = first ? 0 : Math.max(cursor, group.start - before.slice(0, padding).join("").length);
    const end = last ? seen.length : group.end + after.slice(0, padding).join("").length;
    if (start > 0) pieces.push({ notice, text: seen.slice(cursor, start) });
    notice = { text: seen.slice(start, end), markers: group.markers };
    cursor = end;
  }
  pieces.push({ notice, text: seen.slice(cursor) });
  if (found.some((group) => group.markers.some((marker) => marker.numbersLines)) && !/^ *\d+\t/.test(original)) {
    for (const piece of pieces) piece.text = piece.text.replace(/^ {0,6}\d{1,9}\t/gm, "");
  }
  return pieces;
}
