import { oneLine } from "@toolsense/support/text";
import { isRecord } from "@toolsense/support/values";
import { closestNames } from "@toolsense/tool-db/detect";
import { MAX_PROBLEMS_SHOWN } from "./defaults.ts";
import { addToMap, type MapEntry } from "./map-entries.ts";
import { SETTINGS, type Setting, splitList } from "./schema.ts";
import type { Layer } from "./types.ts";

export interface ConfigProblem {
  /** The keys that lead to the fault, as they were written. */
  path: (string | number)[];
  message: string;
  line?: number;
}

type Path = ConfigProblem["path"];

const KEYS = Object.keys(SETTINGS);
const under = (group: string): string[] => KEYS.filter((key) => key.startsWith(`${group}.`));
const lastName = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
const example = (key: string): string => `Example: ${key}: ${SETTINGS[key]?.example}`;

export const setTwice = (key: string): string => `${oneLine(key, 60)} is set twice; this later value applies.`;

/** Only short scalars are echoed: anything else may hold a secret. */
function describe(value: unknown): string {
  if (typeof value === "string") return value.length <= 16 ? JSON.stringify(oneLine(value)) : "a longer text";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return Array.isArray(value) ? "a list" : isRecord(value) ? "a map" : typeof value;
}

function unknownKey(key: string): string {
  const groups = KEYS.flatMap((known) => (known.includes(".") ? [known.slice(0, known.lastIndexOf("."))] : []));
  const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const meant =
    [...KEYS, ...groups].find((known) => plain(known) === plain(key)) ??
    closestNames(key, [...new Set([...KEYS, ...groups])], 1)[0] ??
    KEYS.find((known) => plain(lastName(known)) === plain(lastName(key))) ??
    KEYS.find((known) => closestNames(lastName(key), [lastName(known)], 1).length > 0);
  const name = oneLine(key, 60);
  if (!meant) return `${name} is not a setting. toolsense doctor lists them.`;
  return `${name} is not a setting. Did you mean ${meant}? ${example(meant in SETTINGS ? meant : (under(meant)[0] ?? meant))}`;
}

/** `scan.allow` may be one list, in which `/…/` is a pattern and all else a path. */
function splitAllowList(value: unknown): unknown {
  if (isRecord(value)) return value;
  const items = SETTINGS["scan.allow.paths"]?.schema.safeParse(value).data as string[] | undefined;
  if (!items) return value;
  const isPattern = (item: string): boolean => /^\/.+\/$/.test(item);
  return {
    paths: items.filter((item) => !isPattern(item)),
    patterns: items.filter(isPattern).map((item) => item.slice(1, -1)),
  };
}

/** What is left of a faulty list without its faulty items. */
function soundItems({ schema }: Setting, value: unknown): unknown[] | undefined {
  const items = splitList(value);
  if (!Array.isArray(items) || !schema.safeParse([]).success) return undefined;
  const sound = items.flatMap((item) => (schema.safeParse([item]).data as unknown[] | undefined) ?? []);
  return sound.length > 0 ? sound : undefined;
}

/** Checks settings as a person wrote them. The valid ones are kept, whatever else is wrong. */
export function validate(input: unknown): { layer: Layer; problems: ConfigProblem[] } {
  const layer: Layer = new Map();
  const problems: ConfigProblem[] = [];
  const maps = new Map<string, { setting: Setting; entries: Map<string, MapEntry> }>();

  function check(key: string, setting: Setting, value: unknown, path: Path, label = key): unknown {
    const { data, error } = setting.schema.safeParse(value);
    if (!error) return data;
    const [issue] = error.issues;
    const inner = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
    const got =
      inner.length > 0
        ? `; check ${oneLine(inner.map((name) => (typeof name === "number" ? `item ${name + 1}` : String(name))).join("."), 60)}`
        : `, not ${describe(value)}`;
    const message = `${oneLine(label, 80)} must be ${setting.expects}${got}. ${example(key)}`;
    problems.push({ path: [...path, ...inner.filter((name) => typeof name !== "symbol")], message });
    return undefined;
  }

  function addEntry(key: string, setting: Setting, name: string, value: unknown, path: Path): void {
    const entries = maps.get(key)?.entries ?? new Map<string, MapEntry>();
    maps.set(key, { setting, entries });
    // It keeps its place among the settings.
    layer.set(key, {});
    addToMap(entries, name, { value, path }, setting.fields);
  }

  function checkMaps(): void {
    for (const [key, { setting, entries }] of maps) {
      const valid = [...entries]
        .map(([name, { value, path }]) => [name, check(key, setting, value, path, `${key}.${name}`)])
        .filter(([, entry]) => entry !== undefined);
      if (valid.length > 0) layer.set(key, Object.fromEntries(valid));
      else layer.delete(key);
    }
  }

  function set(key: string, setting: Setting, value: unknown, path: Path): void {
    if (layer.has(key) && !maps.has(key)) problems.push({ path, message: setTwice(key) });
    if (setting.entries === "list") {
      const entries = [value]
        .flat()
        .map((item, index) => check(key, setting, item, [...path, index], `${key}[${index}]`));
      layer.set(key, entries.filter(Boolean));
    } else if (setting.entries !== "map") {
      const valid = check(key, setting, value, path) ?? soundItems(setting, value);
      if (valid !== undefined) layer.set(key, valid);
    } else if (isRecord(value)) {
      for (const [name, entry] of Object.entries(value)) addEntry(key, setting, name, entry, [...path, name]);
    } else problems.push({ path, message: `${key} must be a map, not ${describe(value)}. ${example(key)}` });
  }

  function walk(node: Record<string, unknown>, prefix: string, parents: Path): void {
    for (const [name, given] of Object.entries(node)) {
      const key = prefix + name.trim();
      const path = [...parents, name];
      const setting = Object.hasOwn(SETTINGS, key) ? SETTINGS[key] : undefined;
      const map = Object.entries(SETTINGS).find(
        ([known, { entries }]) => entries === "map" && key.startsWith(`${known}.`),
      );
      const [firstBelow] = under(key);
      if (key === "$schema" || given === undefined || (given === null && (setting || firstBelow))) continue;
      const value = key === "scan.allow" ? splitAllowList(given) : given;
      if (setting) set(key, setting, value, path);
      else if (map) addEntry(map[0], map[1], key.slice(map[0].length + 1), value, path);
      else if (!firstBelow)
        problems.push({ path, message: problems.length < MAX_PROBLEMS_SHOWN ? unknownKey(key) : "" });
      else if (isRecord(value)) walk(value, `${key}.`, path);
      else
        problems.push({
          path,
          message: `${key} is a group of settings, not ${describe(value)}. ${example(firstBelow)}`,
        });
    }
  }

  if (isRecord(input)) walk(input, "", []);
  else if (input !== null && input !== undefined) {
    const message = `expected lines of "key: value", with a space after the colon, not ${describe(input)}. ${example("safety.mode")}`;
    problems.push({ path: [], message });
  }
  checkMaps();
  return { layer, problems };
}
