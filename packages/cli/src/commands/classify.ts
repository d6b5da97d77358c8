import { type ClassifiedPart, classify, SafetyRegistry } from "@toolsense/safety-registry";
import { EXIT, UserError } from "../exit.ts";
import { paint } from "../io/colour.ts";
import { print, printJson, warn } from "../io/print.ts";
import { safeLine } from "../io/safe-text.ts";
import { readSettings } from "./settings.ts";

const LABEL_WIDTH = "DESTRUCTIVE".length;

function label({ level, destructive }: Pick<ClassifiedPart, "level" | "destructive">, width = 0): string {
  const text = (destructive ? "DESTRUCTIVE" : (level ?? "UNKNOWN")).padEnd(width);
  return paint(destructive ? "red" : level === "READ" ? "green" : "yellow", text);
}

function partLines(part: ClassifiedPart): string[] {
  const indent = " ".repeat(LABEL_WIDTH + 4);
  return [`  ${label(part, LABEL_WIDTH)}  ${safeLine(part.text)}`, `${indent}${paint("dim", safeLine(part.reason))}`];
}

export async function run(
  given: string,
  { json, dialect = "posix" }: { json?: true; dialect?: string },
): Promise<number> {
  if (dialect !== "posix" && dialect !== "powershell") {
    throw new UserError(`--dialect takes posix or powershell, not "${safeLine(dialect)}"`);
  }
  const command = given === "-" ? await (await import("../io/read-text.ts")).readText("-") : given;
  const registry = new SafetyRegistry();
  for (const [program, rules] of Object.entries((await readSettings()).config.safety.commands)) {
    for (const { pattern, reason } of registry.register(program, rules.patterns, rules.default).rejected) {
      warn(`the pattern "${pattern}" for ${program} was skipped: ${reason}`);
    }
  }
  const result = classify(command, { registry, dialect });
  if (json) printJson(result);
  else {
    print([
      `${label(result)}: ${safeLine(result.reason)}`,
      ...(result.parts.length > 1 ? result.parts.flatMap(partLines) : []),
      ...(result.writes.length > 0 ? [`writes: ${safeLine(result.writes.join(", "))}`] : []),
    ]);
  }
  return EXIT.ok;
}
