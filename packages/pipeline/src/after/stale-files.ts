import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { classify } from "@toolsense/safety-registry";
import { commandsWithFolders, inFolder, parseShell } from "@toolsense/shell-parse";
import { expandHome } from "@toolsense/support/paths";
import { remember } from "@toolsense/support/values";
import { pathsOf, shellOf } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";

const MAX_FILES_TRACKED = 2000;
/** A larger file is compared by its size and time alone. */
const MAX_HASHED_BYTES = 256_000;

const SHELL_WRITERS = new Set(["cat", "echo", "printf"]);
const VIEWERS = new Set(["cat", "head", "tail", "sed", "nl", "bat"]);

interface Access {
  read: string[];
  overwritten: string[];
  edited: string[];
}

/** The same while a file's content is, even if it is touched or checked out again. */
function fingerprint(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_HASHED_BYTES || stats.size === 0) return `${stats.size}:${stats.size && stats.mtimeMs}`;
    return createHash("sha1").update(readFileSync(file)).digest("base64");
  } catch {
    return undefined;
  }
}

function shellAccess(line: string): Access {
  const access: Access = { read: [], overwritten: [], edited: [] };
  for (const { command, folder } of commandsWithFolders(parseShell(line))) {
    const { name, args, redirects } = command;
    const here = (given: string): string => inFolder(folder, given);
    const operands = args
      .filter(({ literal, value }) => literal && !value.startsWith("-"))
      .map(({ value }) => here(value));
    const outputs = redirects.filter(
      ({ operator, fd, target }) => operator.startsWith(">") && (fd ?? 1) === 1 && target.literal,
    );
    if (VIEWERS.has(name) && outputs.length === 0 && !args.some(({ value }) => value.startsWith("-i")))
      access.read.push(...operands);
    if (SHELL_WRITERS.has(name))
      access.overwritten.push(
        ...outputs.filter(({ operator }) => operator === ">").map(({ target }) => here(target.value)),
      );
  }
  return { ...access, edited: classify(line).writes };
}

function accessOf(call: ToolCall, tracksAny: boolean): Access | undefined {
  const shell = shellOf(call);
  if (shell)
    return shell.dialect === "posix" && (tracksAny || shell.command.includes("cat "))
      ? shellAccess(shell.command)
      : undefined;
  const verb = /(?:^|[_.-])(read|write|edit)(?:[_-]?text)?(?:[_-]?file)?$/.exec(call.tool.toLowerCase())?.[1];
  const paths = (wanted: string): string[] => (verb === wanted ? pathsOf(call).slice(0, 1) : []);
  return verb ? { read: paths("read"), overwritten: paths("write"), edited: paths("edit") } : undefined;
}

/** Notices a file that is overwritten although it changed on disk since the agent last saw it. */
export class StaleFiles {
  readonly #cwd: string;
  readonly #seen = new Map<string, string>();

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  /** Call before the tool runs, and the returned function if it succeeded. */
  watch(call: ToolCall): (() => Finding[]) | undefined {
    const access = accessOf(call, this.#seen.size > 0);
    if (!access) return undefined;
    const resolve = (given: string): string => path.resolve(this.#cwd, expandHome(given));
    const hasChanged = (given: string): boolean => {
      const known = this.#seen.get(resolve(given));
      return known !== undefined && known !== (fingerprint(resolve(given)) ?? known);
    };
    const lost = [...new Set(access.overwritten)].filter(hasChanged);
    // An edit keeps somebody else's change, but does not show it to the agent.
    const nowKnown = [...access.read, ...access.overwritten, ...access.edited.filter((given) => !hasChanged(given))];
    return () => {
      for (const file of nowKnown.map(resolve)) {
        const print = fingerprint(file);
        if (print) remember(this.#seen, file, print, MAX_FILES_TRACKED);
      }
      return lost.map((given) => ({
        code: "stale-overwrite",
        severity: "warning",
        message: `${quote(given)} had changed on disk since you last read it, and this call overwrote that change.`,
        suggestion: "Find out what was lost, restore what should stay, and tell the user.",
      }));
    };
  }
}
