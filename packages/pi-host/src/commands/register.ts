import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { STRICTNESS } from "@toolsense/pipeline/config";
import { visible } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { show } from "../extension/ui.ts";
import type { Preset } from "../features/types.ts";
import type { PiSession } from "../pi-session.ts";
import { missingReport, summary } from "./reports.ts";
import { type Invocation, SUBCOMMANDS } from "./subcommands.ts";

function completions(prefix: string): { value: string; label: string; description?: string }[] {
  const names = Object.entries(SUBCOMMANDS).map(([name, { about }]) => ({
    value: name,
    label: name,
    description: about,
  }));
  const modes = STRICTNESS["safety.mode"].map((mode) => ({ value: `mode ${mode}`, label: mode }));
  // While anything is on offer, Enter takes that and does not run the command.
  return (prefix.startsWith("mode ") ? modes : names).filter(
    ({ value }) => value.startsWith(prefix) && value !== prefix,
  );
}

function usage(): string {
  const lines = Object.entries(SUBCOMMANDS).map(([name, { about }]) => `/toolsense ${name.padEnd(7)} ${about}`);
  return [`/toolsense ${" ".repeat(7)} this session's summary and recent findings`, ...lines].join("\n");
}

function dispatch(name: string, invocation: Invocation): ReturnType<(typeof SUBCOMMANDS)[string]["run"]> {
  if (name === "") return summary(invocation.session.pipeline);
  return Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name]?.run(invocation) : usage();
}

export function registerCommands(
  pi: ExtensionAPI,
  session: (ctx: ExtensionContext) => Promise<PiSession>,
  changed: (ctx: ExtensionContext) => Promise<void>,
): void {
  pi.registerCommand("toolsense", {
    description: "What toolsense found in this session; the gate's mode, grants and trust",
    getArgumentCompletions: completions,
    async handler(args, ctx) {
      const [, name = "", argument = ""] = /^(\S*)\s*(.*)$/s.exec(args.trim()) ?? [];
      try {
        const message = await dispatch(name, { argument, session: await session(ctx), pi, ctx });
        if (message === undefined) return;
        show(ctx, { level: "info", message: visible(message) });
        await changed(ctx);
      } catch (error) {
        show(ctx, { level: "error", message: visible(messageOf(error)) });
      }
    },
  });
  pi.registerCommand("tool-missing", {
    description: "The state of toolsense's guard for missing commands",
    handler: async (_, ctx) =>
      show(ctx, { level: "info", message: await missingReport((await session(ctx)).pipeline) }),
  });
}

/** `ready` gives the session with its features started. */
export function registerPresetCommands(
  pi: ExtensionAPI,
  { commands = {} }: Preset,
  ready: (ctx: ExtensionContext) => Promise<PiSession>,
): void {
  for (const [name, description] of Object.entries(commands)) {
    pi.registerCommand(name, {
      description,
      async handler(argument, ctx) {
        try {
          const run = (await (await ready(ctx)).features()).commands[name];
          const message = run ? await run(argument, ctx) : `/${name} is off in this session.`;
          if (message !== undefined) show(ctx, { level: "info", message: visible(message) });
        } catch (error) {
          show(ctx, { level: "error", message: visible(messageOf(error)) });
        }
      },
    });
  }
}
