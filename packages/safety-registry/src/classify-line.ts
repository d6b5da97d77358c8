import { changesFolder, type Dialect, parseShell, type SimpleCommand } from "@toolsense/shell-parse";
import { classifyPart, type Settings } from "./classify-part.ts";
import { riskOf } from "./environment.ts";
import { Line } from "./line/line.ts";
import { folderOf } from "./line/paths.ts";
import { isNumeric } from "./line/values.ts";
import type { Classification, ClassifiedPart } from "./types.ts";
import { code } from "./verdict.ts";

/** How many runners and scripts deep (`ssh host docker exec …`) a destructive command is looked for. */
const MAX_INNER_DEPTH = 3;
/** How many characters of such inner text are looked at in all, and in one piece. A short one counts as `MIN_COST`. */
const MAX_INNER_TOTAL = 262_144;
const MAX_INNER_LENGTH = 65_536;
const MIN_COST = 2_048;

const unknownPart = (text: string, reason: string): ClassifiedPart => ({
  text,
  level: null,
  destructive: false,
  reason,
  writes: [],
  form: undefined,
});

/** The parts of a text that the line runs in turn. */
function partsOf(text: string, dialect: Dialect | undefined, line: Line, settings: Settings): ClassifiedPart[] {
  line.allowance ??= settings.allowance ?? { left: MAX_INNER_TOTAL };
  const { allowance } = line;
  if (settings.depth >= MAX_INNER_DEPTH || allowance.left <= 0) return [];
  const seen = text.slice(0, MAX_INNER_LENGTH);
  allowance.left -= Math.max(seen.length, MIN_COST);
  return classifyLine(seen, { ...settings, builtIn: true, depth: settings.depth + 1, allowance }, dialect).parts;
}

export function classifyLine(source: string, settings: Settings, dialect?: Dialect): Classification {
  const script = parseShell(source, dialect && { dialect });
  const line: Line = new Line(script, settings, (text, innerDialect, excused) => {
    const found = partsOf(text, innerDialect, line, { ...settings, rules: undefined, readBranches: undefined });
    return found.find((part) => part.destructive && !excused?.(part))?.reason;
  });
  const { commands } = script;
  let parts = new Array<ClassifiedPart>(commands.length);
  for (let index = 0; index < commands.length; index++) {
    const command = commands[index] as SimpleCommand;
    parts[index] = Object.defineProperty(classifyPart(command, line, settings), "command", { value: command });
  }
  if (script.bindings.length > 0 || script.arithmetic.length > 0) checkVariables(line, parts);
  if (line.scripts) parts = parts.flatMap((part) => [part, ...scriptParts(part, line, settings)]);
  const problem = script.problems.length > 0 ? script.problems[0] : line.overspent();
  if (problem === undefined) return summarise(parts, settings.builtIn ? "READ" : null);
  for (const part of parts) {
    part.form = undefined;
    if (part.loses) delete part.loses;
  }
  parts.push(unknownPart(script.source, problem));
  const summary = summarise(parts, null);
  return { ...summary, level: null, reason: problem, part: summary.destructive ? summary.part : "" };
}

/** If what a part runs causes a loss: the commands in it that bear on which files are lost. */
function scriptParts({ command, text }: ClassifiedPart, line: Line, settings: Settings): ClassifiedPart[] {
  const scripts = command && line.scripts?.get(command);
  if (!scripts) return [];
  return scripts.flatMap(({ name, text: source, language }) => {
    const inner = partsOf(source, language === "powershell" ? language : undefined, line, {
      ...settings,
      start: folderOf(command, line),
    });
    if (!inner.some(({ destructive }) => destructive)) return [];
    const kept = inner.filter((part) => part.command && (part.level === "WRITE" || changesFolder(part.command)));
    for (const part of kept) {
      // Commands that stand for code were never written, so the part quotes the command that runs it.
      if (language === "commands for code" || !name) part.text = text;
      if (language === "commands for code") part.reason = part.reason.replace(/^`(?:rm|mv|find[^`]*)`/, () => name);
      if (!part.reason.startsWith(name)) part.reason = `in ${name}, ${part.reason}`;
      part.reason = part.reason.replace(/(?<!\S)\S*\$unknown\S*/g, "a path that is only known when it runs");
    }
    return kept;
  });
}

function checkVariables(line: Line, parts: ClassifiedPart[]): void {
  const { bindings, arithmetic, commands } = line.script;
  const seen = new Set<string>();
  for (const binding of bindings) {
    const reason = riskOf(binding);
    if (!reason || !line.spend(commands.length)) continue;
    const part = binding.command && parts[commands.indexOf(binding.command)];
    if (part?.level === "READ") Object.assign(part, { level: null, reason, form: literalText(part.text) });
    else if (!part && !seen.has(binding.name)) parts.push(unknownPart(binding.name, reason));
    seen.add(binding.name);
  }
  const unsafe = arithmetic.find((piece) => !isNumeric(piece, line));
  if (unsafe) {
    parts.push(unknownPart(unsafe.value, `arithmetic on ${code(unsafe.value)} runs code if its value is not a number`));
  }
}

const literalText = (text: string): string | undefined => (/[$`*?[]/.test(text) ? undefined : text);

const weight = (part: ClassifiedPart): number =>
  part.destructive ? 3 : part.level === "WRITE" ? 2 : part.level === null ? 1 : 0;

function summarise(parts: ClassifiedPart[], ifEmpty: Classification["level"]): Classification {
  let deciding = parts[0];
  let writes: Set<string> | undefined;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] as ClassifiedPart;
    if (deciding && weight(part) > weight(deciding)) deciding = part;
    if (part.writes.length === 0) continue;
    for (const { path, kind } of part.writes) if (kind !== "unknown") writes = (writes ?? new Set<string>()).add(path);
  }
  if (!deciding)
    return { level: ifEmpty, destructive: false, reason: "there is no command", part: "", writes: [], parts };
  const shared = deciding.level === "READ" && parts.length > 1;
  return {
    level: deciding.level,
    destructive: deciding.destructive,
    reason: shared ? "every part only reads" : deciding.reason,
    part: shared ? "" : deciding.text,
    writes: writes ? [...writes] : [],
    parts,
  };
}
