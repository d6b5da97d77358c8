import type { ExtensionAPI, ExtensionContext, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { STRICTNESS } from "@toolsense/pipeline/config";
import { registerCommands, registerPresetCommands } from "../commands/register.ts";
import type { PiControls } from "../pi-session.ts";
import { type ExtensionOptions, joinCopies, whileLeading } from "./copies.ts";
import { registerFindingLine } from "./finding-line.ts";
import { MODE_FLAG, SessionSource } from "./session-source.ts";
import { registerToolHooks } from "./tool-hooks.ts";

function controlsOf(pi: ExtensionAPI, ctx: ExtensionContext): PiControls {
  return {
    allTools: () => pi.getAllTools(),
    activeTools: () => pi.getActiveTools(),
    model: () => ctx.model,
    sendMessage: (message, options) => pi.sendMessage(message, options),
    appendEntry: (customType, data) => pi.appendEntry(customType, data),
    abort: () => ctx.abort(),
  };
}

/** The hooks that follow a whole session. */
function registerSessionHooks(pi: ExtensionAPI, { session, ready }: SessionSource): void {
  pi.on("before_agent_start", async ({ systemPromptOptions: options }, ctx) => {
    const sections = await (await ready(ctx)).promptStarted(options.skills ?? []);
    Object.assign(options.sections, sections);
    // An earlier extension has replaced the prompt, and Pi then leaves sections out.
    if (options.forceSystemPrompt !== undefined)
      options.forceSystemPrompt = [options.forceSystemPrompt, ...Object.values(sections)].join("\n\n");
  });
  pi.on("tool_execution_end", async (event, ctx) => (await session(ctx)).toolEnded(event, controlsOf(pi, ctx)));
  pi.on("turn_start", async (_, ctx) => (await session(ctx)).turnStarted());
  pi.on("before_provider_request", async ({ payload }, ctx) => (await session(ctx)).requestMade(payload));
  pi.on("message_start", async ({ message }, ctx) => {
    if (message.role === "assistant") await (await session(ctx)).responseStarted(controlsOf(pi, ctx));
  });
  pi.on("message_end", async ({ message }, ctx) => (await session(ctx)).messageEnded(message, controlsOf(pi, ctx)));
  pi.on("turn_end", async (event, ctx) => (await session(ctx)).turnEnded(event, controlsOf(pi, ctx)));
  pi.on("agent_settled", async (_, ctx) => (await session(ctx)).settled());
  pi.on("session_compact", async (_, ctx) => (await session(ctx)).pipeline.seen.excuse("compaction"));
  pi.on("session_tree", async (_, ctx) => (await session(ctx)).moved(ctx.sessionManager));
  pi.on("model_select", async (_, ctx) => (await session(ctx)).pipeline.seen.excuse("moved"));
}

/** toolsense as a Pi extension. Nothing is read or loaded until the session starts. */
export function createExtension(options: ExtensionOptions = {}): ExtensionFactory {
  return (api) => {
    const copies = joinCopies(api, options);
    const source = new SessionSource(api, copies);
    const pi = whileLeading(api, copies, source);
    pi.on("session_start", (_, ctx) => {
      // The pipeline loads and servers start while the user types. The first prompt waits for them, and reports a failure.
      Promise.all([source.ready(ctx), source.refreshStatus(ctx)]).catch(() => {});
    });
    pi.on("session_shutdown", () => source.close());
    registerToolHooks(pi, source.ready);
    registerSessionHooks(pi, source);
    pi.on("tool_execution_end", (_, ctx) => source.refreshStatus(ctx));
    pi.on("turn_end", (_, ctx) => source.refreshStatus(ctx));
    pi.on("session_tree", (_, ctx) => source.refreshStatus(ctx));

    const { preset } = options;
    if (preset && copies.options.find((copy) => copy.preset?.name === preset.name) === options)
      registerPresetCommands(pi, preset, (ctx) => copies.leaderOf(ctx, source).ready(ctx));
    if (copies.first !== api) return;
    registerFindingLine(pi);
    pi.registerFlag(MODE_FLAG, {
      type: "string",
      description: `toolsense's gate: ${STRICTNESS["safety.mode"].join(", ")}`,
    });
    registerCommands(
      pi,
      (ctx) => copies.leaderOf(ctx, source).session(ctx),
      (ctx) => copies.leaderOf(ctx, source).refreshStatus(ctx),
    );
  };
}
