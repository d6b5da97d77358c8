import type { Admission, Pipeline, Question, ToolCall } from "@toolsense/pipeline";
import { shellContext, textOf } from "@toolsense/pipeline";
import { isRecord } from "@toolsense/support/values";
import type { ModelMessage, ToolSet } from "ai";
import { commandNotFound, resultContext, type ShellTool, withCommand } from "../shell-tool.ts";
import { textResult } from "../text-result.ts";
import { isApproved } from "./consent.ts";
import { errorText, ToolBlockedError, withModelText } from "./errors.ts";
import { defaultModelOutput, fromOutcome, type ModelOutput, toResult } from "./model-output.ts";
import { keyOf, type SentOutputs } from "./sent-outputs.ts";

/** What the tools of one set share. */
export interface Wrapping {
  pipeline(): Promise<Pipeline>;
  sent: SentOutputs;
  /** Questions go through the SDK's approval flow. */
  asksThroughSdk: boolean;
}

/** The part of the SDK's options for `execute` and `needsApproval` that we read. */
export interface CallOptions {
  toolCallId: string;
  messages?: ModelMessage[];
  abortSignal?: AbortSignal | undefined;
}

export interface Returned {
  toolCallId: string;
  input: unknown;
  output: unknown;
}

/** A call that the gate has let through. */
export interface Running {
  input: unknown;
  returned(output: unknown): Promise<void>;
  /** Gives what to throw. */
  threw(error: unknown): Promise<unknown>;
}

type Judge = Extract<Admission, { finish: unknown }>["finish"];

/** Takes the calls of one tool through the pipeline. */
export class CheckedTool {
  readonly #name: string;
  readonly #tool: ToolSet[string];
  readonly #shell: ShellTool | undefined;
  readonly #wrapping: Wrapping;

  constructor(name: string, tool: ToolSet[string], shell: ShellTool | undefined, wrapping: Wrapping) {
    this.#name = name;
    this.#tool = tool;
    this.#shell = shell;
    this.#wrapping = wrapping;
  }

  /** What the gate would ask. */
  async question(input: unknown, { toolCallId }: CallOptions): Promise<Question | undefined> {
    const call = this.#callOf(toolCallId, input);
    return this.#lacksCommand(call) ? undefined : (await this.#wrapping.pipeline()).question(call);
  }

  /** Rejects with a `ToolBlockedError` if the call may not run. */
  async admit(input: unknown, { toolCallId, messages, abortSignal }: CallOptions): Promise<Running> {
    const pipeline = await this.#wrapping.pipeline();
    const call = { ...this.#callOf(toolCallId, input), signal: abortSignal };
    if (this.#lacksCommand(call) && pipeline.covers(this.#name)) {
      const text = commandNotFound(`shell.${this.#name}.command option of wrapTools()`);
      throw new ToolBlockedError(textResult(text, true));
    }
    const consented = this.#wrapping.asksThroughSdk && isApproved(messages, toolCallId);
    const admission = await pipeline.before(call, { layer: this, ...(consented && { approve: () => true }) });
    if (admission.blocked) throw new ToolBlockedError(admission.blocked);
    const { finish } = admission;
    return {
      input: admission.input,
      returned: async (output) => {
        // An output that cannot be converted fails the SDK's own conversion, which is where the application expects it.
        const view = await this.#viewOf({ toolCallId, input, output }).catch(() => undefined);
        await (view ? this.#judge(call, output, view, finish) : finish({ content: [], isError: false }));
      },
      threw: async (error) => {
        const { exitCode } = call.shell ? shellContext(error) : {};
        const result = textResult(errorText(error), true);
        const { content } = await finish(result, { exitCode });
        return content === result.content ? error : withModelText(error, textOf(content));
      },
    };
  }

  /** An output that did not just come from `execute` is from a stored conversation, or from the application. */
  async toModelOutput(returned: Returned): Promise<ModelOutput> {
    const { toolCallId, input, output } = returned;
    const view = await this.#viewOf(returned);
    const known = this.#wrapping.sent.get(keyOf(this.#name, toolCallId, input, view), view);
    if (known) return known;
    const pipeline = await this.#wrapping.pipeline();
    const call = this.#callOf(toolCallId, input);
    return this.#judge(call, output, view, (result, context) => pipeline.review(call, result, context));
  }

  async #viewOf(returned: Returned): Promise<ModelOutput> {
    const { toModelOutput } = this.#tool;
    return toModelOutput ? Reflect.apply(toModelOutput, this.#tool, [returned]) : defaultModelOutput(returned.output);
  }

  async #judge(call: ToolCall, output: unknown, view: ModelOutput, judge: Judge): Promise<ModelOutput> {
    const result = toResult(view, call.shell !== undefined);
    // The tools of the SDK's MCP client return their errors.
    result.isError ||= isRecord(output) && output.isError === true;
    const pipeline = await this.#wrapping.pipeline();
    const outcome = await judge(result, call.shell && resultContext(pipeline, this.#name, this.#shell ?? {}, output));
    const sent = fromOutcome(view, result, outcome, this.#tool.type === "provider");
    this.#wrapping.sent.set(keyOf(this.#name, call.id, call.input, view), view, sent);
    return sent;
  }

  #callOf(id: string, input: unknown): ToolCall {
    const annotations = this.#tool.metadata?.annotations;
    return withCommand({ id, tool: this.#name, input, ...(isRecord(annotations) && { annotations }) }, this.#shell);
  }

  /** The gate would take such a call for that of a harmless tool. */
  #lacksCommand(call: ToolCall): boolean {
    return this.#shell !== undefined && call.shell === undefined;
  }
}
