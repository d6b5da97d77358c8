import { programName, type SimpleCommand, wordList } from "@toolsense/shell-parse";
import { formOf } from "./form.ts";
import { judge } from "./judge.ts";
import { type Arg, argumentsOf, exactArg, resolveWord } from "./line/arguments.ts";
import { contentOf } from "./line/input.ts";
import { isOnWindows, type Line, type Surroundings } from "./line/line.ts";
import { isTemporary, pathsOf } from "./line/paths.ts";
import { functionCall } from "./line/scopes.ts";
import { programNamed } from "./prepared-rule.ts";
import { installedName } from "./program.ts";
import { isDisk, isSink, isUsual, judgeRedirects } from "./redirects.ts";
import { spelledInRules } from "./rules/index.ts";
import { shell } from "./rules/shell.ts";
import { outputAsScript, programScript, withScripts } from "./scripts.ts";
import type { ClassifiedPart, PathRef, Script } from "./types.ts";
import { judgeUnknown } from "./unknown-program.ts";
import { matchUserRules, type UserRules, type UserVerdict } from "./user-rules.ts";
import { brief, code, listed, NONE, type Verdict, verdict } from "./verdict.ts";
import { judgeWrappers } from "./wrappers.ts";

export interface Settings extends Surroundings {
  rules: UserRules | undefined;
  builtIn: boolean;
  /** How many runners, such as `ssh`, the line is inside. */
  depth: number;
  allowance?: Line["allowance"];
}

const LEVELS = { read: "READ", write: "WRITE", destroy: "WRITE", run: null } as const;

/** Judges one simple command: its program, then its wrappers and redirects. */
export function classifyPart(command: SimpleCommand, line: Line, settings: Settings): ClassifiedPart {
  const { text } = command;
  const own = judgeProgram(command, line, settings);
  if (!own)
    return { text, level: null, destructive: false, reason: "no rule is registered", writes: [], form: undefined };
  if (own.scripts) line.scripts = (line.scripts ?? new Map()).set(command, own.scripts);
  const around = command.wrappers.length > 0 ? judgeWrappers(command, line) : undefined;
  const opened = command.redirects.every(isUsual) ? undefined : judgeRedirects(command, line);
  const part: ClassifiedPart = {
    text,
    level: LEVELS[own.effect],
    destructive: own.effect === "destroy",
    reason: own.reason,
    writes: [],
    form: undefined,
  };
  if (own.writes.length > 0 || own.loses) addPaths(part, own, command, line);
  const doubt = around?.doubt ?? opened?.doubt;
  if (doubt && part.level === "READ") Object.assign(part, { level: null, reason: doubt });
  const outputs = around?.writes.length ? [...around.writes, ...(opened?.writes ?? NONE)] : (opened?.writes ?? NONE);
  if (outputs.length > 0) addOutputs(part, outputs, opened?.emptied ?? NONE);
  const disk = part.writes.length > 0 ? part.writes.find(isDisk) : undefined;
  if (disk) {
    Object.assign(part, { destructive: true, reason: `overwrites the device ${brief(disk.path)}` });
    delete part.loses;
  }
  if (doubt && command.wrappers.some(({ script }) => script)) return part;
  part.form = formOf(command, line, part.destructive ? undefined : own.form, part.destructive, outputs);
  return part;
}

/** To these a star is a wildcard even in quotes or in a variable. */
const expandsWildcards = wordList("Remove-Item Clear-Content Move-Item del erase rimraf del-cli");

function addPaths(part: ClassifiedPart, own: Verdict, command: SimpleCommand, line: Line): void {
  const resolve = (args: Arg[]): PathRef[] => {
    const paths: PathRef[] = [];
    for (const arg of args) for (const path of pathsOf(arg, command, line, own.folders)) paths.push(path);
    if (!expandsWildcards(command.name)) return paths;
    return paths.map((ref) => (ref.kind === "literal" && /[*?]/.test(ref.path) ? { ...ref, kind: "glob" } : ref));
  };
  part.writes = resolve(own.writes.filter((arg) => !isSink(arg)));
  if (!own.loses) return;
  const lost = own.loses.filter((arg) => !isTemporary(arg));
  if (lost.length === 0) part.destructive = false;
  else if (!command.wrappers.some(({ name }) => name.endsWith("xargs") || name === "find")) part.loses = resolve(lost);
}

function addOutputs(part: ClassifiedPart, outputs: PathRef[], emptied: PathRef[]): void {
  const names = (paths: PathRef[]): string => listed(paths.map(({ path }) => ({ value: path })));
  if (part.level !== "WRITE") part.reason = `its output is written to ${names(outputs)}`;
  part.level = "WRITE";
  part.writes = part.writes.concat(outputs);
  if (emptied.length === 0) return;
  Object.assign(part, {
    destructive: true,
    loses: emptied,
    reason: `\`>\` empties ${names(emptied)}, and nothing takes its place`,
  });
}

/** The parser gives these their meaning, which it cannot do when a variable names them. */
const needsLiteralName = (name: string): boolean =>
  name.endsWith("find") || Object.keys(shell).some((names) => names.split(" ").includes(name));

/** The program as rules know it, where Windows has several ways to write it. One with a folder keeps that. */
function ruleName(written: string, command: SimpleCommand, line: Line): string {
  if (!isOnWindows(command, line)) return written.endsWith(".exe") ? written.slice(0, -4) : written;
  const hasFolder = /[/\\]/.test(written) && !/^Microsoft\.PowerShell\.\w+\\[\w-]+$/i.test(written);
  const name = spelledInRules(command.name || programName(written));
  return hasFolder ? written.replaceAll("\\", "/").replace(/[^/]*$/, () => name) : name;
}

/** The text that runs when the program is a known file, or the output of `$(…)`. */
function programAsScript(resolved: Arg | undefined, command: SimpleCommand, line: Line): Script[] {
  const { value = "", pieces } = command.program ?? {};
  if (pieces?.length === 1 && pieces[0]?.kind === "output" && !isOnWindows(command, line))
    return [outputAsScript(value)];
  const file = resolved ?? exactArg(value);
  const text = /[/\\]|\.(?:bat|cmd)$/i.test(file.value) ? contentOf(file, command, line) : undefined;
  return text ? [programScript(file.value, text)] : NONE;
}

function judgeProgram(command: SimpleCommand, line: Line, { rules, builtIn }: Settings): Verdict | undefined {
  const { program } = command;
  if (!program) return builtIn ? verdict("read", "runs no program") : undefined;
  const call = line.script.bindings.length > 0 ? functionCall(command, line) : undefined;
  if (!call && !rules && program.literal && program.value === command.name) {
    // The usual case, kept short: a plain name and no rules of the user's.
    const known = programNamed(command.name);
    if (known) return known.anyArguments ? known.reads : judge(known, argumentsOf(command, line), command, line);
  }
  if (call === "certain")
    return verdict("read", `calls the function ${code(program.value)}, whose commands are judged one by one`);
  const words = program.literal ? NONE : resolveWord(program, line);
  const written = ruleName(words[0]?.value ?? program.value, command, line);
  const known = program.literal || words[0]?.exact === true;
  const installed = known ? installedName(written) : undefined;
  const name = installed ?? written.slice(written.lastIndexOf("/") + 1);
  const rule = builtIn ? programNamed(name) : undefined;
  const trusted = installed !== undefined && !call && (name === command.name || !rule || !needsLiteralName(name));
  if (rule?.anyArguments && trusted && !rules) return rule.reads;

  const args =
    !rule && !rules
      ? NONE
      : words.length > 1
        ? words.slice(1).concat(argumentsOf(command, line))
        : argumentsOf(command, line);
  let found = rule && judge(rule, args, command, line);
  if (found?.effect === "destroy" && !trusted) found.loses = undefined;
  else if (builtIn && (!trusted || !found)) {
    const unknown = trusted
      ? `${code(name)} is not a known program`
      : `runs ${code(written)}, which could be any program`;
    if (call) found = verdict("run", `${code(name)} may be a function of this line, or call itself`);
    else {
      const own = found
        ? { ...verdict("run", unknown), scripts: found.scripts }
        : judgeUnknown(written, command.args, unknown);
      found = own.effect === "destroy" ? own : withScripts(own, programAsScript(words[0], command, line));
    }
  }
  if (!rules || call) return found;
  const fixed = known || program.pieces?.every(({ kind }) => kind === "home" || kind === "text");
  const user = fixed ? matchUserRules(rules, installed ?? written, args) : undefined;
  if (user) return overrule(found, user);
  const byName = installed ? undefined : matchUserRules(rules, name, args);
  return byName?.level === "WRITE" ? overrule(found, byName) : found;
}

/** A user's pattern beats the built-in rules. A default does not excuse what they know to write, nor hide a loss. */
function overrule(found: Verdict | undefined, user: UserVerdict): Verdict {
  if (found && found.effect !== "run" && user.by !== "pattern") {
    if (user.by === "default" || found.effect !== "read") return found;
  }
  if (user.level === "READ") return verdict("read", user.reason);
  if (found?.effect === "destroy") return found;
  const effect = user.level === "WRITE" ? "write" : "run";
  return { ...(found ?? verdict(effect, "")), effect, reason: user.reason, form: undefined };
}
