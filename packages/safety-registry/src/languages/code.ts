// Reads code in Python, JavaScript, Ruby, Perl, PHP and their like, without parsing it. Strings are set aside, the usual
// calls that delete, move or start something are looked for, and each becomes the shell command that does the same.
import { quoteWord } from "@toolsense/shell-parse";

/** In shell text, a stretch that is not known. */
export const UNKNOWN = '"$unknown"';

const MAX_CALLS = 500;
const MAX_ARGUMENTS_LENGTH = 1_000;
/** How many variables and calls deep a path is followed. */
const MAX_STEPS = 6;

const STRING_OR_COMMENT =
  /(\b[rbf]{1,2})?("""|'''|`)((?:(?!\2)[^\\]|\\.)*)\2?|(\b[rbf]{1,2})?(["'])((?:(?!\5)[^\\\n]|\\.)*)\5?|(?:^[ \t]{0,80}(?:#|\/\/)|(?<=\s)# )[^\n]*/gms;
/** What stands for a string in the code: its number between two marks. */
const STRING = /^«(\d+)»$/;

const DELETES = `rmtree|(?:rm|rmdir|unlink|remove|emptyDir|rimraf)Sync|(?:os|Deno|fse?|fsp|promises)\\.(?:remove|unlink|rm|emptyDir)|\\)\\.(?:rm|unlink(?!\\((?:\\)|missing_ok))|remove(?=\\(«))
  |FileUtils\\.(?:rm|remove)\\w*|File\\.(?:delete|unlink|rm(?:_rf)?!?)|file\\.remove|(?<![.\\w])(?:rm_rf|rm|unlink|remove_tree|rimraf|remove(?=\\(«))`;
const MOVES = "shutil\\.move|os\\.(?:rename|replace|symlink)|(?:rename|symlink)(?:Sync)?|FileUtils\\.mv";
const STARTS = `system2?|[pP]open|(?:exec(?:File|a)?|spawn|output)(?:Sync)?|run|call|check_(?:call|output)|getoutput|shell_exec|passthru
  |os\\.execute|Deno\\.Command|System\\.cmd|eval`;
const CALL = new RegExp(
  `(?:${DELETES}|(?<![\\w$])(?:(?<moves>${MOVES})|(?<enters>chdir|setwd)|(?<starts>${STARTS})))(?:\\(| (?=[«@$<]|glob|for ))|(?<=[\\w)]\\.)(?<method>unlink|(?<=Bun\\.file\\(«\\d{1,5}»\\)\\.)delete)\\((?=\\)|missing_ok)|«(?<string>\\d+)»`.replace(
    /\n */g,
    "",
  ),
  "g",
);
/** Calls that leave a file empty, as `: > file` does. */
const EMPTIES = [
  /(?<![\w.])open\((?<path>[^,\n]{1,200}), ?(?:mode=)?«(?<mode>\d+)»\)(?:\.close\(\)|(?: as \w+)?:\s*pass\b)/g,
  /(?<=^|; ?)open\((?<path>[^,\n]{1,200}), ?(?:mode=)?«(?<mode>\d+)»\)(?=;|$)/gm,
  /(?:writeFile(?:Sync)?|writeTextFile(?:Sync)?|(?:Bun|File)\.write|file_put_contents)\((?<path>[^,\n]{1,200}), ?«(?<content>\d+)»\)/g,
  /\b(?<path>Path\([^()\n]{1,200}\)|\w{1,60})\.write_(?:text|bytes)\(«(?<content>\d+)»\)/g,
  /(?:(?:os|File|fs)\.truncate|truncateSync)\((?<path>[^,()\n]{1,200})(?:, ?0)?\)/g,
];
const DELETES_EACH = /(?:map|[eE]ach)\(["']?(?:\w+\.)?(?:unlink(?:Sync)?|rmSync|rmtree|(?<=os\.)remove)["']?[,)]/;
const TEMPORARY = /mkdtemp|mkstemp|[tT]empfile|Temporary(?:File|Directory)|tmpdir|tempnam|makeTemp|tmp_path/;

const EMPTIES_TABLE =
  /\.(?:delete_all|destroy_all|drop_all|drop_?(?:[dD]atabase|[cC]ollection|[tT]able\w*)|flush(?:all|db|All|Db))\b|\.(?:delete_?[mM]any\((?: ?\{ ?\} ?)?\)|drop\(\))|\.(?:objects(?:\.all\(\))?|query(?:\(\w*\))?)\.delete\(\)|(?:::|\)->)truncate\(|::table\(«\d+»\)->delete\(\)|\b(?:db|tx)\.delete\(\w+\)(?!\s*\.where)|Schema::drop|\.sync\(\{ ?force: ?true/;
const EMPTYING_SQL =
  /(?:^|;)\s{0,200}(?:drop\s+(?:table|database|schema)\s+\S|(?:delete\s+from|truncate(?:\s+table)?)\s+[^\s;]+\s*(?:;|$|cascade|restart|where (?:1 ?= ?1|1|true)\s*(?:;|$))|truncate\s+table\s)/i;
const RUNS_SQL = /exec|query|prepare|\brun\(|sql|raw|statement/i;

interface Text {
  value: string;
  /** True when it has stretches that are filled in as it runs. They are `UNKNOWN` in `value`. */
  open: boolean;
  backticks: boolean;
}

/** Code with its strings set aside. */
interface Code {
  bare: string;
  strings: Text[];
}

function setStringsAside(source: string): Code {
  const strings: Text[] = [];
  const bare = source
    .replace(/[«»]/g, " ")
    .replace(/\B%x[({]([^(){}\n]*)[)}]/g, "`$1`")
    .replace(STRING_OR_COMMENT, (_, ...groups: (string | undefined)[]) => {
      const [prefix = "", quote, body = ""] = groups[1] ? groups : groups.slice(3);
      if (!quote) return "";
      const filledIn = prefix.includes("f") ? /\{[^{}]*\}/g : quote === "'" ? undefined : /[$#]\{[^{}]*\}|\$\w+/g;
      const value = filledIn ? body.replace(filledIn, () => UNKNOWN) : body;
      const text = prefix.includes("r")
        ? value
        : value.replace(/\\([\\'"`n])/g, (_all, sign) => (sign === "n" ? "\n" : sign));
      return `«${strings.push({ value: text, open: value !== body, backticks: quote === "`" }) - 1}»`;
    });
  return { bare, strings };
}

/** The expressions from the start of a text, split at `separator`, up to a closing bracket or the statement's end. */
function expressionsIn(text: string, separator = ",", inBrackets = true): string[] {
  const found = [""];
  let depth = 0;
  for (const sign of text.slice(0, MAX_ARGUMENTS_LENGTH)) {
    depth += "([{".includes(sign) ? 1 : ")]}".includes(sign) ? -1 : 0;
    if (depth < 0 || (depth === 0 && (sign === ";" || (sign === "\n" && !inBrackets)))) break;
    if (depth === 0 && sign === separator) found.push("");
    else found[found.length - 1] += sign;
  }
  return found.map((each) => each.trim()).filter(Boolean);
}

/** What a variable is given, if that happens in one place only. Any other expression stays as it is. */
function definitionOf(expression: string, { bare }: Code): string {
  const name = /^\$?(\w+)(?:\.name)?$/.exec(expression)?.[1];
  if (!name) return expression;
  const places = new RegExp(
    `(?<![\\w.])${name}\\s*[-+/]?=(?![=>])|\\b(?:as|for(?: \\((?:const|let))?) ${name}\\b`,
    "g",
  );
  const [place, another] = bare.matchAll(places);
  if (!place || another || /^for |[-+/]=$/.test(place[0])) return expression;
  if (place[0].startsWith("as ")) return bare.slice(bare.lastIndexOf("with ", place.index), place.index).slice(-200);
  return expressionsIn(bare.slice(place.index + place[0].length), ",", false)[0] ?? expression;
}

const stringOf = (expression: string, code: Code): Text | undefined =>
  code.strings[Number(STRING.exec(expression)?.[1])];

/** An expression as a shell word. Nothing comes back for a path that the code has just made for itself. */
function wordOf(given: string, code: Code, steps = MAX_STEPS): string | undefined {
  const expression = definitionOf(given, code);
  const text = stringOf(expression, code);
  if (text) return quoteWord(text.value) + (text.open ? UNKNOWN : "");
  if (TEMPORARY.test(expression)) return undefined;
  const joins = /^(?:[\w.]*(?:Path|\.join|\.resolve|\.file)|join|str)\(((?:[^()]|\([^()]*\))*)\)$/.exec(
    expression,
  )?.[1];
  const divided = expressionsIn(expression, "/");
  const parts = divided.length > 1 ? divided : joins ? expressionsIn(joins) : expression === given ? [] : [expression];
  if (steps === 0 || parts.length === 0 || parts.length > MAX_STEPS) return UNKNOWN;
  const words = parts.map((part) => wordOf(part, code, parts.length > 1 ? steps >> 1 : steps - 1));
  if (words[0] === undefined) return undefined;
  return words.slice(1).some((word) => !word || /^'?\//.test(word)) ? UNKNOWN : words.join("/");
}

/** The items that a loop over a written list gives to a variable. Any other expression stays as it is. */
function turnsOf(name: string, { bare }: Code): string[] {
  if (!/^\w+$/.test(name)) return [name];
  const [loop, another] = bare.matchAll(
    new RegExp(`\\b${name}(?: (?:in|of) (?:[[(]([«\\d», ]+)[\\])](?=[:)\\]]))?|\\s*[-+/]?=(?!=))`, "g"),
  );
  return loop?.[1] && !another ? expressionsIn(loop[1]) : [name];
}

const isOption = (expression: string): boolean =>
  /^(?:\w+ ?[=:]|\{(?!\s*(?:args|cmd):)|true$|True$|\(.*=>|function\b)/s.test(expression);

/** What `system("…")`, `run(["…", "…"])` or `spawn("…", ["…"])` starts. */
function started(args: string[], code: Code): string {
  const given = args.filter((arg) => !isOption(arg)).map((arg) => definitionOf(arg, code));
  const items = given.flatMap((arg) =>
    /^(?:\{\s*(?:args|cmd): ?)?\[/.test(arg) ? expressionsIn(arg.slice(arg.indexOf("[") + 1)) : arg,
  );
  const [first = ""] = items;
  const text = stringOf(/^(?:shlex\.split\()?(«\d+»)/.exec(first)?.[1] ?? "", code);
  if (!text) return "";
  const isWhole = /^(?:shlex\.split\()?«\d+»(?:\)|\.split\(\))?$/.test(first);
  const words = items.slice(1).map((item) => wordOf(item, code) ?? '"$(mktemp)"');
  const line = [text.value + (isWhole ? "" : UNKNOWN), ...words].join(" ");
  return args.some((arg) => /\bcwd\b/.test(arg)) ? `(cd ${UNKNOWN}\n${line}\n)` : line;
}

/** The expression that ends where the text does: `Path("a")` before `.unlink()`. */
const receiverIn = (before: string): string =>
  /(?:[\w.]*\((?:[^()]|\([^()]*\))*\)|[\w.]+)$/.exec(before.slice(-120))?.[0].replace(/^\((.*)\)$/s, "$1") ?? "";

function commandFor(call: RegExpExecArray, code: Code, runsBackticks: boolean): string {
  const { moves, enters, starts, method, string } = call.groups ?? {};
  const before = code.bare.slice(Math.max(call.index - 200, 0), call.index);
  if (string) {
    const text = code.strings[Number(string)];
    return text?.backticks && (runsBackticks || before.endsWith("$")) ? text.value : "";
  }
  if (/\b(?:def|function|sub) $/.test(before)) return "";
  const args = expressionsIn(code.bare.slice(call.index + call[0].length), ",", call[0].endsWith("("));
  if (starts) {
    const evaluated = /^(?:eval|exec)$/.test(starts) ? stringOf(args[0] ?? "", code) : undefined;
    return (evaluated && readCode(evaluated.value, runsBackticks).commands.join("\n")) || started(args, code);
  }
  if (enters) return `cd ${UNKNOWN}`;
  const paths = method ? [receiverIn(before.slice(0, -1))] : args.filter((arg, index) => index === 0 || !isOption(arg));
  const words = paths.flatMap((path) => turnsOf(path, code)).flatMap((path) => wordOf(path, code) ?? []);
  if (words.length === 0) return "";
  return `${moves ? "mv" : "rm -r"} -- ${words.join(" ")}`;
}

/** Only a path that is written out counts: code mostly empties files that it has made itself. */
function emptyingCommands(code: Code): string[] {
  const calls = EMPTIES.flatMap((pattern) => [...code.bare.matchAll(pattern)].slice(0, MAX_CALLS));
  return calls.flatMap(({ groups: { path = "", mode, content } = {} }) => {
    if (mode && !code.strings[Number(mode)]?.value.includes("w")) return [];
    if (content && code.strings[Number(content)]?.value !== "") return [];
    const word = wordOf(path, code);
    return word && !word.includes(UNKNOWN) ? [`: > ${word}`] : [];
  });
}

/** What code does that could be a loss: as shell commands, and whether it empties a table or a database. */
export function readCode(source: string, runsBackticks: boolean): { commands: string[]; dropsData: boolean } {
  const code = setStringsAside(source);
  const commands: string[] = [];
  let left = MAX_CALLS;
  for (const call of code.bare.matchAll(CALL)) {
    if (!call.groups?.string && left-- === 0) break;
    const command = commandFor(call, code, runsBackticks);
    if (command) commands.push(command);
  }
  commands.push(...emptyingCommands(code));
  if (DELETES_EACH.test(source)) commands.push(`rm -r ${UNKNOWN}`);
  const isScratch = source.includes(":memory:") || (/sqlite/i.test(source) && TEMPORARY.test(source));
  const hasSql = RUNS_SQL.test(code.bare) && code.strings.some(({ value }) => EMPTYING_SQL.test(value));
  return { commands, dropsData: !isScratch && (hasSql || EMPTIES_TABLE.test(code.bare)) };
}
