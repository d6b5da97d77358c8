import type { Binding, SimpleCommand } from "@toolsense/shell-parse";
import { isFunction, type Line, upstreamOf } from "./line.ts";

type Shape = "number" | "name" | "file" | "temp" | "any";

/** What commands print, by the command as its words joined with spaces. The first match counts. */
const SHAPES: [RegExp, Shape][] = [
  [/^(?:mktemp|New-TemporaryFile)(?: |$)/, "temp"],
  [
    /^(?:wc(?: -[lwcmL]+)*(?: [\w./]\S*)?|nproc|id -[ug]|seq(?: \d+){1,3}|getconf \w+|g?date(?: -[uj]| -[drf] \S+| --date=\S+| -v\S+| \w\S*)* \+(?:%[sNYmdHMSj])+)$/,
    "number",
  ],
  [
    /^(?:grep -[a-zA-Z]*c[iEFvw]* \S+(?: [\w./][^\s*?[$]*)?|git rev-list(?: [\w.^~@{}/-]+)* --count(?: [\w.^~@{}/-]+)*)$/,
    "number",
  ],
  [
    /^(?:stat (?:-c|-f) ?%[szYm] \S+|pgrep(?: -[fxno]+)? [^\s-]\S*|pidof [^\s-]\S*|lsof -ti? ?(?:-i ?)?\w*:\d+|jq (?:-r )?(?:[\w.[\]]+\S?\|\S?)?length(?: [\w./]+)?)$/,
    "number",
  ],
  [
    /^(?:sed -n \$=|awk (?:END|\/[^/\\[]*\/)_?\{_?print_NR(?:;_?exit)?_?\})(?: [\w./][^\s=]*)?$|^grep -[Eh]*o[Eh]* \[0-9\](?:\*|\\?\+)$|^tr -(?:dc|cd) 0-9$/,
    "number",
  ],
  [/^git (?:-C \S+ )?log -(?:1|n ?1) --(?:format=|pretty=format:)%[ac]t(?: (?:--|\w[^\s$]*))*$/, "number"],
  [/^gh (?:pr|issue|run) \w+ .*(?:-q|--jq) \.(?:\[0?\]\.)?(?:number|databaseId)$/, "number"],
  [
    /^gh (?:pr|repo) view .*(?:-q|--jq) \.(?:nameWithOwner|(?:head|base)Ref(?:Name|Oid)|(?:owner|author)\.login)$/,
    "name",
  ],
  [
    /^(?:pwd(?: -[LP])?|whoami|hostname|uname(?: -[smr])?|which \w\S*|command -v \w\S*|go env GO(?:PATH|ROOT|MODCACHE|CACHE|MOD|BIN))$/,
    "name",
  ],
  [
    /^(?:(?:npm|pnpm) (?:root|prefix)(?: -g)?|brew --(?:prefix|cellar|repository)(?: \w\S*)?|rustc --print sysroot|g?date(?: -u| -d \S+| -v\S+)* \+%[FY](?:%[FTYmdHMSz]|[\w:.-])*)$/,
    "name",
  ],
  [
    /^git (?:-C \S+ )?(?:merge-base(?: --(?:fork-point|octopus|all|independent))?|rev-parse(?: --(?:short(?:=\d+)?|abbrev-ref|verify|show-toplevel|git-(?:common-)?dir))*)(?: [\w@][^\s$]*)*$/,
    "name",
  ],
  [
    /^git (?:-C \S+ )?(?:branch --show-current|symbolic-ref(?: --short)? [\w/]+|describe(?: --(?:tags|always|abbrev=\d+))*(?: \w[^\s$]*)?)$/,
    "name",
  ],
  [
    /^git (?:-C \S+ )?(?:rev-list|log(?=(?: (?!-- )\S+)*? --(?:format=|pretty=(?:format:)?)%[Hh](?: |$)))(?: (?:-n\d*|-\d+|-[SG]\S+|--(?:all|tags|follow|reverse|(?:no-)?merges|first-parent|max-\w+=\d+|(?:grep|author|since|until|before|after|diff-filter|skip)=\S+|(?:format=|pretty=(?:format:)?)%[Hh])|\w[^\s$]*))*(?: --(?: \S+)+)?$/,
    "name",
  ],
  [
    /^git (?:-C \S+ )?(?:remote|tag(?: -l| --list| --sort=\S+| \w\S*)*|(?:for-each-ref|branch)(?=.* --format=)(?: (?:-[ar]|--(?:no-)?merged|--(?:sort|count)=\S+|--format=%\((?:refname|objectname)(?::short)?\)|\w\S*))+)$/,
    "name",
  ],
  [
    /^(?:id -[ug]n|go list(?: -m)?(?: [\w.]\S*)*|xcrun --show-sdk-path|(?:pyenv|rbenv) (?:root|prefix)|conda info --base)$/,
    "name",
  ],
  [
    /^(?:docker|podman) ps(?: -a| (?:-f|--filter) \w\S*)* --format[ =]\{\{\.(?:Names|ID)\}\}(?: (?:-f|--filter) \w\S*)*$/,
    "name",
  ],
  [
    /^(?:docker|podman) (?:compose )?(?:ps|images|(?:container|image|volume|network) ls) -[al]*q[al]*(?: -[al]| (?:-f|--filter) \w\S*)*$/,
    "name",
  ],
  [
    /^kubectl (?:(?:-n|--context) \w\S* )?get (?:(?:-[nl] )?\w\S* |-A |--(?:namespace|context|selector|field-selector|sort-by)=\S+ )+-o[ =]?(?:name|jsonpath=\{\.items\[(?:-?\d|\*)\]\.metadata\.name\})(?: -[nl] \w\S*)*$/,
    "name",
  ],
  [
    /^grep -(?=\w*[rR])[rRiEFwI]*l[rRiEFwI]*(?: --(?:in|ex)clude(?:-dir)?=\S+)* [^\s-]\S*(?: [\w./]\S*)+(?: --(?:in|ex)clude(?:-dir)?=\S+)*$/,
    "file",
  ],
  [/^rg(?: -[iFwS])* (?:-l[iFw]* [^\s-]\S*|--files)(?: [\w./][^\s$]*)+$/, "file"],
  [/^git (?:ls-files|diff --name-only(?: --cached| \w\S*)* --)(?: \w[\w.-]*\/(?!\S*\.\.)[^\s$]*)+$/, "file"],
  [/^ls -[1rtS]*d[1rtS]*(?: (?:[\w./][^\s$]*|~\/[^\s$]*))+$/, "file"],
  [/^(?:realpath|readlink -f|dirname) [^\s-]\S*$/, "file"],
];

const FILTER = /^(?:(?:head|tail)(?: -n)?(?: -?\d+)?|sort(?: -[runVz]+)*|uniq|grep(?: -[viEF]+)* [^\s-]\S*)$/;
const KEEPS_NUMBER = /^(?:tr -d \S+|xargs|awk \{\S?print\S\$1\S?\}|cut -d\S -f1)$/;
const LINE_NUMBERS = /^grep -[iEFw]*n[iEFw]*(?: -m ?\d+)? [^\s-]\S*(?: [^\s*?[-]+(?:-[^\s*?[-]+)*)?$/;
const RG_LINE_NUMBERS = /^rg -[iFw]*n[iFw]* [^\s-]\S* \w[\w./-]*\.[a-z]+$/;
const STARTS_WITH_HASH =
  /^git log(?=.* --(?:oneline|format=%[Hh](?:_(?:%[sd]|%[ac][ned]|_)*)?)(?: |$))(?: (?:-n|--|-\d+|--(?:oneline|all|reverse|(?:no-)?merges|format=%[Hh](?:%[sd]|%[ac][ned]|_)*)|\w[^\s$]*))*$/;
/** A filter and its source that together print something known. */
const PAIRS: [filter: RegExp, source: RegExp, Shape][] = [
  [/^awk \{_?print_\$1_?\}$|^cut -d ?_ -f ?1$/, STARTS_WITH_HASH, "name"],
  [/^cut -f ?1$|^awk \{_?print_\$1_?\}$/, /^du -[skm]+ [\w./][^\s*?[$]*$/, "number"],
  [
    /^jq (?:-r )?\.(?:\[0?\]\.)?(?:number|databaseId)$/,
    /^gh (?:pr|issue|run) (?:list|view) (?!.*(?:-q|--jq|-t|--template)\b)/,
    "number",
  ],
  [/^cut -d ?: -f ?1$/, /^git stash list$/, "name"],
  [
    /^awk (?:NR>1_?)?\{_?print_\$1_?\}$/,
    /^(?:kubectl (?:-n \w\S* )?get(?: -[nl] \w\S*| \w\S*| -A| --no-headers)+|docker ps(?: -a)?)$/,
    "name",
  ],
];
const FIND_PRINTS_MORE = /^-(?:f?printf|f?ls|exec|execdir|ok|okdir|files0-from|-?help|-?version|D)$/;
const MAX_SHAPED_LENGTH = 300;
const MAX_FILTERS = 8;

/** The command's words, with spaces inside a word replaced; empty when the command cannot be taken at its word. */
function spelled(command: SimpleCommand | undefined, line: Line): string {
  if (!command?.program?.literal || command.wrappers.length > 0 || isFunction(command.name, line)) return "";
  if (command.text.length > MAX_SHAPED_LENGTH || command.redirects.some(({ operator }) => operator === ">&")) return "";
  const loose = command.args.some((word) => word.pieces?.some((piece) => "splits" in piece && piece.splits));
  if (loose && command.name !== "mktemp") return "";
  return [command.program, ...command.args].map(({ value }) => value.replace(/\s/g, "_")).join(" ");
}

/** The command before any filters that pass whole lines through. */
function sourceOf(command: SimpleCommand | undefined, line: Line): SimpleCommand | undefined {
  let source = command;
  for (let left = MAX_FILTERS; source && left > 0 && FILTER.test(spelled(source, line)); left--) {
    source = upstreamOf(source, line);
  }
  return source;
}

function numbersLines(command: SimpleCommand | undefined, line: Line): boolean {
  const text = spelled(sourceOf(command, line), line);
  return LINE_NUMBERS.test(text) || RG_LINE_NUMBERS.test(text);
}

/** What is known of each line that a command prints. */
export function shapeOf(last: SimpleCommand | undefined, line: Line): Shape {
  const command = sourceOf(last, line);
  const text = spelled(command, line);
  if (!command || !text) return "any";
  if (command.name === "find") return command.args.some(({ value }) => FIND_PRINTS_MORE.test(value)) ? "any" : "file";
  if (/^cut -d ?: -f ?1$/.test(text) && numbersLines(upstreamOf(command, line), line)) return "number";
  for (const [filter, first, shape] of PAIRS) {
    const plain = filter.test(text) && command.args.every(({ value }) => !/[^\S ]|_/.test(value));
    if (plain && first.test(spelled(sourceOf(upstreamOf(command, line), line), line))) return shape;
  }
  const source = KEEPS_NUMBER.test(text) ? spelled(upstreamOf(command, line), line) : text;
  const shape = SHAPES.find(([pattern]) => pattern.test(source))?.[1] ?? "any";
  return source === text || shape === "number" ? shape : "any";
}

export function outputShape(commands: readonly SimpleCommand[], line: Line): Shape {
  const printing = commands.filter((command) => !/^(?:true|cd \w\S*)$/.test(spelled(command, line)));
  const fallback = printing.length === 2 && /^echo \d+$/.test(spelled(printing[1], line));
  const shape = printing.length === 1 || fallback ? shapeOf(printing[0], line) : "any";
  return shape === "temp" && commands.length > 1 ? "name" : shape;
}

/** What `read` puts in a variable. */
export function lineShape({ kind, name }: Binding, read: SimpleCommand, line: Line): Shape {
  const options = read.args.filter(({ value }) => value.startsWith("-"));
  if (options.some(({ value }) => value !== "-r")) return "any";
  const source = upstreamOf(read, line);
  const separator = read.assignments.find((assignment) => assignment.name === "IFS")?.value.value;
  if (kind === "line" && !separator) return shapeOf(source, line);
  const first = read.args[options.length]?.value === name && read.args.at(-1)?.value !== name;
  if (first && !separator && STARTS_WITH_HASH.test(spelled(sourceOf(source, line), line))) return "name";
  return first && separator === ":" && numbersLines(source, line) ? "number" : "any";
}
