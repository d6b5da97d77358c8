import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { STRICTNESS, TrustStore } from "@toolsense/pipeline/config";
import { lazily } from "@toolsense/support/lazy";
import { oneLine, visible } from "@toolsense/support/text";
import { choose, show } from "../extension/ui.ts";
import type { PiSession } from "../pi-session.ts";
import { asMode, MODE_ENTRY } from "../resume.ts";
import { seenReport } from "./reports.ts";

export interface Invocation {
  argument: string;
  session: PiSession;
  pi: ExtensionAPI;
  ctx: ExtensionCommandContext;
}

interface Subcommand {
  about: string;
  /** Gives the text to show, or nothing if the extension was reloaded. It throws for a user's mistake. */
  run(invocation: Invocation): string | undefined | Promise<string | undefined>;
}

const MODES: Record<string, string> = {
  off: "nothing is asked or blocked",
  destructive: "asks before irreversible loss",
  ask: "asks before anything that is not READ",
  "read-only": "blocks anything that is not READ",
};

function mode({ argument, session, pi }: Invocation): string {
  const { gate } = session.pipeline;
  const choices = STRICTNESS["safety.mode"].join(", ");
  if (!session.pipeline.config.enabled) throw new Error("There is no gate, since the settings have `enabled: false`.");
  if (argument) {
    const chosen = asMode(argument.toLowerCase());
    if (!chosen) throw new Error(`"${oneLine(argument, 40)}" is not a mode. Choose from ${choices}.`);
    gate.mode = chosen;
    pi.appendEntry(MODE_ENTRY, { v: 1, mode: chosen });
  }
  return `Gate: ${gate.mode} (${MODES[gate.mode]}).${argument ? "" : ` Modes: ${choices}.`}`;
}

function grants({ session }: Invocation): string {
  const forms = session.pipeline.gate.grants.list();
  if (forms.length === 0) return "Nothing is always allowed in this project.";
  return [
    "Always allowed in this project:",
    ...forms.map((form, index) => `  ${index + 1}. ${oneLine(form, 500)}`),
    "Revoke with /toolsense revoke NUMBER, or all.",
  ].join("\n");
}

function revoke({ argument, session }: Invocation): string {
  const store = session.pipeline.gate.grants;
  const forms = store.list().filter((form, index) => [form, `${index + 1}`, "all"].includes(argument));
  if (forms.length === 0 && argument !== "all")
    throw new Error("Name a grant by its number in /toolsense grants, or say all.");
  store.revoke(forms);
  return forms.length > 0
    ? `Revoked: ${forms.map((form) => oneLine(form)).join(", ")}`
    : "There was nothing to revoke.";
}

async function confirmTrust(ctx: ExtensionCommandContext, file: string, text: string): Promise<boolean> {
  const question = `Trust ${visible(file)}? It can then loosen the gate and run commands.`;
  const content = visible(text.replaceAll("\r\n", "\n"));
  if (ctx.mode !== "tui") return ctx.ui.confirm(question, content);
  return (
    (await choose(ctx, { text: `${question}\n\n${content}`, summary: "trust this file?", choices: ["Yes", "No"] })) ===
    "Yes"
  );
}

async function trust({ session, ctx }: Invocation): Promise<string | undefined> {
  const { projectFiles, agentDir } = session.pipeline.loaded;
  await session.skillRules.load(ctx.getSystemPromptOptions?.().skills ?? []);
  const files = [...projectFiles.filter(({ trusted }) => !trusted), ...session.skillRules.untrusted];
  const project = projectFiles.at(-1);
  if (files.length === 0)
    return project ? `${project.file} is trusted already.` : "This project has no .awarenessrc.yml.";
  let changed = false;
  for (const { file, text } of files) {
    if (ctx.hasUI && !(await confirmTrust(ctx, file, text))) continue;
    new TrustStore(agentDir).add(file, text);
    show(ctx, { level: "info", message: `Trusted ${visible(file)}, until it changes.` });
    changed = true;
  }
  if (!changed) return "Nothing was trusted.";
  await ctx.reload();
  return undefined;
}

function reveal({ argument, session }: Invocation): string {
  const { scan } = session.pipeline;
  scan.revealed = argument !== "off";
  return scan.revealed
    ? "Secrets in later results now reach the model, until this session ends or /toolsense reveal off. The log stays redacted."
    : "Secrets are scanned for again.";
}

async function undo({ argument, session }: Invocation): Promise<string> {
  const { describeCopies, describeUndo, listCopies, restoreCopies } = await lazily(
    () => import("@toolsense/pipeline/undo"),
  );
  const { loaded } = session.pipeline;
  if (!argument || argument === "--all")
    return describeCopies(listCopies(loaded, { all: Boolean(argument) }), loaded.cwd, "/toolsense undo").join("\n");
  // People type one name with its spaces and backslashes as it is, and quote names as in a shell only to give several.
  const words = [...argument.matchAll(/"([^"]+)"|'([^']+)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  const asTyped = restoreCopies(loaded, [argument]);
  const isOneName = asTyped.some(({ restored }) => restored);
  const outcomes = isOneName ? asTyped : restoreCopies(loaded, words);
  const text = outcomes.map((outcome) => describeUndo(outcome, loaded.cwd)).join("\n");
  if (outcomes.some(({ problem }) => problem)) throw new Error(text);
  return text;
}

export const SUBCOMMANDS: Record<string, Subcommand> = {
  undo: { about: "list the files that were lost, or restore those that you name", run: undo },
  mode: { about: "show or set the gate: off, destructive, ask, read-only", run: mode },
  grants: { about: "list what is always allowed here", run: grants },
  revoke: { about: "revoke a grant by its number, or all", run: revoke },
  trust: { about: "approve this project's settings as they are now", run: trust },
  reveal: { about: "let secrets reach the model for this session; off undoes it", run: reveal },
  seen: {
    about: "list results that did not reach the model as returned",
    run: ({ session }) => seenReport(session.pipeline),
  },
};
