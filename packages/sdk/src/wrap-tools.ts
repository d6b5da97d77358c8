import { fullOutputFileOf, parentOf, piFields, ShellEnv } from "@toolsense/pi-host";
import {
  type Approve,
  type Outcome,
  Pipeline,
  type ToolAnnotations,
  type ToolCall,
  type ToolResult,
  type ToolsenseOptions,
  textOf,
} from "@toolsense/pipeline";
import { extend } from "@toolsense/support/extend";
import { isRecord, lazy, messageOf } from "@toolsense/support/values";
import { withReceipt } from "./receipt-of.ts";

/** A tool as Pi's SDK takes it: an `AgentTool` or a `ToolDefinition`. */
export interface PiTool {
  name: string;
  annotations?: ToolAnnotations | undefined;
  execute(toolCallId: string, input: never, ...rest: never[]): unknown;
}

/** The calls of one set of tools that are running now. */
interface Batch {
  running: number;
  endRun: boolean;
}

export interface Wrapping {
  pipeline(): Promise<Pipeline>;
  /** Ends the run once the turn is over. Unless it says that it will, the tool's own context is used. */
  onEndRun?(): boolean;
  approve?: Approve | undefined;
}

const approvers = new WeakMap<object, Approve>();

/** Whom a wrapped tool asks. A layer around it that has nobody of its own asks them too. */
export const approverOf = (tool: PiTool | undefined): Approve | undefined => tool && approvers.get(tool.execute);

function asResult(returned: unknown): ToolResult & Record<string, unknown> {
  const fields = isRecord(returned) ? returned : { content: returned };
  return { ...fields, content: fields.content as ToolResult["content"], isError: fields.isError === true };
}

/** The tool's own object with our changes, and no key that it did not have unless one is needed. */
function merged(returned: object, outcome: Outcome): object {
  const { structuredContent, isError, ...fields } = piFields(outcome);
  const result: Record<string, unknown> = { ...returned, ...fields };
  if (structuredContent !== undefined) result.structuredContent = structuredContent;
  else if (result.structuredContent !== undefined) delete result.structuredContent;
  if (isError) result.isError = true;
  if (outcome.endRun) result.terminate = true;
  return result;
}

/** Before 0.99, Pi takes only a throw for a failure, and gives tools a context without `executeTool`. */
const needsThrow = (context: unknown): boolean =>
  isRecord(context) && "sessionManager" in context && !("executeTool" in context);

async function run(
  tool: PiTool,
  args: unknown[],
  pipeline: Pipeline,
  { layer, shellEnv }: { layer: object; shellEnv: ShellEnv },
): Promise<{ returned: unknown; outcome?: Outcome }> {
  const [id, input, signal, onUpdate] = args;
  const execute = (values: unknown[]): unknown => Reflect.apply(tool.execute, tool, values);
  const call: ToolCall = {
    id: `${id}`,
    tool: tool.name,
    input,
    parentId: parentOf(`${id}`),
    annotations: tool.annotations,
  };
  if (signal instanceof AbortSignal) call.signal = signal;
  const admission = await pipeline.before(call, { layer, recorder: shellEnv.recorderFor(pipeline) });
  if (admission.blocked) return { returned: {}, outcome: admission.blocked };

  const forwarded = args.map((value, index) => (index === 1 ? admission.input : value));
  if (!pipeline.covers(tool.name)) return { returned: await execute(forwarded) };
  if (typeof onUpdate === "function") {
    forwarded[3] = (update: unknown) => {
      shellEnv.release();
      return onUpdate(pipeline.mask(call, update));
    };
  }
  let returned: unknown;
  try {
    returned = await execute(forwarded);
  } catch (error) {
    returned = { content: [{ type: "text", text: messageOf(error) }], details: {}, isError: true };
  }
  const result = asResult(returned);
  return { returned, outcome: await admission.finish(result, { fullOutputFile: fullOutputFileOf(result) }) };
}

function wrapTool<Tool extends PiTool>(tool: Tool, { pipeline, onEndRun, approve }: Wrapping, batch: Batch): Tool {
  const layer = {};
  async function execute(...args: unknown[]): Promise<unknown> {
    const context = args[4];
    const shellEnv = new ShellEnv();
    batch.running++;
    try {
      const { returned, outcome } = await run(tool, args, await pipeline(), { layer, shellEnv });
      if (!outcome) return returned;
      batch.endRun ||= outcome.endRun === true;
      if (outcome.isError && needsThrow(context)) throw new Error(textOf(outcome.content));
      return merged(isRecord(returned) ? returned : {}, outcome);
    } finally {
      shellEnv.release();
      // `terminate` ends a run only if every call of the batch has it. Aborting earlier would cut the others off.
      if (--batch.running === 0 && batch.endRun) {
        batch.endRun = false;
        if (!onEndRun?.() && isRecord(context) && typeof context.abort === "function") context.abort();
      }
    }
  }
  if (approve) approvers.set(execute, approve);
  return extend(tool, { execute });
}

export function wrapWith<Tools extends readonly PiTool[]>(tools: Tools, wrapping: Wrapping): Tools {
  if (!Array.isArray(tools))
    throw new TypeError(
      "wrapTools() takes an array of Pi tools. For an AI SDK tool set, import it from @toolsense/sdk/ai.",
    );
  const batch: Batch = { running: 0, endRun: false };
  const wrapped = tools.map((tool: PiTool, index) => {
    if (typeof tool?.name !== "string" || typeof tool.execute !== "function")
      throw new TypeError(`wrapTools(): tools[${index}] needs a name and an execute function.`);
    return wrapTool(tool, wrapping, batch);
  });
  return withReceipt(wrapped, wrapping.pipeline) as readonly PiTool[] as Tools;
}

/**
 * Takes each call of these tools through toolsense. The tools keep their types and all their other properties.
 * A blocked call, and a tool that throws, give a result with `isError`, so that it can carry its envelope.
 *
 * ```ts
 * const customTools = wrapTools(createCodingTools(cwd), { cwd });
 * const { session } = await createAgentSession({ cwd, noTools: "builtin", customTools });
 * ```
 */
export function wrapTools<Tools extends readonly PiTool[] | []>(tools: Tools, options: ToolsenseOptions = {}): Tools {
  const settings = { ...options, cwd: options.cwd ?? process.cwd() };
  return wrapWith(tools, { pipeline: lazy(() => Pipeline.create(settings)), approve: options.approve });
}
