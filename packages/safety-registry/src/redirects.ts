import type { Redirect, SimpleCommand } from "@toolsense/shell-parse";
import { type Arg, resolveWord, withSlashes } from "./line/arguments.ts";
import { isOnWindows, type Line } from "./line/line.ts";
import { isTemporary, pathsOf } from "./line/paths.ts";
import type { PathRef } from "./types.ts";

const SINK = /^\/dev\/(?:null|stdout|stderr|tty|fd\/[12])$/;
const DISK = /^\/dev\/(?:[shv]d[a-z]|xvd|nvme|mmcblk|r?disk|mapper\/|md\d|dm-|loop\d|mem$|a?da\d)/;

/** Whether writing there keeps nothing. */
export const isSink = (arg: Arg): boolean => arg.exact && SINK.test(arg.value);

export const isDisk = ({ path }: PathRef): boolean => DISK.test(path);

/** Whether the command is one of the ways to say "nothing", whose only use before `>` is to empty a file. */
function printsNothing({ program, name, args }: SimpleCommand): boolean {
  if (!program || name === ":" || name === "true" || name === "false") return true;
  if (name === "echo") return args.every(({ value }) => value === "" || /^-[ne]+$/.test(value));
  if (name === "Write-Output") return args.length === 1 && /^(?:\$null)?$/i.test(args[0]?.value ?? "");
  if (name === "printf") return args.length === 1 && args[0]?.value === "";
  return name === "cat" && args.length === 1 && args[0]?.value === "/dev/null";
}

const FILTERS = /^g?(?:cat|sort|uniq|sed|awk|[ef]?grep|head|tail|cut|tac|jq|yq|iconv|nl|rev|fmt|column)$/;

/** `sort a > a`: the shell empties the file before the program reads it. */
const readsFrom = ({ name, args }: SimpleCommand, file: Arg): boolean =>
  file.exact && FILTERS.test(name) && args.at(-1)?.value === file.value;

const truncates = ({ operator, fd }: Redirect): boolean =>
  (operator === ">" || operator === ">|" || operator === "&>") && (fd ?? 1) === 1;

/** `2>&1` and `>/dev/null`. */
export const isUsual = ({ operator, target }: Redirect): boolean =>
  target.literal && (operator === ">&" ? target.value === "1" : operator === ">" && target.value === "/dev/null");

export interface Opened {
  writes: PathRef[];
  emptied: PathRef[];
  doubt: string | undefined;
}

/** The files that a command's redirects write. */
export function judgeRedirects(command: SimpleCommand, line: Line): Opened {
  const opened: Opened = { writes: [], emptied: [], doubt: undefined };
  for (const redirect of command.redirects) {
    const { operator, target, fd, place } = redirect;
    if (operator.startsWith("<<") || isUsual(redirect)) continue;
    if (operator.startsWith("<") && (fd === 1 || fd === 2)) opened.doubt = "a file is opened in place of the output";
    if (target.pieces?.length === 1 && target.pieces[0]?.kind === "pipe") continue;
    for (const arg of resolveWord(target, line)) {
      if (operator === "<" || operator === "<&") {
        if (/^\/dev\/(?:tcp|udp)\//.test(arg.prefix)) opened.doubt = "a redirect opens a network connection";
        continue;
      }
      if (operator === ">&" && arg.exact && /^(?:\d+-?|-)$/.test(arg.value)) {
        if (!/^[12]?-?$/.test(arg.value) && (fd ?? 1) <= 2 && readsDescriptor(arg.value, line)) {
          opened.doubt = "output goes to a descriptor that a file was opened on";
        }
        continue;
      }
      if (isSink(arg)) continue;
      const paths = pathsOf(isOnWindows(command, line) ? withSlashes(arg) : arg, { place, wrappers: [] }, line);
      const moved = command.wrappers.some(({ script }) => script) && pathsOf(arg, command, line)[0]?.kind === "unknown";
      for (const path of paths) opened.writes.push(moved ? { ...path, kind: "unknown" } : path);
      const own = place.step < command.place.step && command.text.includes(">");
      if (own && truncates(redirect) && (printsNothing(command) || readsFrom(command, arg)) && !isTemporary(arg)) {
        opened.emptied = opened.emptied.concat(opened.writes.slice(-paths.length));
      }
    }
  }
  return opened;
}

const readsDescriptor = (fd: string, line: Line): boolean =>
  !line.spend(line.script.commands.length) ||
  line.script.commands.some(({ redirects }) =>
    redirects.some((other) => other.operator === "<" && (other.fd ?? 0) === Number.parseInt(fd, 10)),
  );
