import {
  type Invocation,
  programKind,
  programName,
  runsElsewhere,
  runsInlineCode,
  showsStoredText,
} from "@toolsense/shell-parse";
import { familyOf } from "../signatures/index.ts";

/**
 * What a command's output is.
 * - `utility`: its own short messages, or nothing.
 * - `viewer`: someone else's text, such as a file, a log or a page. Errors in it are no evidence.
 * - `client`: answers and errors of a service or a repository (git, gh, aws).
 * - `tool`: the report of a compiler, linter or test runner, whose exit code can be trusted.
 * - `task`: that of a task runner or a script, which may go on after one of its steps has failed.
 * - `inline`: that of code written in the command itself.
 * - `unknown`: that of any other program.
 */
export type Kind = "utility" | "viewer" | "client" | "tool" | "task" | "inline" | "unknown";

function clientKind(invocation: Invocation): Kind {
  if (!runsElsewhere(invocation)) return "client";
  const words = invocation.args.flatMap((arg) => arg.split(/\s+/, 20));
  return words.some((word) => programKind(word) === "viewer" || word === "logs") ? "viewer" : "unknown";
}

const asksVersion = ({ args }: Invocation): boolean => args.length === 1 && /^(?:--?)?version$/.test(args[0] ?? "");

/** `local` says that the program was named by a relative path. */
export function kindOf(invocation: Invocation, local: boolean): Kind {
  const { name, args, subcommand } = invocation;
  const program = programKind(name);
  if (showsStoredText(invocation)) return "viewer";
  // `bin/test` is a project's script, and not the shell's `test`.
  if (local && name === "test") return "task";
  if (program === "utility" && familyOf(name)) return "tool";
  if (program === "client") return clientKind(invocation);
  if (program === "utility" || (asksVersion(invocation) && program !== "task-runner")) return "utility";
  if (/^(?:bun test|deno (?:test|check|lint|fmt))$/.test(`${name} ${subcommand}`)) return "tool";
  if (program === "task-runner") return runsInlineCode(invocation) ? "inline" : "task";
  if (familyOf(name.replace(/-\d+$/, "")))
    return subcommand === "run" && /^(?:go|cargo|dotnet)$/.test(name) ? "task" : "tool";
  if (args.some((arg) => /^[^-].*\.(?:log|jsonl)$/.test(arg.slice(-200)))) return "viewer";
  if (program) return args.includes("--test") ? "tool" : runsInlineCode(invocation) ? "inline" : "task";
  return /\.(?:sh|bash|py|rb|[cm]?[jt]s|php|pl|ps1)$/.test(name) || (local && /test|spec|check|build/.test(name))
    ? "task"
    : "unknown";
}

/** The shell line that a command has another machine or a container run. */
export function remoteLine(invocation: Invocation): string | undefined {
  const { name, args } = invocation;
  if (!runsElsewhere(invocation)) return undefined;
  const shell = args.findIndex(
    (arg, at) => programKind(programName(arg)) === "shell" && /^-\w*c$/.test(args[at + 1] ?? ""),
  );
  if (shell >= 0) return args[shell + 2];
  return name === "ssh" && /\s/.test(args.at(-1) ?? "") && args.at(-2) !== "-o" ? args.at(-1) : undefined;
}

/** PowerShell's filters under the names of their POSIX counterparts, so that one set of rules knows what a pipe drops. */
export function asPosixFilter({ name, args }: Invocation): Pick<Invocation, "name" | "args"> | undefined {
  const after = (option: RegExp): string[] => args.filter((_, at) => option.test(args[at - 1] ?? ""));
  if (name === "Select-String" || name === "Where-Object")
    return {
      name: "grep",
      args: args.map((arg) => (/^-NotMatch$/i.test(arg) ? "-v" : arg)).filter((arg) => !/^-\w\w/.test(arg)),
    };
  if (name === "Tee-Object" || name === "Out-File") return { name: "tee", args };
  if (name !== "Select-Object") return undefined;
  const [first, last] = [after(/^-f/i), after(/^-l/i)];
  return first.length > 0 ? { name: "head", args: first } : last.length > 0 ? { name: "tail", args: last } : undefined;
}
