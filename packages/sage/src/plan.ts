import type { Plan } from "@toolsense/pi-host";
import type { Pipeline, Scanner } from "@toolsense/pipeline";
import { runCommand } from "@toolsense/support/run-command";
import { oneLine } from "@toolsense/support/text";
import { cliGuard } from "./cli-guard.ts";
import { captureHook, type RunSage, scanHook } from "./hooks.ts";
import { inboxCommand } from "./inbox/command.ts";
import { Inbox } from "./inbox/inbox.ts";
import { inboxTool } from "./inbox/tool.ts";
import { locate } from "./locate.ts";
import { isOff, type SageOptions, wantsWalletStatus } from "./options.ts";
import { subagentSkillsTool } from "./skills-tool.ts";
import { SERVER, statusTool } from "./status.ts";

const DEFAULT_SOURCE = "pi";
const TIMEOUTS_MS = { scan: 5000, context: 5000, capture: 8000 };

const NO_WALLET_STATUS =
  "Wallet status over Glove is not available: its format is not public. The Glove options are ignored.";
const NO_NATIVE_USE =
  "Skill use is recorded in .awareness/skills.jsonl, and not written to Sage: the format of its native-use write is not public.";

/** All that `sage` gets of this process's environment. */
const PASSED_ON =
  /^(?:HOME|PATH|USER|LANG|TMPDIR|XDG_\w+|SAGE_(?:HOME|PROFILE)|(?:LOCAL)?APPDATA|USERPROFILE|SYSTEMROOT|TEMP)$/i;

function environmentOf({ sageProfile, source = DEFAULT_SOURCE, env }: SageOptions): Record<string, string> {
  const inherited = Object.entries(process.env).flatMap(([name, value]) =>
    value !== undefined && PASSED_ON.test(name) ? [[name, value]] : [],
  );
  return {
    ...Object.fromEntries(inherited),
    SAGE_SOURCE: source,
    ...env,
    ...(sageProfile && { SAGE_PROFILE: sageProfile }),
  };
}

/** The parts that rest on the `sage` program. */
function programPlan(options: SageOptions, pipeline: Pipeline): Plan {
  const { timeoutMs, enableRlmFeedback = true, enableSecurityHooks = true } = options;
  const { cwd, config } = pipeline.loaded;
  const setting = (name: string): string | undefined => options.env?.[name] ?? process.env[name];
  const program = options.sageBin || setting("SAGE_BIN") || "sage";
  const failurePolicy = options.securityFailurePolicy ?? config.scan.failurePolicy;
  const file = locate(program, { cwd, PATH: setting("PATH") });
  const guard = cliGuard(pipeline, { program, file, isAllowed: !isOff(setting("SAGE_ALLOW_BASH_CLI")) });

  if (!file) {
    const missing = `${oneLine(program, 200)} was not found`;
    const blocks = enableSecurityHooks && failurePolicy === "block";
    const effect = blocks
      ? "every tool call is blocked, as the failure policy is block"
      : "Sage's tools, scans, capture and context are off";
    pipeline.tell(`${missing}, so ${effect}. Install Sage, or give its path in SAGE_BIN or sageBin.`);
    const absent: Scanner = { name: "Sage", when: "before", scan: () => ({ decision: "block", reason: missing }) };
    return { scanners: [blocks ? absent : guard] };
  }

  const env = environmentOf(options);
  const run: RunSage = (args, more) =>
    runCommand([file, ...args], { cwd, timeoutMs: 0, ...more, env: { ...env, ...more.env } });
  const scan = scanHook(run, (text) => pipeline.scan.clean(text));
  const scanner: Scanner = {
    name: "Sage",
    when: "both",
    timeoutMs: timeoutMs ?? TIMEOUTS_MS.scan,
    failurePolicy,
    scan,
  };
  const sink = { name: "Sage's capture hook", timeoutMs: timeoutMs ?? TIMEOUTS_MS.capture, send: captureHook(run) };
  const annotations = { sage_search: { readOnlyHint: true }, sage_execute: { readOnlyHint: false } };
  return {
    scanners: enableSecurityHooks ? [guard, scanner] : [guard],
    servers: { [SERVER]: { command: file, args: ["mcp", "start"], env, timeoutMs, bareNames: true, annotations } },
    tools: statusTool,
    context: {
      section: "sage_context",
      read: (signal) =>
        run(["skill", "context", "--format", "claude"], { signal, timeoutMs: timeoutMs ?? TIMEOUTS_MS.context }),
    },
    sinks: enableRlmFeedback ? [sink] : [],
  };
}

export function sagePlan(options: SageOptions, pipeline: Pipeline): Plan {
  const { tell } = pipeline;
  const plan = programPlan(options, pipeline);
  const inbox = options.enableInbox === false ? undefined : new Inbox(pipeline, options.source ?? DEFAULT_SOURCE);
  if (wantsWalletStatus(options)) tell(NO_WALLET_STATUS);
  let uses = 0;
  return {
    ...plan,
    tools: (bridge, skills) => [
      ...(plan.tools?.(bridge, skills) ?? []),
      ...(inbox ? [inboxTool(inbox)] : []),
      subagentSkillsTool(skills),
    ],
    guidedUseTool: "sage_mark_guided_use",
    onGuidedUse() {
      if (++uses === 1) tell(NO_NATIVE_USE, "info");
    },
    ...(inbox && { listener: inbox, commands: { inbox: (...args) => inboxCommand({ inbox, tell }, ...args) } }),
  };
}
