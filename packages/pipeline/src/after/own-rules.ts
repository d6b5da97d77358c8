// The user's say: `rules` add findings, and `ignore` takes them away.
import type { Finding } from "@toolsense/envelope-types";
import { quote, type ShellRun } from "@toolsense/quality-infer";
import { parseShell, programKind, type SimpleCommand } from "@toolsense/shell-parse";
import { lazily } from "@toolsense/support/lazy";
import { oneLine, stripEscapes } from "@toolsense/support/text";
import { shellOf, subjectOf } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";
import type { FailureRule, IgnoreRule } from "../config/types.ts";

/** For all the patterns of one call together. */
const MATCH_TIMEOUT_MS = 500;

/** `*` is any text, spaces and slashes too. It never backtracks, so no glob is slow. */
function matchesGlob(glob: string, text: string): boolean {
  const [first = "", ...rest] = glob.split("*");
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first)) return glob === text;
  let at = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** A command matches as written, or as its words without quotes, redirects and wrappers such as `timeout`. */
function matchesCommand(glob: string, { text, name, program, args }: SimpleCommand): boolean {
  const words = args.map(({ value }) => ` ${value}`).join("");
  return [text, `${program?.value ?? ""}${words}`, `${name}${words}`].some((form) => matchesGlob(glob, form));
}

/**
 * Each command that the finding names must match, so that no other failure is silenced with it.
 * A finding that names none may be about any program of the line.
 */
function isAbout(glob: string, call: ToolCall, { message, command }: Pick<Finding, "message" | "command">): boolean {
  const shell = shellOf(call);
  if (!shell) return matchesGlob(glob, subjectOf(call));
  const { commands } = parseShell(shell.command, shell);
  const labels = command ? [command] : (message.replace(/: ".*"/, "").match(/(?<=(?:^| )`)[^`]+(?=`)/g) ?? []);
  const named = labels.map((label) => commands.filter(({ text }) => text.includes(label))).filter((found) => found[0]);
  const programs = commands.filter(({ name }) => !/^(?:viewer|utility)$/.test(programKind(name) ?? ""));
  const suspects = named[0] ? named : [commands, ...programs.map((each) => [each])];
  return suspects.every((found) => found.some((each) => matchesCommand(glob, each)));
}

export const isIgnored = (
  rules: readonly IgnoreRule[],
  call: ToolCall,
  finding: Pick<Finding, "code" | "message" | "command">,
): boolean =>
  rules.some(
    ({ code, tool, command }) =>
      // Where the shell cannot be asked, a hidden failure may show only as an error in the output.
      (code === finding.code || (code === "masked-failure" && finding.code === "error-output")) &&
      (tool === undefined || matchesGlob(tool, call.tool)) &&
      (command === undefined || isAbout(command, call, finding)),
  );

/** Finds the failures that the user's `rules` describe. */
export class FailureRules {
  readonly #rules: Set<FailureRule>;
  readonly #tell: (message: string) => void;

  constructor(rules: readonly FailureRule[], tell: (message: string) => void) {
    this.#rules = new Set(rules);
    this.#tell = tell;
  }

  async check(run: ShellRun, clean: (text: string) => Promise<string>): Promise<Finding | undefined> {
    if (this.#rules.size === 0 || run.exitCode !== 0) return undefined;
    const applying = [...this.#rules].flatMap((rule) => {
      // `*sync.sh*` is not meant for `cat sync.sh`, which prints the very words that the rule looks for.
      const isMeant = ({ name }: SimpleCommand) => programKind(name) !== "viewer" || !/^\*./.test(rule.command);
      const command = run.script?.commands.find((each) => isMeant(each) && matchesCommand(rule.command, each));
      return command ? [{ rule, command }] : [];
    });
    if (applying.length === 0) return undefined;
    const lines = stripEscapes(run.output).split(/\r\n|\r|\n/);
    let current = applying[0];
    const search = (): string | undefined => {
      for (current of applying) {
        const pattern = new RegExp(current.rule.failsWhen);
        const line = lines.find((each) => pattern.test(each));
        if (line !== undefined) return line;
      }
      return undefined;
    };
    // A time limit on a script is the one way to stop a regular expression.
    const { runInNewContext } = await lazily(() => import("node:vm"));
    let line: string | undefined;
    try {
      line = runInNewContext("search()", { search }, { timeout: MATCH_TIMEOUT_MS });
    } catch {
      if (current) this.#rules.delete(current.rule);
      this.#tell(
        `The rule for "${oneLine(current?.rule.command ?? "", 80)}" is off for this session: its failsWhen took too long.`,
      );
    }
    if (line === undefined) return undefined;
    const evidence = quote(await clean(line));
    const command = quote(await clean(current?.command.text ?? ""), 80);
    return {
      code: "masked-failure",
      severity: "error",
      message: `\`${command}\` failed, by a rule in the configuration: "${evidence}"`,
      suggestion: "Do not report success. Fix the failure, or say that it failed.",
      evidence,
    };
  }
}
