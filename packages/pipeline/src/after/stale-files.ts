import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { commandsWithFolders, type Dialect, inFolder, parseShell, wordList } from "@toolsense/shell-parse";
import { expandHome } from "@toolsense/support/paths";
import { digest } from "@toolsense/support/text";
import { actionOf } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";
import { type FileUse, keep, type SessionMemory } from "../session/memory.ts";

const MAX_FILES_TRACKED = 500;
/** A larger file is compared by its size and time alone. */
const MAX_HASHED_BYTES = 256_000;

/** With `>`, these write what the agent typed, and not what a program made of the file. */
const writesTypedText = wordList("cat echo printf");
/** Fewer than all viewers: after `grep`, the agent has not seen the file. */
const showsFileText = wordList("cat head tail sed nl bat Get-Content");

interface Access {
  read?: string[];
  overwritten?: string[];
  edited?: string[];
}

const printOf = (content: Buffer): string => digest(content.toString("latin1"));

/** Whether a result holds a file from its first line to its last. */
function showsWhole(shown: string, file: string): boolean {
  try {
    const { size } = statSync(file);
    if (size === 0 || size > Math.min(MAX_HASHED_BYTES, 4 * shown.length)) return false;
    const text = readFileSync(file, "utf8").trim();
    const ends = [text.split("\n", 1)[0] ?? "", text.slice(text.lastIndexOf("\n") + 1)];
    return shown.length >= 0.9 * text.length && ends.every((line) => shown.includes(line.trim()));
  } catch {
    return false;
  }
}

/** The same while a file's content is, even if it is touched or checked out again. */
function fingerprint(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_HASHED_BYTES || stats.size === 0) return `${stats.size}:${stats.size && stats.mtimeMs}`;
    return printOf(readFileSync(file));
  } catch {
    return undefined;
  }
}

function shellAccess(line: string, dialect: Dialect): Access {
  const [read, overwritten]: [string[], string[]] = [[], []];
  for (const { command, folder } of commandsWithFolders(parseShell(line, { dialect }))) {
    const { name, args, redirects } = command;
    const here = ({ value }: { value: string }): string => inFolder(folder, value);
    const outputs = redirects.filter(
      ({ operator, fd, target }) => operator.startsWith(">") && (fd ?? 1) === 1 && target.literal,
    );
    if (showsFileText(name) && outputs.length === 0 && !args.some(({ value }) => value.startsWith("-i")))
      read.push(...args.filter(({ literal, value }) => literal && !value.startsWith("-")).map(here));
    if (writesTypedText(name))
      overwritten.push(...outputs.filter(({ operator }) => operator === ">").map(({ target }) => here(target)));
  }
  return { read, overwritten };
}

function accessOf(call: ToolCall, parts: readonly ClassifiedPart[]): Access {
  const action = actionOf(call);
  if (action.kind === "shell") {
    const written = parts.flatMap(({ writes }) => writes).filter(({ kind }) => kind !== "unknown");
    return { ...shellAccess(action.command, action.dialect), edited: written.map((ref) => ref.path) };
  }
  const { kind, paths } = action;
  if (kind === "write") return { overwritten: paths };
  return kind === "read" ? { read: paths } : kind === "edit" ? { edited: paths } : {};
}

/** Notices a file that is overwritten although it changed on disk since the agent last saw it. */
export class StaleFiles {
  readonly #cwd: string;
  readonly #memory: SessionMemory;

  constructor(cwd: string, memory: SessionMemory) {
    this.#cwd = cwd;
    this.#memory = memory;
  }

  before(call: ToolCall, parts: readonly ClassifiedPart[]): FileUse | undefined {
    const { read = [], overwritten = [], edited = [] } = accessOf(call, parts);
    const hasChanged = (given: string): boolean => {
      const seen = this.#memory.read().seenFiles[this.#resolve(given)];
      return seen !== undefined && seen !== (fingerprint(this.#resolve(given)) ?? seen);
    };
    // An edit keeps somebody else's change, but does not show it to the agent.
    const known = [...new Set([...read, ...overwritten, ...edited.filter((given) => !hasChanged(given))])];
    if (known.length === 0) return undefined;
    const { seenFiles, readWhole } = this.#memory.read();
    const whole = known.filter(
      (given) =>
        overwritten.includes(given) || (edited.includes(given) && readWhole[seenFiles[this.#resolve(given)] ?? ""]),
    );
    return { stale: [...new Set(overwritten)].filter(hasChanged), known, read, whole };
  }

  hasReadWhole(content: Buffer): boolean {
    return content.length <= MAX_HASHED_BYTES && this.#memory.read().readWhole[printOf(content)] === true;
  }

  /** For a call that succeeded, and the text that it gave. */
  after({ stale, known, read = [], whole = [] }: FileUse, shown: string): Finding[] {
    const prints = known.map((given) => [this.#resolve(given), fingerprint(this.#resolve(given))] as const);
    const wholly = [...whole, ...read.filter((given) => showsWhole(shown, this.#resolve(given)))].map((given) =>
      this.#resolve(given),
    );
    this.#memory.update(({ seenFiles, readWhole }) => {
      for (const [file, print] of prints)
        if (print && wholly.includes(file)) keep(readWhole, print, true, MAX_FILES_TRACKED);
      for (const [file, print] of prints) if (print) keep(seenFiles, file, print, MAX_FILES_TRACKED);
    });
    return stale.map((given) => ({
      code: "stale-overwrite",
      severity: "warning",
      message: `${quote(given)} had changed on disk since you last read it, and this call overwrote that change.`,
      suggestion: "Find out what was lost, restore what should stay, and tell the user.",
    }));
  }

  #resolve(given: string): string {
    return path.resolve(this.#cwd, expandHome(given));
  }
}
