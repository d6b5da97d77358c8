import type { Binding, Piece, Word } from "@toolsense/shell-parse";
import { expandBraces } from "./braces.ts";
import { bindingsOf, type Line, type Segment, type Value } from "./line.ts";
import { lineShape, outputShape } from "./output-shape.ts";
import { argumentsFor, chainOf, reach } from "./scopes.ts";

const MAX_VALUES = 64;
const MAX_VALUE_LENGTH = 8_192;
const MAX_VARIABLE_DEPTH = 16;

/** Variables that the line can fill without naming them. */
const SET_BY_SHELL = /^(?:\W|\d+|_|REPLY|MAPFILE|OPTARG|FUNCNAME|DIRSTACK|COPROC|BASH\w*)$/;
/** Variables from outside whose names say that they hold a place or a name, not options. */
const HOLDS_A_NAME =
  /^(?:UID|SHELL|[A-Z_]*(?:DIR|PATH|ROOT|HOME|FILE|CACHE|PWD|REPO|BRANCH|SHA|ENV|NAME|USER)|(?:[A-Z_]*_)?(?:BASE|HEAD|REF|REV|COMMIT|TAG|VERSION|ID|PID|PR|ISSUE|NUMBER|OWNER|ORG|NS|NAMESPACE|POD|CONTAINER|IMAGE|SERVICE|CLUSTER|BUCKET|REGION|ZONE|PROJECT|PROFILE|HOST|PORT|URL|SRC|DEST|TARGET|PKG|PACKAGE|WORKSPACE|FOLDER|LOG|TMP))$/;

const one = (kind: Segment["kind"], value: string, loose = false): Value[] => [[{ kind, value, loose }]];

/** Every value that the pieces may have. In an assignment nothing is split or globbed. */
export function valuesOf(pieces: readonly Piece[], line: Line, assigned = false): Value[] {
  let values: Value[] = [[]];
  for (const [index, piece] of pieces.entries()) {
    const options = pieceValues(piece, line, assigned, pieces[index + 1]?.value.startsWith("/") === true);
    const size = (values[0]?.length ?? 0) + (options[0]?.length ?? 0);
    if (values.length * options.length > MAX_VALUES || !line.spend(values.length * options.length * size)) {
      return one("any", pieces.map(({ value }) => value).join(""), !assigned);
    }
    values = values.flatMap((start) => options.map((end) => start.concat(end)));
  }
  return values;
}

function pieceValues(piece: Piece, line: Line, assigned: boolean, beforeSlash: boolean): Value[] {
  const loose = !assigned && "splits" in piece && piece.splits;
  switch (piece.kind) {
    case "text":
    case "number":
      return one(piece.kind, piece.value);
    case "glob":
      return assigned ? one("text", piece.value) : one("glob", piece.value, true);
    case "brace":
      return assigned ? one("text", piece.value) : one("any", piece.value, true);
    case "home":
      return bindingsOf("HOME", line).length > 0 ? one("any", "~") : one("home", "~");
    case "pipe":
    case "block":
      return one("name", piece.value);
    case "input":
      return one(piece.from === "find" ? "file" : "any", piece.value);
    case "output":
      return one(outputShape(piece.commands, line), piece.value, loose);
    case "unknown":
      return one("any", piece.value, loose);
    case "variable":
      return variableValues(piece, line, beforeSlash).map((value) =>
        value.map((segment) =>
          loose && segment.kind === "glob" ? { kind: "any", value: segment.value, loose } : { ...segment, loose },
        ),
      );
  }
}

type Variable = Extract<Piece, { kind: "variable" }>;

const isReadOnly = ({ command }: Binding): boolean =>
  command?.name === "readonly" || /^-\w*r/.test((command?.name !== "read" && command?.args[0]?.value) || "");

/** The bindings that a variable may have got its value from, and whether it may have none. */
function sourcesOf({ name, place }: Variable, line: Line): { sources: Binding[]; inherited: boolean } {
  let sources: Binding[] = [];
  const floating: Binding[] = [];
  let certain: Binding | undefined;
  let frozen = false;
  for (const binding of bindingsOf(name, line)) {
    if (!line.spend(1)) break;
    if (binding.kind === "function") continue;
    const { kind, repeatedBy, newShell } = reach(binding.place, place, line);
    // A later assignment to a read-only variable fails, so its value never goes away.
    if (kind === "certain" && !frozen && (!newShell || binding.exported)) {
      certain = binding;
      sources = [binding];
    } else if (kind === "certain" || kind === "possible") sources.push(binding);
    else if (kind === "anytime") floating.push(binding);
    else if (kind === "again" && !(repeatedBy && chainOf(certain?.place.scope, line).includes(repeatedBy))) {
      floating.push(binding);
    }
    frozen ||= isReadOnly(binding);
  }
  return { sources: sources.concat(floating), inherited: !certain };
}

function variableValues(piece: Variable, line: Line, beforeSlash: boolean): Value[] {
  const { name, value, fallback } = piece;
  if (line.depth >= MAX_VARIABLE_DEPTH) return one("any", value);
  if (SET_BY_SHELL.test(name)) return parameterValues(piece, line) ?? one("any", value);
  const { sources, inherited } = sourcesOf(piece, line);
  line.depth++;
  let values = sources.flatMap((binding) => bindingValues(binding, line));
  if (fallback) values = values.concat(wordValues(fallback, line, true));
  line.depth--;
  if (inherited && name === "HOME") values.push(...one("home", "~"));
  else if (inherited) {
    const harmless = beforeSlash || sources.length > 0 || fallback !== undefined || HOLDS_A_NAME.test(name);
    values.push(...one(harmless ? "name" : "any", value));
  }
  // An array or its element: the order and number of the words are not followed.
  if (value.includes("[") && values.length === 1) values = [...values, ...values];
  return values.length > MAX_VALUES ? one("any", value) : values;
}

/** What the line's calls give a function as its `$1` or the like, if that is known. */
function parameterValues({ name, place, fallback }: Variable, line: Line): Value[] | undefined {
  const given = /^[1-9]$/.test(name) ? argumentsFor(Number(name), place, line) : undefined;
  if (!given || given.length > MAX_VALUES) return undefined;
  line.depth++;
  const values = (fallback ? [...given, fallback] : given).flatMap((word) => wordValues(word, line, true));
  line.depth--;
  return values.length > MAX_VALUES ? undefined : values;
}

const wordValues = (word: Word, line: Line, assigned: boolean): Value[] =>
  word.pieces ? valuesOf(word.pieces, line, assigned) : one("text", word.value);

function bindingValues(binding: Binding, line: Line): Value[] {
  line.values ??= new Map();
  const known = line.values.get(binding);
  if (known) return known;
  const written = `$${binding.name}`;
  const unknown = one("any", written);
  line.values.set(binding, unknown);
  let values = unknown;
  if (binding.kind === "number") values = one("number", written);
  else if (binding.kind === "value") values = binding.words.flatMap((word) => wordValues(word, line, true));
  else if (binding.kind === "each") values = eachValues(binding, line);
  else if (binding.command?.name === "read") values = one(lineShape(binding, binding.command, line), written);
  const length = (value: Value): number => value.reduce((sum, segment) => sum + segment.value.length + 1, 0);
  if (values.length > MAX_VALUES || values.some((value) => length(value) > MAX_VALUE_LENGTH)) values = unknown;
  line.values.set(binding, values);
  return values;
}

function eachValues({ words, name, command }: Binding, line: Line): Value[] {
  if (words.length === 0) return command?.name === "export" ? [] : one("text", "");
  const all = words.flatMap((word) => expandBraces(word).flatMap((each) => wordValues(each, line, false)));
  return all.map((value) =>
    value.map((segment): Segment => {
      const splits = segment.kind === "file" || (segment.kind === "text" && /[\s*?[]/.test(segment.value));
      return segment.loose && splits ? { kind: "any", value: `$${name}`, loose: false } : { ...segment, loose: false };
    }),
  );
}

/** Whether bash can evaluate the expansion as arithmetic without running anything. */
export function isNumeric(piece: Piece, line: Line): boolean {
  const numeric = (value: Value): boolean =>
    value.every(({ kind, value: text }) => kind === "number" || (kind === "text" && /^[\d\s.+*/%()-]*$/.test(text)));
  if (piece.kind !== "variable") return valuesOf([piece], line, true).every(numeric);
  if (SET_BY_SHELL.test(piece.name)) return variableValues(piece, line, false).every(numeric);
  if (piece.name.endsWith("PWD")) return false;
  if (piece.fallback && !wordValues(piece.fallback, line, true).every(numeric)) return false;
  return sourcesOf(piece, line).sources.every((binding) => bindingValues(binding, line).every(numeric));
}
