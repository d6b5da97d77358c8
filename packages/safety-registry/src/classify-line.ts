import { type Dialect, parseShell, type SimpleCommand } from "@toolsense/shell-parse";
import { classifyPart, type Settings } from "./classify-part.ts";
import { riskOf } from "./environment.ts";
import { Line } from "./line/line.ts";
import { isNumeric } from "./line/values.ts";
import type { Classification, ClassifiedPart } from "./types.ts";
import { code } from "./verdict.ts";

/** How many runners deep (`ssh host docker exec …`) a destructive command is looked for. */
const MAX_RUNNER_DEPTH = 2;
/** How many such inner commands are looked at in one line. */
const MAX_INNER_COMMANDS = 32;
/** How much of each is looked at. */
const MAX_INNER_LENGTH = 8_192;

const unknownPart = (text: string, reason: string): ClassifiedPart => ({
  text,
  level: null,
  destructive: false,
  reason,
  writes: [],
  form: undefined,
});

export function classifyLine(source: string, settings: Settings, dialect?: Dialect): Classification {
  const script = parseShell(source, dialect && { dialect });
  let looks = MAX_INNER_COMMANDS;
  const line = new Line(script, (inner, innerDialect) => {
    if (settings.depth >= MAX_RUNNER_DEPTH || looks-- <= 0) return undefined;
    const found = classifyLine(
      inner.slice(0, MAX_INNER_LENGTH),
      {
        rules: undefined,
        builtIn: true,
        depth: settings.depth + 1,
      },
      innerDialect,
    );
    return found.parts.find((part) => part.destructive)?.reason;
  });
  const { commands } = script;
  const parts = new Array<ClassifiedPart>(commands.length);
  for (let index = 0; index < commands.length; index++) {
    const command = commands[index] as SimpleCommand;
    parts[index] = Object.defineProperty(classifyPart(command, line, settings), "command", { value: command });
  }
  if (script.bindings.length > 0 || script.arithmetic.length > 0) checkVariables(line, parts);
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
