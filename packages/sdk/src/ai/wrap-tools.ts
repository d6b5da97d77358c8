import { noticesTo, Pipeline, promptOf } from "@toolsense/pipeline";
import { extend } from "@toolsense/support/extend";
import { isRecord, lazy } from "@toolsense/support/values";
import type { ModelMessage, ToolApprovalStatus, ToolSet } from "ai";
import { withReceipt } from "../receipt-of.ts";
import type { ShellTool } from "../shell-tool.ts";
import { type CallOptions, CheckedTool, type Returned, type Wrapping } from "./checked-tool.ts";
import { isApproved } from "./consent.ts";
import { Executor } from "./execute.ts";
import type { AiToolsOptions } from "./options.ts";
import { SentOutputs } from "./sent-outputs.ts";

type AnyTool = ToolSet[string];
type Approval = (input: unknown, options: CallOptions & { context: unknown }) => Promise<ToolApprovalStatus>;

/** A `toolApproval` setting, with an entry for each tool that toolsense gates. */
export type ToolApprovals<Tools extends ToolSet> = {
  [Name in keyof Tools]?: (
    input: unknown,
    options: { toolCallId: string; messages: ModelMessage[]; toolContext: unknown },
  ) => Promise<ToolApprovalStatus>;
};

/** By the `needsApproval` of a wrapped tool, which a copy of the tool has too. */
const approvals = new WeakMap<object, Approval>();

function gated(tool: AnyTool, checked: CheckedTool, { asksThroughSdk }: Wrapping): object {
  const executor = new Executor(checked, tool, tool.execute as never);
  const approval: Approval = async (input, options) => {
    const own = tool.needsApproval;
    const wanted: unknown = typeof own === "function" ? await Reflect.apply(own, tool, [input, options]) : own;
    const question = await checked.question(input, options);
    const approved = isApproved(options.messages, options.toolCallId);
    const asksNow = question !== undefined && !asksThroughSdk;
    if (!asksNow && (approved || !(wanted || question))) await executor.prepare(input, options);
    // The SDK's answer is yes or no, so "always" is not on offer.
    if (question && asksThroughSdk) return { type: "user-approval", reason: promptOf({ ...question, grants: [] }) };
    return wanted ? "user-approval" : undefined;
  };
  const needsApproval = async (...args: Parameters<Approval>): Promise<boolean> =>
    (await approval(...args)) !== undefined;
  approvals.set(needsApproval, approval);
  return { needsApproval, execute: (input: unknown, options: CallOptions) => executor.execute(input, options) };
}

/** Why a tool's calls would pass unchecked, where the application is unlikely to know it. */
function gapIn(tool: Record<string, unknown>, isShell: boolean): string | undefined {
  if (typeof tool.execute === "function" || tool.isProviderExecuted) return undefined;
  if (!("inputSchema" in tool) || typeof tool.invoke === "function")
    return "it is no AI SDK tool. Wrap its function with wrapFunction() from @toolsense/sdk";
  return isShell ? "it has no execute function" : undefined;
}

function wrapTool(name: string, tool: AnyTool, shell: ShellTool | undefined, wrapping: Wrapping): AnyTool {
  if (!isRecord(tool)) throw new TypeError(`wrapTools(): tools.${name} is not a tool.`);
  // The provider runs it, and its result is back with the model before we could see it.
  if (tool.isProviderExecuted) return tool;
  const checked = new CheckedTool(name, tool, shell, wrapping);
  const changes = {
    toModelOutput: (returned: Returned) => checked.toModelOutput(returned),
    ...(typeof tool.execute === "function" && gated(tool, checked, wrapping)),
  };
  return extend(tool, changes);
}

/**
 * Takes each call of an AI SDK tool set through toolsense. The application gets each tool's own output and errors; the
 * model gets them redacted, after any reminder. A call that needs consent becomes an approval request, unless `approve`
 * or `headless` is set. One wrapped set is one session.
 *
 * ```ts
 * const tools = wrapTools({ run, weather }, { shell: { run: true } });
 * const { text } = await generateText({ model, tools, prompt, stopWhen: isStepCount(10) });
 * ```
 */
export function wrapTools<Tools extends ToolSet>(tools: Tools, options: AiToolsOptions<NoInfer<Tools>> = {}): Tools {
  if (!isRecord(tools))
    throw new TypeError(
      "wrapTools() takes an AI SDK tool set: an object with a tool for each name. For an array of Pi tools, import it from @toolsense/sdk.",
    );
  const { shell = {}, headless, ...settings } = { ...options, cwd: options.cwd ?? process.cwd() };
  const shells = new Map<string, true | ShellTool | undefined>(Object.entries(shell));
  for (const name of shells.keys()) {
    if (!Object.hasOwn(tools, name)) throw new TypeError(`wrapTools(): shell.${name} names no tool of this set.`);
  }
  const wrapping: Wrapping = {
    pipeline: lazy(() => Pipeline.create(settings)),
    sent: new SentOutputs(),
    asksThroughSdk: !headless && !options.approve,
  };
  const wrapped = Object.entries<AnyTool>(tools).map(([name, tool]) => {
    const given = shells.get(name);
    const gap = isRecord(tool) && gapIn(tool, Boolean(given));
    if (gap) noticesTo(settings.onNotice)(`wrapTools(): tools.${name} is not gated: ${gap}.`);
    return [name, tool && wrapTool(name, tool, given === true ? {} : given || undefined, wrapping)];
  });
  return withReceipt(Object.fromEntries(wrapped), wrapping.pipeline);
}

/**
 * The gate's questions as a `toolApproval` setting, which puts each question into its approval request's `reason`.
 *
 * ```ts
 * await generateText({ model, tools, prompt, toolApproval: { ...toolApprovals(tools), pay: "user-approval" } });
 * ```
 */
export function toolApprovals<Tools extends ToolSet>(tools: Tools): ToolApprovals<Tools> {
  const entries: ToolApprovals<ToolSet> = {};
  for (const [name, tool] of Object.entries(tools)) {
    const approval = approvals.get(tool?.needsApproval as object);
    if (approval)
      entries[name] = (input, { toolContext, ...rest }) => approval(input, { ...rest, context: toolContext });
  }
  return entries;
}
