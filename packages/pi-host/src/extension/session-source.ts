import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { readCommandRules, STRICTNESS } from "@toolsense/pipeline/config";
import { lazily } from "@toolsense/support/lazy";
import { oneLine } from "@toolsense/support/text";
import { hookedSessions } from "../hooked-sessions.ts";
import type { PiSession } from "../pi-session.ts";
import { asMode, storedMode } from "../resume.ts";
import type { Copies, Leader } from "./copies.ts";
import { show, statusLine } from "./ui.ts";

export const MODE_FLAG = "toolsense-mode";
/** Other extensions send command rules here. */
const RULES_CHANNEL = "toolsense:register";

interface Opened {
  /** The application's session, which is not ours to close. */
  borrowed: PiSession | undefined;
  session: Promise<PiSession>;
  ready?: Promise<void>;
  attached?: boolean;
}

/** Gives the extension its session: the embedding application's if there is one, else its own. */
export class SessionSource implements Leader {
  readonly #pi: ExtensionAPI;
  readonly #copies: Copies;
  readonly #waitingRules: unknown[] = [];
  #latest: ExtensionContext | undefined;
  #opened: Opened | undefined;
  #status: string | undefined;
  #closed = false;

  constructor(pi: ExtensionAPI, copies: Copies) {
    this.#pi = pi;
    this.#copies = copies;
    pi.events.on(RULES_CHANNEL, (rules) => this.#waitingRules.push(rules));
  }

  /** The session, whose servers may still be starting. */
  readonly session = async (ctx: ExtensionContext): Promise<PiSession> => {
    const session = await this.#current(ctx).session;
    const { gate, tell } = session.pipeline;
    while (this.#waitingRules.length > 0) {
      const { rules, problems } = await readCommandRules(this.#waitingRules.shift());
      for (const problem of problems) tell(`A rule sent to ${RULES_CHANNEL} was skipped: ${problem}`);
      for (const [program, entry] of Object.entries(rules)) gate.register(program, entry);
    }
    return session;
  };

  /** The session, with its features started and their tools registered. */
  readonly ready = async (ctx: ExtensionContext): Promise<PiSession> => {
    const opened = this.#current(ctx);
    opened.ready ??= opened.session.then(async (session) => {
      const tools = await session.startFeatures(this.#copies.options.flatMap(({ preset }) => preset ?? []));
      if (this.#closed || this.#opened !== opened) return;
      for (const tool of tools) this.#pi.registerTool(tool);
      const { sessionManager } = ctx;
      // An application that has set up its hooks has attached the session itself.
      opened.attached = !hookedSessions().has(sessionManager);
      const waitsForPrompt = (): boolean => ctx.hasUI && ctx.isIdle();
      if (opened.attached) session.attach({ sessionManager, sendMessage: this.#pi.sendMessage, waitsForPrompt });
    });
    await opened.ready;
    return this.session(ctx);
  };

  async refreshStatus(ctx: ExtensionContext): Promise<void> {
    const { pipeline } = await this.session(ctx);
    const next = statusLine(pipeline);
    const { flagged, redacted, blocked } = pipeline.tally;
    const colour = flagged > redacted || blocked > 0 ? "warning" : "dim";
    if (next !== this.#status && ctx.hasUI)
      ctx.ui.setStatus("toolsense", next && ctx.mode === "tui" ? ctx.ui.theme.fg(colour, next) : next);
    this.#status = next;
  }

  close(): Promise<void> {
    this.#closed = true;
    return release(this.#opened);
  }

  #current(ctx: ExtensionContext): Opened {
    this.#latest = ctx;
    const earlier = this.#opened;
    const borrowed =
      this.#copies.options.find(({ shared }) => shared)?.shared ?? hookedSessions().get(ctx.sessionManager);
    if (earlier && earlier.borrowed === borrowed) return earlier;
    this.#opened = { borrowed, session: release(earlier).then(() => this.#open(ctx, borrowed)) };
    return this.#opened;
  }

  async #open(ctx: ExtensionContext, borrowed: PiSession | undefined): Promise<PiSession> {
    const session =
      borrowed ??
      (await (
        await lazily(() => import("../pi-session.ts"))
      ).PiSession.create({
        cwd: ctx.cwd,
        persistGrants: true,
        // Pi matches `--exclude-tools mcp__my-db__drop` against the offered name.
        keepsMcpHyphens: process.argv.some((arg) => /(?:^|,) *mcp__[\w*]*-/.test(arg)),
        onNotice: ({ level, message }) => show(this.#latest ?? ctx, { level, message: `toolsense: ${message}` }),
        openTracing: this.#copies.options.find(({ openTracing }) => openTracing)?.openTracing,
      }));
    session.extensions++;
    session.join(ctx.sessionManager);
    const { gate, tell } = session.pipeline;
    const flag = this.#copies.first.getFlag(MODE_FLAG);
    // Whoever mistypes the flag wanted a gate, so they get one that asks.
    const flagged = flag === undefined ? undefined : (asMode(flag) ?? "ask");
    if (flag !== undefined && !asMode(flag))
      tell(
        `--${MODE_FLAG} must be one of ${STRICTNESS["safety.mode"].join(", ")}, not "${oneLine(`${flag}`, 40)}". Using ask.`,
      );
    // The flag is newer than any mode that was chosen before this process started.
    const stored = storedMode(ctx.sessionManager.getEntries(), flagged && performance.timeOrigin);
    gate.mode = stored ?? flagged ?? gate.mode;
    return session;
  }
}

async function release(opened: Opened | undefined): Promise<void> {
  const session = await opened?.session;
  if (!session) return;
  session.extensions--;
  if (opened?.attached) session.attach(undefined);
  if (!opened?.borrowed) await session.close();
}
