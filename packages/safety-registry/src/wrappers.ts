import type { SimpleCommand, Wrapper } from "@toolsense/shell-parse";
import { type Arg, exactArg, resolveWord } from "./line/arguments.ts";
import type { Line } from "./line/line.ts";
import { pathsOf } from "./line/paths.ts";
import { installedName } from "./program.ts";
import type { PathRef } from "./types.ts";
import { code } from "./verdict.ts";

const NEVER_READ: Record<string, string> = {
  sudo: "runs as another user",
  doas: "runs as another user",
  su: "runs as another user",
  flock: "creates its lock file",
  setsid: "leaves a process running",
};

/** Bash syntax that a POSIX shell or zsh reads differently: `[[ a > b ]]` writes b under dash. */
const POSIX_DIFFERS = /\[\[|(?<!\$)\(\(|\$'|&>|\$\[/;
const ZSH_DIFFERS = /[^\s$<(]\(|\$\{[^\w#]|\$[~=^]|path=|>[!&]\s*[^\d\s-]|(?:^|[;&|(\n])\s*\d?</;
/** These take their input from the here-document that the shell is still reading. */
const EATS_SCRIPT = /\b(?:read|mapfile|readarray|head|dd|line)\b/;

/** cmd expands `%` and `!` before it parses, and the quotes that reach it depend on who calls it. */
const CMD_UNCLEAR = /[%!^]|^(?=.*")(?=.*[&|<>])/s;

function doubtAboutWindows({ name, args, script }: Wrapper): string | undefined {
  if (args.some(({ literal }) => !literal)) return `an argument of \`${name}\` is only known when it runs`;
  if (name === "wsl" && args.some(({ value }) => /^(?:-u|--user)$/.test(value))) return "`wsl` runs as another user";
  const unclear = name === "cmd" && CMD_UNCLEAR.test(script?.value ?? "");
  return unclear ? "`cmd` may read this text differently" : undefined;
}

function doubtAbout(wrapper: Wrapper, command: SimpleCommand, line: Line): string | undefined {
  const { name, program, args, script } = wrapper;
  if (!program.literal || !installedName(program.value) || program.value.includes("\\"))
    return `runs ${code(program.value)}, which could be any program`;
  if (wrapper.dialect || name === "wsl") return doubtAboutWindows(wrapper);
  if (NEVER_READ[name]) return `\`${name}\` ${NEVER_READ[name]}`;
  if (name === "find" || !line.spend(args.length + 8 * command.assignments.length + (script?.value.length ?? 0) / 64))
    return undefined;
  const has = (flag: RegExp): boolean => args.some(({ value }) => flag.test(value));
  if (name === "nohup" && !command.redirects.some(({ operator, fd }) => operator.includes(">") && (fd ?? 1) === 1)) {
    return "`nohup` may write nohup.out";
  }
  if ((name.endsWith("env") && has(/^-[^-]*P/)) || (name === "exec" && args.length > 0)) {
    return `an option of \`${name}\` changes which program runs`;
  }
  if (script && name !== "eval" && name !== "trap") {
    if (has(/^-[^-]*i/)) return `an interactive \`${name}\` runs start-up files and writes its history`;
    if (name !== "bash" && (name === "zsh" ? ZSH_DIFFERS : POSIX_DIFFERS).test(script.value)) {
      return `\`${name}\` may read this text differently from bash`;
    }
    if (name === "watch" || has(/^-[^-]*c/)) {
      if (has(/^(?:allexport|keyword|history|histexpand)$/))
        return `an option of \`${name}\` changes what the text means`;
      if (name !== "watch") return undefined;
    } else if (EATS_SCRIPT.test(script.value) && /['"#\\]|<</.test(script.value)) {
      return `the text that \`${name}\` runs may read part of itself`;
    }
  }
  const open = args.flatMap((word) => resolveWord(word, line)).find((arg) => arg.flaggy || arg.many);
  const shifted = args.some((word) => !word.literal && resolveWord(word, line).length !== 1);
  if (open || shifted) return `an argument of \`${name}\` is only known when it runs`;
  if (!name.endsWith("env")) return undefined;
  const splits = (values: Arg[]): boolean => values.length > 1 || values.some((arg) => arg.wild);
  const split = command.assignments.some(({ value }) => splits(resolveWord(value, line)));
  return split ? "a value given to `env` could split into a command" : undefined;
}

/** The file of `time -o FILE`. */
function timeOutput({ name, args }: Wrapper): string | undefined {
  if (!name.endsWith("time")) return undefined;
  for (const [index, { value }] of args.entries()) {
    const attached = /^(?:-[pvaqlh]*o|--output=?)(.*)$/s.exec(value)?.[1];
    if (attached !== undefined) return attached || args[index + 1]?.value;
  }
  return undefined;
}

/** What the wrappers around a command add to it. */
export function judgeWrappers(command: SimpleCommand, line: Line): { doubt: string | undefined; writes: PathRef[] } {
  let doubt: string | undefined;
  const writes: PathRef[] = [];
  for (const wrapper of command.wrappers) {
    doubt ??= doubtAbout(wrapper, command, line);
    const file = timeOutput(wrapper);
    if (file === undefined || file === "/dev/null") continue;
    const literal = wrapper.args.every((word) => word.literal);
    writes.push(...(literal ? pathsOf(exactArg(file), command, line) : [{ path: file, kind: "unknown" as const }]));
  }
  return { doubt, writes };
}
