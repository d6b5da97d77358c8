import { lazy } from "@toolsense/support/values";
import { attribute } from "./attribute.ts";
import { evidenceOf, type Line, suspectLines } from "./lines.ts";
import { isProgramName } from "./names.ts";
import { parseRun } from "./parsed-run.ts";
import { programReport } from "./program-messages.ts";
import { readings } from "./relay.ts";
import type { Report } from "./report.ts";
import { shellReport } from "./shell-messages.ts";
import type { CommandRun, Missing, MissingCommand, UnknownPackage } from "./types.ts";
import { unknownPackages } from "./unknown-packages.ts";

/** The most commands, and the most packages, that one run is reported to lack. */
const MAX_NAMES = 20;

const REPLACES_PATH = /(?:^|[\s;&(])(?:PATH=(?![^\s;]{0,1000}\$\{?PATH\b)|env -i\s|unset PATH\b)/;

function reportIn(line: Line, run: CommandRun): Report | undefined {
  const all = readings(line.text);
  for (const { text } of all) {
    const report = programReport(text, run, line) ?? shellReport(text, run, line);
    if (!report) continue;
    const where = report.where ?? all.at(-1)?.where;
    return isProgramName(report.name) ? { ...report, ...(where && { where }) } : undefined;
  }
  return undefined;
}

/**
 * The executables and packages that a run needed and did not find, whatever its exit status.
 * Probes, missing files and modules, and text that only quotes such a message give nothing. It never throws.
 *
 * @example
 * detectMissing({ command: "jq . a.json | head", output: "bash: line 1: jq: command not found", exitCode: 0 });
 * // { commands: [{ name: "jq", where: "local", optional: false, … }], packages: [] }
 */
export function detectMissing(run: CommandRun): Missing {
  const lines = suspectLines(run.output, { last: run.exitCode === 127 });
  if (lines.length === 0) return { commands: [], packages: [] };

  const parsed = lazy(() => parseRun(run));
  const path = REPLACES_PATH.test(run.command) ? ({ pathReplaced: true } as const) : {};
  const commands = new Map<string, MissingCommand>();
  const packages = new Map<string, UnknownPackage>();
  for (const line of lines) {
    const report = reportIn(line, run);
    if (!report) {
      for (const found of unknownPackages(line, parsed)) if (!packages.has(found.name)) packages.set(found.name, found);
    } else if (!commands.has(report.name) && commands.size < MAX_NAMES) {
      const attribution = attribute(report, line, parsed());
      if (attribution)
        commands.set(report.name, { name: report.name, evidence: evidenceOf(line), ...attribution, ...path });
    }
  }
  return { commands: [...commands.values()], packages: [...packages.values()].slice(0, MAX_NAMES) };
}
