// Imports yaml and zod, so it is loaded only when a configuration file exists.

import { oneLine } from "@toolsense/support/text";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  Scalar,
  visit,
} from "yaml";
import { MAX_PROBLEMS_SHOWN } from "./defaults.ts";
import type { Layer } from "./types.ts";
import { type ConfigProblem, setTwice, validate } from "./validate.ts";

/** Undoes what editors and chat windows do to YAML, keeping every line in its place. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\ufeff\x1a]/g, "")
    .replace(/[\u00a0\u202f\u3000]/g, " ")
    .replace(/^```\w*$/gm, "")
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "))
    .replace(/^( *[\w.]+: +)(\*[^\n#']*,[^\n#']*)/gm, (_, key, globs) => `${key}'${globs.trim()}' `)
    .replace(/(?<=^|[\s[{,])[“‘]([^“”‘’"\n]*)[”’](?=$|[\s\]},:])/gm, '"$1"');
}

function offsetOf(document: Document, path: ConfigProblem["path"]): number {
  let node: unknown = document.contents;
  let offset = (isNode(node) && node.range?.[0]) || 0;
  for (const name of path) {
    const pair = isMap(node) ? node.items.findLast(({ key }) => isScalar(key) && `${key.value}` === name) : undefined;
    const next: unknown = isSeq(node) ? node.items[Number(name)] : pair?.value;
    const anchor = pair?.key ?? next;
    if (isNode(anchor) && anchor.range) offset = anchor.range[0];
    node = next;
  }
  return offset;
}

/** Joins groups that are opened twice, such as two `safety:` blocks. Gives the other keys that are set twice. */
function mergeRepeats(node: unknown): { name: string; offset: number }[] {
  if (!isMap(node)) return [];
  const repeats: { name: string; offset: number }[] = [];
  const byName = new Map<string, Pair>();
  for (const pair of node.items) {
    const name = String(pair.key);
    const earlier = byName.get(name)?.value;
    if (isMap(earlier) && isMap(pair.value)) pair.value.items.unshift(...earlier.items);
    else if (byName.has(name)) repeats.push({ name, offset: (isNode(pair.key) && pair.key.range?.[0]) || 0 });
    byName.set(name, pair);
  }
  node.items = [...byName.values()];
  return [...repeats, ...node.items.flatMap(({ value }) => mergeRepeats(value))];
}

/** Reads YAML leniently: an unquoted glob such as `*.log` is text, not an alias, and `1.10` or `007` keeps its digits. */
export function parseYaml(text: string): { document: Document; lines: LineCounter } {
  const lines = new LineCounter();
  const document = parseDocument(tidy(text), {
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: "error",
  });
  visit(document, {
    Scalar(_, node) {
      const isParsed = typeof node.value === "number" || typeof node.value === "boolean";
      if (isParsed && node.source !== undefined && `${node.value}` !== node.source) node.value = node.source;
    },
    Alias: (_, alias) =>
      alias.resolve(document) ? undefined : Object.assign(new Scalar(`*${alias.source}`), { range: alias.range }),
  });
  return { document, lines };
}

/** The valid settings of a configuration file, and all of its faults by line. */
export function parseConfigFile(text: string): { layer: Layer; problems: ConfigProblem[] } {
  const { document, lines } = parseYaml(text);
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const byLine = new Map<number, ConfigProblem>();
  for (const { name, offset } of mergeRepeats(document.contents)) {
    const line = lineAt(offset);
    byLine.set(line, { path: [], line, message: setTwice(name) });
  }
  for (const error of document.errors.filter(({ code }) => code !== "BAD_ALIAS")) {
    const line = lineAt(error.pos[0]);
    const message = `not valid YAML: ${oneLine(error.message, 100)}. Example: safety.mode: destructive`;
    if (!byLine.has(line)) byLine.set(line, { path: [], line, message });
  }
  const { layer, problems } = validate(document.toJS());
  const located = problems
    .map((problem, index) => ({
      ...problem,
      line: index < MAX_PROBLEMS_SHOWN ? lineAt(offsetOf(document, problem.path)) : Number.MAX_SAFE_INTEGER,
    }))
    .filter(({ line }) => !byLine.has(line));
  return { layer, problems: [...byLine.values(), ...located].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
