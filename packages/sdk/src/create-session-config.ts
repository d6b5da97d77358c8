import type { AgentSession, ExtensionFactory, ToolDefinition } from "@earendil-works/pi-coding-agent";
import {
  createExtension,
  type FeatureOptions,
  hookedSessions,
  type McpBridge,
  PiSession,
  type Preset,
} from "@toolsense/pi-host";
import type { Receipt, ToolsenseOptions } from "@toolsense/pipeline";
import { hookCalls } from "./session/call-hooks.ts";
import { hookSession } from "./session/session-hooks.ts";
import { type PiTool, wrapWith } from "./wrap-tools.ts";

export interface SessionConfigOptions extends ToolsenseOptions, FeatureOptions {
  /** @internal For toolsense's own presets. */
  preset?: Preset;
}

/** toolsense for one Pi session. Its parts share one gate, one log and one state, and any mix of them acts once. */
export interface SessionConfig {
  /** The tools of the features that are configured, already wrapped. Empty by default. */
  customTools: ToolDefinition[];
  /** Like the free `wrapTools()`, with this session's settings and state. */
  wrapTools<Tools extends readonly PiTool[] | []>(tools: Tools): Tools;
  /** The same function as `wrapTools`. */
  wrapToolsWithSecurity: SessionConfig["wrapTools"];
  /**
   * Adds all that needs the whole session, and covers the tools that were not wrapped. Call it before the first prompt.
   * It returns `dispose`, and throws if it is given a second session.
   */
  setupHooks(session: AgentSession): () => Promise<void>;
  /** What the session has checked so far. `ok` is false if a check was left failing. */
  receipt(): Receipt;
  mcpBridge: McpBridge;
  /** The same set-up for `extensionFactories`. Only this sees every call that a codemode script makes. */
  extension: ExtensionFactory;
  /** Undoes the hooks, ends every child process and flushes the log. It never rejects, and can be called again. */
  dispose(): Promise<void>;
}

/**
 * Sets toolsense up for one embedded Pi session. It resolves once the configured MCP servers have listed their tools.
 * A faulty setting or a server that does not start is a notice, not a rejection.
 *
 * ```ts
 * const ts = await createSessionConfig({ cwd });
 * const customTools = [...ts.wrapTools(createCodingTools(cwd)), ...ts.customTools];
 * const { session } = await createAgentSession({ cwd, noTools: "builtin", customTools });
 * const dispose = ts.setupHooks(session);
 * ```
 */
export async function createSessionConfig(options: SessionConfigOptions = {}): Promise<SessionConfig> {
  const ours = await PiSession.create({ keepsMcpHyphens: true, ...options });
  const tools = await ours.startFeatures(options.preset ? [options.preset] : []);
  const { bridge } = await ours.features();
  let hooked: AgentSession | undefined;
  let undo: (() => void)[] = [];
  let disposed = false;

  function onEndRun(): boolean {
    const isDriven = undo.length > 0 || ours.extensions > 0;
    ours.endRun ||= isDriven;
    return isDriven;
  }

  const wrapTools: SessionConfig["wrapTools"] = (given) =>
    wrapWith(given, { pipeline: async () => ours.pipeline, onEndRun });

  function dispose(): Promise<void> {
    disposed = true;
    for (const step of undo.splice(0)) step();
    return ours.close();
  }

  function setupHooks(session: AgentSession): () => Promise<void> {
    if (typeof session?.agent?.subscribe !== "function")
      throw new TypeError("setupHooks() takes the session: const { session } = await createAgentSession(…).");
    if (disposed) throw new Error("setupHooks() was called after dispose(). Call createSessionConfig() again.");
    if (hooked === session) return dispose;
    if (hooked) throw new Error("setupHooks() was given a second session. Call createSessionConfig() for each.");
    const { sessionManager } = session;
    if (hookedSessions().has(sessionManager))
      throw new Error("This session has the hooks of another createSessionConfig(). Dispose of those first.");
    hooked = session;
    hookedSessions().set(sessionManager, ours);
    ours.join(sessionManager);
    undo = [...hookSession(session, ours), ...hookCalls(session, ours), () => hookedSessions().delete(sessionManager)];
    return dispose;
  }

  return {
    customTools: wrapTools(tools),
    wrapTools,
    wrapToolsWithSecurity: wrapTools,
    setupHooks,
    receipt: () => ours.pipeline.receipt(),
    mcpBridge: bridge,
    extension: createExtension({ shared: ours, preset: options.preset }),
    dispose,
  };
}
