import { WINDOWS_WRAPPERS } from "./dialects/windows-wrappers.ts";
import { fromPieces, joined, literal, piecesOf } from "./pieces.ts";
import { withPlaceholder } from "./placeholder.ts";
import { wordList } from "./programs/names.ts";
import type { SimpleCommand, Word, Wrapper } from "./types.ts";

/** What a wrapper runs: `words`, or the shell text `script`. */
export interface Unwrapped {
  own: Word[];
  words: Word[];
  assignments: SimpleCommand["assignments"];
  script?: Word;
  dialect?: Wrapper["dialect"];
  moreArgs?: boolean;
}

/**
 * Each wrapper's options: `=` marks one that takes a value, `?` one whose value can only be attached. `_` stands
 * for an operand before the command. With any other option (`command -v`, `sudo -l`) it is not unwrapped.
 */
const SYNTAX: Record<string, string> = {
  env: "- -i -0 -v -u= -C= -P= -S= --ignore-environment --null --debug --unset= --chdir= --split-string=",
  timeout: "_ -v -f -p -s= -k= --signal= --kill-after= --foreground --preserve-status --verbose",
  nice: "-n= --adjustment= -0? -1? -2? -3? -4? -5? -6? -7? -8? -9?",
  ionice: "-t -c= -n= --class= --classdata= --ignore",
  nohup: "",
  setsid: "-c -f -w --ctty --fork --wait",
  time: "-p -v -a -q -l -h -f= -o= --portability --verbose --append --quiet --format= --output=",
  command: "-p",
  builtin: "",
  exec: "-c -l -a=",
  stdbuf: "-i= -o= -e= --input= --output= --error=",
  unbuffer: "-p",
  caffeinate: "-d -i -m -s -u -t= -w=",
  chronic: "-e -v",
  taskset: "_ -a -c --all-tasks --cpu-list",
  busybox: "",
  flock: "_ -s -x -e -n -o -u -F -w= -E= --shared --exclusive --nonblock --nb --close --timeout= --wait= --verbose",
  xargs: `-0 -r -t -x -p -o -a= -d= -E= -I= -J= -L= -n= -P= -R= -S= -s= -i? -l? -e? --null --no-run-if-empty --verbose
    --exit --interactive --open-tty --arg-file= --delimiter= --max-args= --max-procs= --max-chars= --max-lines? --replace? --eof?`,
  sudo: `-A -b -B -E -H -k -n -N -P -S -i -s -u= -g= -p= -C= -D= -R= -T= -r= -t= --askpass --background --set-home --login
    --shell --non-interactive --stdin --preserve-groups --preserve-env? --user= --group= --prompt= --chdir= --chroot=`,
  doas: "-n -u=",
  watch: `-b -c -C -e -g -p -r -t -w -x -d? -n= -q= --beep --color --no-color --errexit --chgexit --precise --no-title
    --no-wrap --exec --differences? --interval= --equexit=`,
};
const ALIASES: Record<string, string> = {
  "pwsh.exe": "pwsh",
  "powershell.exe": "powershell",
  "cmd.exe": "cmd",
  "wsl.exe": "wsl",
  gtimeout: "timeout",
  genv: "env",
  gxargs: "xargs",
  gtime: "time",
};
const SHELLS = ["bash", "sh", "zsh", "dash", "ksh", "ash"];
export const WRAPPERS = new Set([
  ...Object.keys(SYNTAX),
  ...Object.keys(ALIASES),
  ...WINDOWS_WRAPPERS.keys(),
  ...SHELLS,
  "eval",
  "trap",
  "rtk",
  "su",
]);

/** rtk runs these and shortens their output. Some subcommands are its own, even `test`, `read` and `env`. */
const rtkFilters = wordList(
  "git gh glab ls tree find wc diff cat head tail rg du df ps docker kubectl aws psql npm pnpm pip go cargo",
);

export const isShell = (name: string): boolean => SHELLS.includes(name);

const compiled = new Map<string, Map<string, string>>();

function optionsOf(name: string): Map<string, string> {
  let options = compiled.get(name);
  if (!options) {
    const tokens = (SYNTAX[name] ?? "").split(/\s+/);
    options = new Map(
      tokens.map((token) => (/[=?]$/.test(token) ? [token.slice(0, -1), token.slice(-1)] : [token, ""])),
    );
    compiled.set(name, options);
  }
  return options;
}

/** Reads the options before the command. Nothing comes back when one is not known. */
function readOptions(args: Word[], known: Map<string, string>): { end: number; given: Map<string, Word> } | undefined {
  const given = new Map<string, Word>();
  let index = 0;
  for (; index < args.length; index++) {
    const word = args[index] as Word;
    const { value } = word;
    if (!value.startsWith("-")) break;
    if (value === "--") return { end: index + 1, given };
    const long = value.startsWith("--") || value === "-";
    for (let at = 1; at === 1 || (!long && at < value.length); at++) {
      const flag = long ? (value.split("=", 1)[0] as string) : `-${value[at]}`;
      const takes = known.get(flag);
      if (takes === undefined) return undefined;
      const attached = value.slice(long ? flag.length + 1 : at + 1);
      const own = word.literal ? literal(attached) : { ...word, value: attached };
      const separate = takes === "=" && !attached && !(long && value.includes("="));
      given.set(flag, separate ? (args[++index] ?? own) : own);
      if (takes) break;
    }
  }
  return { end: index, given };
}

const running = (own: Word[], script: Word | undefined): Unwrapped | undefined =>
  script && { own, words: [], assignments: [], script };

/** What the command runs, if it is a wrapper and that can be told. */
export function unwrap(command: SimpleCommand): Unwrapped | undefined {
  if (!WRAPPERS.has(command.name)) return undefined;
  const name = ALIASES[command.name] ?? command.name;
  const { args } = command;
  if (isShell(name)) return unwrapShell(command);
  const windows = WINDOWS_WRAPPERS.get(name)?.(args);
  if (WINDOWS_WRAPPERS.has(name)) return windows && !command.moreArgs ? { ...windows, assignments: [] } : undefined;
  if (name === "rtk") {
    const at = args.findIndex(({ value }) => !/^(?:-v+|-u|--verbose|--ultra-compact)$/.test(value));
    const own = args[at]?.value === "proxy" ? at + 1 : at;
    const runsIt = own > at ? own < args.length : rtkFilters(args[at]?.value);
    return runsIt ? { own: args.slice(0, own), words: args.slice(own), assignments: [] } : undefined;
  }
  if (name === "eval") return running([], args.length > 0 ? joined(args, " ") : undefined);
  if (name === "trap")
    return args.length > 1 && !/^-|^$/.test(args[0]?.value ?? "") ? running(args.slice(1), args[0]) : undefined;
  if (name === "su") {
    const at = args.findIndex(({ value }) => value === "-c" || value === "--command");
    return at < 0 ? undefined : running(args.toSpliced(at + 1, 1), args[at + 1]);
  }
  const known = optionsOf(name);
  const options = readOptions(args, known);
  if (!options) return undefined;
  const { given } = options;
  const end = options.end + (known.has("_") ? 1 : 0);
  const own = args.slice(0, end);
  let words = args.slice(end);
  const split = name === "env" ? (given.get("-S") ?? given.get("--split-string")) : undefined;
  if (split) {
    if (!split.literal || !/^\w[\w ./=,:-]*$/.test(split.value)) return undefined;
    words = [...split.value.trim().split(/ +/).map(literal), ...words];
  }
  const assignments = name === "env" || name === "sudo" ? takeAssignments(words) : [];
  if (words.length === 0) return undefined;
  if (name === "watch" && !given.has("-x") && !given.has("--exec")) {
    return command.moreArgs ? undefined : running(own, joined(words, " "));
  }
  if (name === "flock" && words[0]?.value === "-c") return running(own, words[1]);
  if (name !== "xargs") return { own, words, assignments };
  const marks = ["-I", "-J", "-i", "--replace"].flatMap((flag) => given.get(flag) ?? []);
  if (marks.length > 1 || marks[0]?.literal === false) return undefined;
  const mark = marks[0] && (marks[0].value || "{}");
  if (mark) words = words.map((word) => withPlaceholder(word, mark, "xargs"));
  const batches = ["-J", "-L", "-l", "-n", "--max-args", "--max-lines"].some((flag) => given.has(flag));
  return { own, words, assignments, moreArgs: !mark || batches || undefined };
}

/** Removes the leading `NAME=value` words. */
function takeAssignments(words: Word[]): SimpleCommand["assignments"] {
  const assignments = [];
  for (const word of words) {
    const [first, ...rest] = piecesOf(word);
    const at = first?.kind === "text" ? first.value.indexOf("=") : -1;
    if (!first || at < 1) break;
    const start = first.value.slice(at + 1);
    const value = fromPieces(start ? [{ kind: "text", value: start }, ...rest] : rest);
    assignments.push({ name: first.value.slice(0, at), value });
  }
  words.splice(0, assignments.length);
  return assignments;
}

const SHELL_OPTION = /^(?:[-+][cefilsuvxEBChP]*o?|--(?:login|noprofile|norc|posix|verbose))$/;

function unwrapShell({ args, redirects, stage, moreArgs }: SimpleCommand): Unwrapped | undefined {
  let index = 0;
  let letters = "";
  for (; /^[-+]/.test(args[index]?.value ?? ""); index++) {
    const { value } = args[index] as Word;
    if (value === "--") {
      index++;
      break;
    }
    if (!SHELL_OPTION.test(value)) return undefined;
    if (value.startsWith("--")) continue;
    letters += value;
    if (value.endsWith("o")) index++;
  }
  if (letters.includes("c")) return running(args.toSpliced(index, 1), args[index]);
  if (stage > 0 || moreArgs || (index < args.length && !letters.includes("s"))) return undefined;
  const input = redirects.findLast(({ operator, fd }) => fd === 0 || (fd === undefined && operator.startsWith("<")));
  return input?.operator.startsWith("<<") ? running(args, input.target) : undefined;
}
