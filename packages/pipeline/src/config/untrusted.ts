import { STRICTNESS, stricter } from "./defaults.ts";
import { settingOf } from "./merge.ts";
import type { CommandRules, Config, IgnoreRule, Layer, ToolLevel } from "./types.ts";

/** Settings that only tune reminders and the log, or add protection. */
const HARMLESS =
  /^(rules|injectReminders|logEnvelopes|maxLog\w+|maxWarningsInReminder|thresholds\.\w+|missing\.(action|manager)|seen\.enabled|shell\.observe|safety\.protectedPaths)$/;

/** What the gate, the scans and the copies find. */
const GUARDING_CODES =
  /^(?:call-blocked|destructive-command|secret-.*|planted-instructions|scan.*|result-withheld|work-lost)$/;

/** What an unapproved project file may still do. */
export interface Restricted {
  layer: Layer;
  /** Tools that get no reminder and no log line, but are still gated and scanned. */
  quietTools: string[];
  /** Levels that can raise a tool's level, never lower it. */
  toolFloors: Record<string, ToolLevel>;
  /** The keys that were ignored, wholly or in part. */
  ignored: string[];
}

export const onlyTightens = (rules: CommandRules): boolean =>
  rules.default !== "READ" && !Object.values(rules.patterns).includes("READ");

const staysInLogFolder = (path: string): boolean =>
  /^(\.[/\\])?\.awareness[/\\][^/\\]/.test(path) &&
  !path.split(/[/\\]/).some((name) => name === ".." || name === ".gitignore");

/** Cuts a project's settings down to those that cannot loosen `base`, run anything or send anything. */
export function restrict(project: Layer, base: Config): Restricted {
  const result: Restricted = { layer: new Map(), quietTools: [], toolFloors: {}, ignored: [] };
  const keepEntries = <Entry>(
    key: string,
    value: unknown,
    isSafe: (entry: Entry, name: string) => boolean,
  ): Record<string, Entry> => {
    const entries = Object.entries(value as Record<string, Entry>);
    result.ignored.push(...entries.filter(([name, entry]) => !isSafe(entry, name)).map(([name]) => `${key}.${name}`));
    return Object.fromEntries(entries.filter(([name, entry]) => isSafe(entry, name)));
  };

  // An entry replaces the user's own for that program, WRITE rules and all.
  const addsToRules = (rules: CommandRules, program: string): boolean =>
    onlyTightens(rules) && !Object.hasOwn(base.safety.commands, program);

  function isAllowed(key: string, value: unknown): boolean {
    const current = settingOf(base, key);
    const order: readonly unknown[] | undefined = STRICTNESS[key as keyof typeof STRICTNESS];
    if (order) return stricter(order, current, value) === value;
    if (key === "envelopeLogPath") return staysInLogFolder(value as string);
    if (key === "safety.disposable") return (value as string[]).every((glob) => base.safety.disposable.includes(glob));
    if (key === "enabled") return value === true;
    if (key.startsWith("maxLog")) return staysInLogFolder(base.envelopeLogPath);
    return HARMLESS.test(key) || (value === false && /^(otel|seen|skills)\./.test(key) && key !== "otel.enabled");
  }

  for (const [key, value] of project) {
    const changesNothing = JSON.stringify(value) === JSON.stringify(settingOf(base, key));
    if (key === "safety.commands") result.layer.set(key, keepEntries(key, value, addsToRules));
    else if (key === "ignore") {
      const rules = value as IgnoreRule[];
      const guarding = rules.filter(({ code }) => GUARDING_CODES.test(code));
      result.ignored.push(...new Set(guarding.map(({ code }) => `ignore (${code})`)));
      result.layer.set(
        key,
        rules.filter(({ code }) => !GUARDING_CODES.test(code)),
      );
    } else if (key === "safety.tools")
      result.toolFloors = keepEntries<ToolLevel>(key, value, (level) => level !== "READ");
    else if (isAllowed(key, value)) result.layer.set(key, value);
    else if (changesNothing || (Array.isArray(value) && value.length === 0)) continue;
    else if (key === "enabled" || key === "excludedTools") {
      result.quietTools.push(...(key === "enabled" ? ["**"] : (value as string[])));
      result.ignored.push(`${key} (for the gate and the scans)`);
    } else result.ignored.push(key);
  }
  return result;
}
