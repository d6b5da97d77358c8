import type { Finding } from "@toolsense/envelope-types";
import { quote, type ShellRun } from "@toolsense/quality-infer";
import { parseShell } from "@toolsense/shell-parse";
import { lazily } from "@toolsense/support/lazy";
import { realPath } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import type { Advice, MissingCommand } from "@toolsense/tool-db";
import { detectMissing } from "@toolsense/tool-db/detect";
import type { Config } from "../config/types.ts";
import type { SessionMemory } from "../session/memory.ts";
import { folderOfUse } from "./folders.ts";

const MAX_NAMES_REMEMBERED = 200;

type Install = Extract<Advice, { kind: "install" }>;

export interface MissingVerdict {
  findings: Finding[];
  /** The ⛔ notice that opens the result. */
  notice?: string;
  endRun?: boolean;
}

/** Said once, up front. It never varies, so that the prompt cache holds. */
export const MISSING_GUIDELINE =
  "If a tool result opens with ⛔ [toolsense] and says that a command is not installed, stop and tell the user what to install. Do not retry it, skip the step, improvise a substitute or install it unasked. Call only the tools that you were given.";

function howToGet({ install, search }: Install): string {
  if (install) return `Install: ${oneLine(install)}`;
  return search ? `No package is known for it. Search: ${oneLine(search)}` : "No package is known for it.";
}

function stopNotice(absent: { name: string; advice: Install }[]): string {
  const names = absent.map(
    ({ name, advice }) =>
      `${name}${advice.description ? ` (${oneLine(advice.description, 80).replace(/\.$/, "")})` : ""}`,
  );
  const label = (name: string): string => (absent.length > 1 ? `${name}: ` : "");
  return [
    `⛔ [toolsense] Not installed: ${names.join(", ")}.`,
    "Stop and tell the user, in their language, what to install. Do not improvise a substitute or skip the step.",
    ...absent.map(
      ({ name, advice }) => `${label(name)}${howToGet(advice)}${advice.note ? ` (${oneLine(advice.note)})` : ""}`,
    ),
    ...absent.flatMap(({ name, advice }) =>
      advice.alternatives
        .slice(0, 3)
        .map(
          ({ command, limits }) =>
            `Only if ${name} cannot be installed: ${oneLine(command)} (${oneLine(limits).replace(/\.$/, "")})`,
        ),
    ),
  ].join("\n");
}

function findingOf({ name, evidence }: MissingCommand, advice: Advice): Finding {
  const common = { command: name, evidence: quote(evidence) };
  if (advice.kind === "install") {
    return {
      code: "missing-command",
      severity: "error",
      message: `${quote(name, 64)} is not installed.`,
      suggestion: howToGet(advice),
      ...common,
    };
  }
  const { kind, message, suggestion } = advice;
  const code = kind === "typo" ? "command-typo" : "missing-command";
  if (kind !== "optional") return { code, severity: "error", message, suggestion, ...common };
  return {
    code,
    severity: "warning",
    message,
    suggestion,
    ...common,
    effect: { status: "partial", completeness: "partial" },
  };
}

/** Notices missing commands, and tells the agent to go on or to stop. */
export class MissingGuard {
  readonly #cwd: string;
  readonly #settings: Config["missing"];
  readonly #tell: (message: string) => void;
  readonly #replay: boolean;
  readonly #memory: SessionMemory;

  constructor(
    settings: Config["missing"],
    {
      cwd,
      memory,
      tell,
      replay,
    }: { cwd: string; memory: SessionMemory; tell: (message: string) => void; replay: boolean },
  ) {
    this.#cwd = cwd;
    this.#memory = memory;
    this.#settings = settings;
    this.#tell = tell;
    this.#replay = replay;
  }

  /** The database and this machine. Neither is loaded before a command is missing. */
  async #load(folder = ".") {
    const [database, { localMachine }] = await Promise.all([
      lazily(() => import("@toolsense/tool-db")),
      lazily(() => import("@toolsense/tool-db/node")),
    ]);
    const local = localMachine({ cwd: realPath(this.#cwd, folder) });
    const manager = this.#settings.manager === "auto" ? local.manager : this.#settings.manager;
    // What is on this machine today says nothing about the one that a transcript was made on.
    return { database, machine: this.#replay ? { manager, root: local.root } : { ...local, manager } };
  }

  async describe(): Promise<{ commands: number; manager: string | undefined; reported: string[] }> {
    const { database, machine } = await this.#load();
    return {
      commands: database.toolCount(this.#settings.tools),
      manager: machine.manager,
      reported: [...this.#memory.read().missing],
    };
  }

  async check(
    run: ShellRun,
    { outOfTurn, isWanted }: { outOfTurn?: boolean | undefined; isWanted(finding: Finding): boolean },
  ): Promise<MissingVerdict | undefined> {
    const { action, tools } = this.#settings;
    if (action === "off") return undefined;
    const { commands, packages } = detectMissing(run);
    if (commands.length === 0 && packages.length === 0) return undefined;
    const findings = packages.map(({ name, manager, evidence, suggestion }): Finding => {
      const message = `${manager} knows no package named ${quote(name, 64)}.`;
      return { code: "unknown-package", severity: "error", message, suggestion, evidence: quote(evidence) };
    });
    if (commands.length === 0) return { findings };

    const absent: { name: string; advice: Install }[] = [];
    for (const missing of commands) {
      const folder = folderOfUse(parseShell(run.command, run), missing.name);
      const { database, machine } = await this.#load(folder);
      const advice = database.advise(missing, machine, { entries: tools });
      if (advice.kind === "project-install" && folder !== ".")
        advice.suggestion = `In ${quote(folder)}: ${advice.suggestion}`;
      const stops = advice.kind === "install" && action !== "hint";
      if (advice.kind === "install" && isWanted(findingOf(missing, advice)))
        absent.push({ name: quote(missing.name, 64), advice });
      findings.push({ ...findingOf(missing, advice), ...(stops && { effect: { remind: false } }) });
    }
    const fresh = absent.filter(({ name }) => outOfTurn || !this.#memory.read().missing.includes(name));
    for (const { name, advice } of outOfTurn ? [] : fresh) {
      this.#memory.update(({ missing }) => missing.length < MAX_NAMES_REMEMBERED && missing.push(name));
      this.#tell(`${name} is not installed. ${howToGet(advice)}`);
    }
    if (absent.length === 0 || action === "hint") return { findings };
    const repeat = `⛔ [toolsense] Still not installed: ${absent.map(({ name }) => name).join(", ")}. Stop and tell the user.`;
    return { findings, notice: fresh.length > 0 ? stopNotice(absent) : repeat, endRun: action === "abort" };
  }
}
