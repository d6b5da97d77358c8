import { wordList } from "@toolsense/shell-parse";
import { lazy } from "@toolsense/support/values";
import type { Line } from "./lines.ts";
import type { Report } from "./report.ts";
import type { CommandRun } from "./types.ts";

interface Form {
  /** Its first group is the name, unless `name` gives it. */
  pattern: RegExp;
  name?: string;
  speaker?: string;
  /** Rules out the other things that the same words are said of. */
  confirm?(name: string, line: Line, run: CommandRun): boolean;
}

/** Python raises the same error for a missing file, and for a child's missing working directory. */
function fromSubprocess(name: string, line: Line, { command }: CommandRun): boolean {
  const traceback = line.before().slice(Math.max(0, line.before().lastIndexOf("Traceback (most")));
  const quoted = [`'${name}'`, `"${name}"`];
  if (quoted.some((word) => `${traceback}\n${command}`.replaceAll("cwd = ", "cwd=").includes(`cwd=${word}`)))
    return false;
  if (/_execute_child|child_exception_type|_execvpe|posix_spawn/.test(traceback.slice(-600))) return true;
  return command.includes("subprocess") && quoted.some((word) => command.includes(`([${word}`));
}

/** Node says of a missing working directory what it says of a missing program. These programs are never the cause. */
const alwaysThere = wordList("sh ls cat echo pwd env true");

const forms = lazy((): Form[] => [
  { pattern: /^FileNotFoundError: \[Errno 2\] [^:]+: b?'([^']+)'(?:: '[^']+')?$/, confirm: fromSubprocess },
  {
    pattern: /^(?:<ref \*\d> )?(?:[\w .[\]-]{1,60}: ){0,2}spawn(?:Sync)? (\S+) ENOENT$/,
    confirm: (name) => !alwaysThere(name),
  },
  { pattern: /Command failed with ENOENT: (\S+)/, confirm: (name) => !alwaysThere(name) },
  { pattern: /NotFound: Failed to spawn '([^']+)': entity not found$/ },
  { pattern: /^couldn't execute "([^"]+)": no such file or directory$/ },
  { pattern: /An error occurred trying to start process '([^']+)' with working directory '[^']*'\. No such file/ },
  // rake gives only the status, and the first word of the line that it ran.
  {
    pattern: /^Command failed with status \(127\): \[([^\s\]]+?)(?:\.{3})?[ \]]/,
    confirm: (_, line) => !/not found$/m.test(line.before()),
  },
  {
    pattern: /^Could not find \w+ using the following names: ([^\s,]+)/,
    confirm: (_, line) => /\(find_program\):\s*$/.test(line.before()),
  },
  { pattern: /: ERROR: Program '([^']+)' not found or not executable$/ },
  { pattern: /^xcrun: error: unable to find utility "([^"]+)", not a developer tool or in PATH$/ },
  { pattern: /^error: '(cargo-[\w-]+)' is not installed for the toolchain / },
  { pattern: /(?:^|exec: )\\?"([^"\\]+)\\?": executable file not found in (?:\$PATH|%PATH%)(?:: unknown)?\.?$/ },
  { pattern: /crun: executable file `([^`]+)` not found in \$PATH/ },
  {
    pattern: /(?:^|: )Cannot run program "([^"]+)"(?: \(in directory "[^"]*"\))?: (?:error=2|Exec failed, error: 2)\b/,
  },
  {
    pattern: /:in [`'](?:\w+[#.])?(?:`|system|spawn|exec|popen)': No such file or directory - (\S+) \(Errno::ENOENT\)$/,
  },
  { pattern: /^Can't exec "([^"]+)": No such file or directory at / },
  { pattern: /^error: command '([^']+)' failed: No such file or directory$/ },
  { pattern: /^error: cannot (?:run|spawn) (\S+): No such file or directory$/, speaker: "git" },
  { pattern: /^unable to execute '([^']+)': No such file or directory$/ },
  { pattern: /^tar(?: \(child\))?: (\S+): Cannot exec: No such file or directory$/, speaker: "tar" },
  { pattern: /^error: linker `([^`]+)` not found$/ },
  { pattern: /^error: Failed to spawn: `([^`]+)`$/, confirm: (_, line) => line.after().includes("(os error 2)") },
  { pattern: /^Executable `([^`]+)` not found$/ },
  { pattern: /^Command '([^']+)' not found, (?:but can be installed|did you mean)/ },
  // pnpm says this of a missing script too.
  {
    pattern: /^ERR_PNPM_\w+\s+Command "([^"]+)" not found$/,
    confirm: (name, _, run) => run.command.includes(`exec ${name}`),
  },
  { pattern: /^Python was not found; run without arguments to install/, name: "python" },
  { pattern: /^The operation couldn.t be completed\. Unable to locate a Java Runtime/, name: "java" },
]);

/** What a language runtime or a build tool reports missing in `text`, which is a reading of `line`. */
export function programReport(text: string, run: CommandRun, line: Line): Report | undefined {
  for (const form of forms()) {
    const match = form.pattern.exec(text);
    const name = match && (form.name ?? match[1] ?? match[2]);
    if (!name || form.confirm?.(name, line, run) === false) continue;
    const inContainer = /OCI runtime|container process|crun: /.test(text);
    return { name, ...(form.speaker && { speaker: form.speaker }), ...(inContainer && { where: "container" }) };
  }
  return undefined;
}
