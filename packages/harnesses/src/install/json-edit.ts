// Edits of a settings file that change no other character, so that removing an entry undoes adding it.
import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

export type JsonPath = (string | number)[];

const endOf = ({ offset, length }: Node): number => offset + length;
const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** Comments, trailing commas and a byte order mark are fine. Throws an error that gives the line of any other fault. */
export function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, " "), errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) {
    const what = printParseErrorCode(fault.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new Error(`line ${lineAt(text, fault.offset)} is not valid JSON (${what})`);
  }
  if (root?.type !== "object") throw new Error("it does not hold a JSON object");
  return root;
}

/** Throws at a key that stands twice, since an edit of the first would be void, and the user may want either. */
function nodeAt(text: string, root: Node, path: JsonPath): Node | undefined {
  return path.reduce<Node | undefined>((parent, step) => {
    const [, again] =
      parent?.children?.filter(({ type, children }) => type === "property" && children?.[0]?.value === step) ?? [];
    if (again) throw new Error(`"${step}" stands a second time in line ${lineAt(text, again.offset)}; merge the two`);
    return parent && findNodeAtLocation(parent, [step]);
  }, root);
}

/** Adds the last member of an object or array, laid out like the rest of the file. */
function insert(text: string, parent: Node, depth: number, member: (step: string) => string): string {
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newline = `${text.includes("\r\n") ? "\r\n" : "\n"}${step.repeat(depth + 1)}`;
  const last = parent.children?.at(-1);
  const at = last ? endOf(last) : parent.offset + 1;
  return `${text.slice(0, at)}${last ? "," : ""}${`\n${member(step)}`.replaceAll("\n", newline)}${text.slice(at)}`;
}

/** Appends to the array at `path`, and makes what is missing of that path. An empty text stands for a new file. */
export function append(text: string, path: string[], item: unknown): string {
  const nested = (keys: string[]): unknown => keys.reduceRight<unknown>((inner, key) => ({ [key]: inner }), [item]);
  if (text.trim() === "") return `${JSON.stringify(nested(path), undefined, 2)}\n`;
  let parent = treeOf(text);
  for (const [depth, key] of path.entries()) {
    const child = nodeAt(text, parent, [key]);
    const value = nested(path.slice(depth + 1));
    if (!child) return insert(text, parent, depth, (step) => `"${key}": ${JSON.stringify(value, undefined, step)}`);
    const wanted = depth === path.length - 1 ? "array" : "object";
    if (child.type !== wanted) throw new Error(`"${key}" in line ${lineAt(text, child.offset)} is not an ${wanted}`);
    parent = child;
  }
  return insert(text, parent, path.length, (step) => JSON.stringify(item, undefined, step));
}

/** The place of the comma that follows `offset`, past any comments. */
function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, endOf(previous ?? member));
  const blanked = comma === undefined ? text : `${text.slice(0, comma)}\0${text.slice(comma + 1)}`;
  const [head, tail] = [blanked.slice(0, member.offset), blanked.slice(endOf(member))];
  // The line end before the member goes too, unless a comment needs it.
  const endsComment = /\/\/[^"\n]*\n\s*$/.test(head.slice(previous ? endOf(previous) : member.parent?.offset));
  return `${endsComment && !/^\0?\r?\n/.test(tail) ? head : head.trimEnd()}${tail}`.replace("\0", "");
}

/**
 * Removes a value, and the objects and arrays around it that `append` made: those hold only a line end now, while one
 * that was the user's `{}` is `{}` again. Gives an empty text if the whole file was made so.
 */
export function remove(text: string, path: JsonPath): string {
  const node = nodeAt(text, treeOf(text), path);
  if (!node?.parent) return "";
  const rest = removeMember(text, node.parent.type === "property" ? node.parent : node);
  const outer = path.slice(0, -1);
  const parent = findNodeAtLocation(treeOf(rest), outer) as Node;
  const left = outer.length > 0 ? rest.slice(parent.offset, endOf(parent)) : rest.trim();
  return /^[[{]\r?\n\s*[\]}]$/.test(left) ? remove(rest, outer) : rest;
}
