// Imports zod, so it is loaded only when there is something to validate.
import { findingRules } from "@toolsense/quality-infer";
import { closestNames } from "@toolsense/tool-db/detect";
import { z } from "zod";
import { STRICTNESS } from "./defaults.ts";
import { type GuardEntry, PACKAGE_KINDS, toToolEntry } from "./guard-entry.ts";

export interface Setting {
  schema: z.ZodType;
  about: string;
  /** What a valid value is, for error messages. */
  expects: string;
  /** A valid value, as YAML. */
  example: string;
  /** The value is a map or a list of entries, each of which stands or falls alone; `schema` is that of one. */
  entries?: "map" | "list";
  /** The fields of a map's entry, by which a dotted key tells them from a name with dots. */
  fields?: string[];
}

/** A detector may have codes of its own, so only one that is nearly ours is refused. */
const isMisspeltCode = (code: string): boolean =>
  !findingRules().has(code) && closestNames(code, [...findingRules().keys()], 1).length > 0;

const WORDS: Record<string, boolean> = { true: true, yes: true, y: true, on: true, 1: true };
for (const word of ["false", "no", "n", "off", "0"]) WORDS[word] = false;

const word = (value: unknown): string =>
  typeof value === "object" ? "" : String(value).normalize("NFKC").trim().toLowerCase();
const bare = (value: unknown): string => word(value).replace(/[-_ ]/g, "");
const asText = (value: unknown): unknown =>
  typeof value === "number" || typeof value === "boolean" ? `${value}` : value;

const text = z.preprocess(asText, z.string().trim().min(1));
const flag = z.preprocess((value) => (Object.hasOwn(WORDS, word(value)) ? WORDS[word(value)] : value), z.boolean());

function numeric(schema: z.ZodNumber): z.ZodType {
  return z.preprocess((value) => {
    if (typeof value !== "string") return value;
    const digits = value
      .trim()
      .replaceAll("_", "")
      .replace(/^0,(\d+)$/, "0.$1");
    return /^(?:[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]+)$/i.test(digits) ? Number(digits) : value;
  }, schema);
}

function choice(options: readonly [string, ...string[]]): z.ZodType {
  const match = (value: unknown): unknown =>
    options.find((option) => bare(option) === (WORDS[word(value)] === false ? "off" : bare(value))) ?? value;
  return z.preprocess(match, z.enum(options));
}

/** Splits at commas, but not at those inside a glob's braces. */
export function splitList(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== null);
  if (typeof value !== "string") return value;
  return (value.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
}

function isPattern(source: unknown): boolean {
  try {
    return Boolean(new RegExp(String(source)));
  } catch {
    return false;
  }
}

/** Matching takes a higher power of a name's length with each `*` in one folder's name. */
const isGlob = (glob: unknown): boolean =>
  typeof glob === "string" &&
  glob.length <= 500 &&
  !glob.startsWith("!") &&
  glob.split("/").every((name) => name.split(/\*+/).length <= 5) &&
  glob.split("**").length <= 5;

const list = z.preprocess(splitList, z.array(text.refine(isGlob))).meta({ type: ["array", "string"] });
const words = z.array(z.preprocess(asText, z.string()));
const command = z.union([text, words.min(1)]);
const level = choice(["READ", "WRITE"]);
const millis = numeric(
  z
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1),
);
const MANAGERS = ["apt", "dnf", "yum", "pacman", "apk", "brew", "nix", "winget"] as const;

const onOff = (about: string): Setting => ({ schema: flag, about, expects: "true or false", example: "true" });
const share = (about: string, example: string): Setting => ({
  schema: numeric(z.number().min(0).max(1)),
  about,
  expects: "a number from 0 to 1",
  example,
});
const count = (about: string, least: number, example: string): Setting => ({
  schema: numeric(
    z
      .number()
      .int()
      .min(least)
      .max(2 ** 31 - 1),
  ),
  about,
  expects: `a whole number, ${least} or more`,
  example,
});
const oneOf = (about: string, options: readonly [string, ...string[]], example: string): Setting => ({
  schema: choice(options),
  about,
  expects: `one of ${options.join(", ")}`,
  example,
});
const globs = (about: string, example: string): Setting => ({
  schema: list,
  about,
  expects: "a list of globs, each without a leading !, of at most 500 characters and four * to a name",
  example,
});
const path = (about: string, example: string): Setting => ({ schema: text, about, expects: "a path", example });
const external = (about: string, example: string): Setting => ({
  schema: command,
  about,
  expects: "a command line, or a list of a program and its arguments",
  example,
});

const mapOf = (shape: z.ZodRawShape): Pick<Setting, "entries" | "fields" | "schema"> => ({
  entries: "map",
  fields: Object.keys(shape),
  schema: z.strictObject(shape),
});

const packagesBy = (keys: readonly string[]): z.ZodType =>
  z.partialRecord(z.enum(keys), z.union([text, z.array(text)])).optional();

const toolEntry = mapOf({
  description: text.optional(),
  packages: packagesBy(MANAGERS),
  install: text.optional(),
  note: text.optional(),
  alternatives: z
    .array(z.union([z.strictObject({ command: text, limits: text }), z.looseObject({ how: text, desc: text })]))
    .optional(),
  desc: text.optional(),
  pkgs: packagesBy([...Object.keys(PACKAGE_KINDS), ...MANAGERS]),
});

/** Every setting by its dotted key. */
export const SETTINGS: Record<string, Setting> = {
  enabled: onOff("Switches all of toolsense on or off."),
  injectReminders: onOff("Puts a reminder before a result that has something to say."),
  logEnvelopes: onOff("Writes one JSON line for each call."),
  envelopeLogPath: path("Where the log goes, relative to the project.", ".awareness/envelopes.log"),
  maxLogBytes: count("The size at which the log is rotated.", 1000, "10000000"),
  maxLogFiles: count("How many rotated logs' worth of records are kept.", 1, "5"),
  maxWarningsInReminder: count("The most warnings that one reminder lists.", 0, "3"),
  "thresholds.lowConfidence": share("Below this confidence a result gets a warning.", "0.5"),
  "thresholds.staleFreshness": share("Below this freshness a result counts as stale.", "0.3"),
  "thresholds.maxWarningsBeforeCritical": count("A reminder with more warnings than this is critical.", 0, "5"),
  excludedTools: globs(
    "Tools that toolsense leaves alone: no gate, scan, reminder or log. Placeholders are still restored.",
    '["doctor_*"]',
  ),
  "safety.mode": oneOf("What the gate asks about or blocks.", STRICTNESS["safety.mode"], "destructive"),
  "safety.headless": oneOf("What a question becomes when nobody can answer.", STRICTNESS["safety.headless"], "block"),
  "safety.askTimeoutMs": count(
    "How long a question waits before it counts as no. 0 waits until the call is aborted.",
    0,
    "60000",
  ),
  "safety.disposable": globs(
    "Build output in the project, deleted without a question. Replaces the default list.",
    "[node_modules, dist]",
  ),
  "safety.protectedPaths": globs("Files that change only with a person's consent.", '[.env, "migrations/**"]'),
  "safety.commands": {
    entries: "map",
    fields: ["patterns", "default"],
    schema: z.preprocess(
      (value) =>
        value && typeof value === "object" && !("patterns" in value || "default" in value)
          ? { patterns: value }
          : value,
      z.strictObject({ patterns: z.record(z.string(), level).default({}), default: level.optional() }),
    ),
    about: "Command patterns by program, which extend and override the built-in rules.",
    expects: "patterns that are each READ or WRITE, and an optional default",
    example: '{ acme: { patterns: { "acme list *": READ }, default: WRITE } }',
  },
  "safety.tools": {
    entries: "map",
    schema: choice(["READ", "WRITE", "DESTRUCTIVE"]),
    about: "The level of MCP and custom tools, by glob. The first match wins.",
    expects: "one of READ, WRITE, DESTRUCTIVE",
    example: '{ "mcp__docs__*": READ }',
  },
  "undo.enabled": onOff("Keeps copies of the files that git cannot restore, and reports their loss."),
  "undo.maxFileBytes": count("A larger file is not copied.", 0, "25000000"),
  "undo.maxTotalBytes": {
    ...count("The most that the copies of all projects take up.", 0, "1000000000"),
    schema: numeric(z.number().int().min(0)),
  },
  "undo.maxAgeDays": count("How long a copy is kept after it was last needed.", 1, "14"),
  "shell.observe": onOff("Takes the exit status of each command of a line from the shell."),
  rules: {
    entries: "list",
    schema: z.strictObject({
      command: text,
      failsWhen: z.preprocess(asText, z.string().min(1).max(1000).refine(isPattern)),
    }),
    about: "Programs that fail with exit code 0, and the line of output by which they say so.",
    expects: "a command (a glob) and failsWhen (a regular expression)",
    example: '[{ command: "sh sync.sh*", failsWhen: "^RESULT=NOK" }]',
  },
  ignore: {
    entries: "list",
    schema: z.strictObject({
      code: text.refine((code) => /^[\w-]+$/.test(code) && !isMisspeltCode(code)),
      command: text.optional(),
      tool: text.optional(),
    }),
    about: "Findings that are dropped, for all calls or for some commands or tools.",
    expects: "a finding's code, and optionally command and tool (globs)",
    example: '[{ code: masked-failure, command: "sh flaky.sh*" }]',
  },
  "missing.action": oneOf("What happens when a command is not installed.", ["off", "hint", "stop", "abort"], "stop"),
  "missing.manager": oneOf("The package manager that install hints are for.", ["auto", ...MANAGERS], "auto"),
  "missing.tools": {
    ...toolEntry,
    schema: toolEntry.schema.overwrite((entry) => toToolEntry(entry as GuardEntry)),
    about: "Entries that add to or override the database of commands.",
    expects: "any of description, packages, install, note and alternatives",
    example: '{ acme: { install: "pipx install acme" } }',
  },
  "scan.secrets": oneOf("What happens to a secret in a result.", STRICTNESS["scan.secrets"], "redact"),
  "scan.injection": oneOf("What happens to a result with planted instructions.", STRICTNESS["scan.injection"], "warn"),
  "scan.failurePolicy": oneOf("What happens when a scan cannot decide.", STRICTNESS["scan.failurePolicy"], "warn"),
  "scan.askAfterInjection": onOff("After planted instructions were seen, asks before every call that is not READ."),
  "scan.timeoutMs": count("How long a scanner may take, unless it sets its own time.", 1, "20000"),
  "scan.allow.paths": globs("Files whose secrets the model may see.", '["test/fixtures/**"]'),
  "scan.allow.patterns": {
    schema: z
      .preprocess((value) => (typeof value === "string" ? splitList(value) : value), z.array(text.refine(isPattern)))
      .meta({ type: ["array", "string"] }),
    about: "Regular expressions for values that the model may see.",
    expects: "a list of regular expressions",
    example: '["^sk_test_"]',
  },
  "scan.scanners": {
    entries: "list",
    schema: z.strictObject({
      command,
      name: text.optional(),
      when: choice(["before", "after", "both"]).optional(),
      cwd: text.optional(),
      timeoutMs: millis.optional(),
    }),
    about: "External programs that scan calls and results.",
    expects: "a command, and optionally name, when (before, after, both), cwd and timeoutMs",
    example: "[{ command: ./scan.sh, when: after }]",
  },
  "ending.action": oneOf(
    "What happens when the last answer says that a failing check passes.",
    ["off", "notify", "correct"],
    "notify",
  ),
  "seen.enabled": onOff("Compares each result with what the model is sent."),
  "seen.storeText": onOff("Logs both texts, redacted, when they differ."),
  "otel.enabled": onOff("Emits one OpenTelemetry span for each call."),
  "otel.content": onOff("Adds the redacted arguments and result to each span."),
  mcpServers: {
    ...mapOf({
      command: text,
      args: words.optional(),
      env: z.record(z.string(), z.preprocess(asText, z.string())).optional(),
      cwd: text.optional(),
      timeoutMs: millis.optional(),
    }),
    about: "Stdio MCP servers whose tools are offered through toolsense.",
    expects: "a command, and optionally args, env, cwd and timeoutMs",
    example: "{ files: { command: mcp-server-filesystem, args: [.] } }",
  },
  "context.command": external("A command whose output is added to the system prompt once.", "git log --oneline -5"),
  "context.timeoutMs": count("How long that command may take.", 1, "5000"),
  "capture.command": external("A command that gets each prompt and its response as JSON.", "./capture.sh"),
  "capture.file": path("A file that gets each prompt and its response as a JSON line.", ".awareness/capture.jsonl"),
  "capture.timeoutMs": count("How long the capture command may take.", 1, "8000"),
  "skills.receipts": onOff("Records which skills reached the model whole, and offers the mark_guided_use tool."),
};

/** The JSON Schema of the configuration file, for editors. */
export function configJsonSchema(): object {
  type Node = { type: "object"; properties: Record<string, object>; additionalProperties: false };
  const group = (): Node => ({ type: "object", properties: {}, additionalProperties: false });
  const root = group();
  for (const [key, { schema, about, entries }] of Object.entries(SETTINGS)) {
    const whole = entries === "map" ? z.record(z.string(), schema) : entries === "list" ? z.array(schema) : schema;
    const { $schema: _, ...value } = z.toJSONSchema(whole, { target: "draft-7" });
    const leaf = { description: about, anyOf: [value, { type: "null" }] };
    const names = key.split(".");
    let node = root;
    for (const [depth, name] of names.entries()) {
      node.properties[names.slice(depth).join(".")] = leaf;
      if (depth === names.length - 1) break;
      node.properties[name] ??= group();
      node = node.properties[name] as Node;
    }
  }
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "toolsense configuration", ...root };
}
