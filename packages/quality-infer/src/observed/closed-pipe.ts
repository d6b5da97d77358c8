import { programKind } from "@toolsense/shell-parse";
import { sectionOf } from "../shell/sections.ts";
import type { Program, ShellLine } from "../shell/shell-line.ts";
import { ERROR_WORDS } from "../signatures/general.ts";
import { lineAt } from "../text.ts";

/** Death by SIGPIPE, and Python's code for output that it could not write. */
const CODES_OF_A_CLOSED_PIPE = new Set([141, 120]);
const BROKEN_PIPE = /broken ?pipe|EPIPE|SIGPIPE|signal 13\b|pipe (?:is being|has been) closed|curl: \(23\)/i;
/** What programs that outlive SIGPIPE exit with: most of them 1, curl 23, Perl 32, Rust 101 and xargs 125. */
const CODES_OF_A_WRITE_ERROR = new Set([1, 23, 32, 74, 101, 125]);
/** A reader's name and arguments, if it may stop before its input ends. */
const STOPS_EARLY =
  /^(?:(?:g?head|read|cmp|true|:) |(?:\w*grep|rg) .*(?<= )-(?:[a-zA-Z]*[qml]|-quiet|-max-count)|g?sed .*(?:[\d/;{ ]q\b)|\w?awk .*\bexit\b)/;

const stopsEarly = ({ name, args }: Program): boolean => STOPS_EARLY.test(`${name} ${args.join(" ").slice(0, 400)}`);

/** Whether the output tells of a write to a pipe that a reader of this line has closed. */
export const brokePipe = ({ programs, text }: ShellLine): boolean =>
  programs.some(stopsEarly) && BROKEN_PIPE.test(text);

/** Whether the reader may have left input unread. `head` has read it all if it printed less than it may. */
export function leftUnread(shellLine: ShellLine, reader: Program): boolean {
  if (!stopsEarly(reader)) return false;
  if (reader.name !== "head" || reader.command.exit === "substitution" || shellLine.downstream(reader).length > 0)
    return true;
  if (reader.command.redirects.some(({ operator }) => operator.includes(">") && operator !== ">&")) return true;
  const { text } = sectionOf(shellLine, reader);
  if (text === "") return false;
  const options = reader.args.join(" ");
  // A character may take four bytes, and only the ends of a long output are in the text.
  const printed = /-c|--bytes/.test(options) ? text.length * 4 : text.replace(/\n$/, "").split("\n").length;
  return printed >= Number(/\d+/.exec(options)?.[0] ?? 10) || shellLine.run.output.length > 2 * shellLine.text.length;
}

/** Shells and the system's utilities die of SIGPIPE, so any other code is their own. */
const diesOfSignal = ({ name, kind }: Program): boolean =>
  programKind(name) === "shell" ||
  name.endsWith(".sh") ||
  name === "git" ||
  ((kind === "utility" || programKind(name) === "viewer") && !/^(?:curl|wget|json\.tool|yq|csv\w+|https?)$/.test(name));

/** A script whose errors are in sight would have told of the broken pipe. `node --test` ends without a word. */
const wouldHaveSaidSo = ({ name, verb, args, command }: Program): boolean =>
  programKind(name) === "interpreter" &&
  /\.\w+$/.test(verb) &&
  !args.includes("--test") &&
  command.redirects.length === 0;

/** Whether the next stage may have stopped reading: of its own accord, or because its own reader did. */
function lostItsReader(shellLine: ShellLine, writer: Program): boolean {
  const [reader, ...later] = shellLine.downstream(writer);
  if (!reader || leftUnread(shellLine, reader)) return reader !== undefined;
  const cut = shellLine.run.statuses?.some(
    ({ command, exitCode }) => command === reader.command.text && exitCode !== 0,
  );
  return (cut ?? false) && later.some((stage) => leftUnread(shellLine, stage));
}

/** Whether a command ended with this code only because its reader had had enough. Its own outcome is then unknown. */
export function closedPipe(shellLine: ShellLine, writer: Program, code: number): "yes" | "maybe" | "no" {
  const piped = writer.command.place.scope !== undefined;
  if (piped && CODES_OF_A_CLOSED_PIPE.has(code)) return "yes";
  if (!piped || !(CODES_OF_A_WRITE_ERROR.has(code) || (code === 2 && writer.name.endsWith("make")))) return "no";
  if (brokePipe(sectionOf(shellLine, writer))) return "yes";
  if (!lostItsReader(shellLine, writer)) return "no";
  if (code === 23 || code === 125) return "yes";
  // With a nonzero code beside it, a message in the program's name or an error as its first words is proof enough.
  const first = lineAt(sectionOf(shellLine, writer).text, 0);
  const complains = first.startsWith(`${writer.name}: `) || ERROR_WORDS.test(first);
  return complains || diesOfSignal(writer) || wouldHaveSaidSo(writer) ? "no" : "maybe";
}
