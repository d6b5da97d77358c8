import type { Pipeline, ToolCall, ToolResult } from "@toolsense/pipeline";
import { shellContext, shellOf, textOf } from "@toolsense/pipeline";
import { attempt, fields, isRecord, remember } from "@toolsense/support/values";
import type { Admitted, Admitter } from "./admit.ts";
import type { Catalog } from "./catalog.ts";
import { rewrite } from "./json-text.ts";
import { type Json, type Message, response, statelessMeta } from "./message.ts";
import { type Carrier, judgeAnswer, refusal } from "./results.ts";

const MAX_TASKS = 1000;
const INVALID_REQUEST = -32600;

/** A tool call, from its request to its result. */
export interface OpenCall {
  call: ToolCall;
  params: Json;
  cancel: AbortController;
  /** From when the gate lets it through until a result uses it up. */
  admission?: Admitted | undefined;
}

/** What becomes of a message from the client. With neither, it is dropped. */
export interface Routing {
  forward?: string | undefined;
  reply?: string | undefined;
}

export interface CallsParts {
  pipeline: Pipeline;
  admitter: Admitter;
  catalog: Catalog;
  /** For each tool that runs shell commands, the argument that holds them. */
  shells: ReadonlyMap<string, string>;
}

/** Takes `tools/call` requests and their results through the pipeline. */
export class Calls {
  readonly #parts: CallsParts;
  readonly #tasks = new Map<unknown, OpenCall>();

  constructor(parts: CallsParts) {
    this.#parts = parts;
  }

  open(id: string | undefined, params: Json): OpenCall {
    const cancel = new AbortController();
    const tool = typeof params.name === "string" ? params.name : "unknown";
    const call: ToolCall = { id: id ?? "", tool, input: params.arguments, signal: cancel.signal };
    const command = fields(call.input)[this.#parts.shells.get(tool) ?? ""];
    call.shell = typeof command === "string" ? { command } : shellOf(call);
    return { call, params, cancel };
  }

  async admit(open: OpenCall, { text, value }: Message, id: string | undefined): Promise<Routing> {
    const { pipeline, admitter, catalog } = this.#parts;
    const { call, cancel } = open;
    const { mode, wary } = pipeline.gate;
    if ((mode !== "off" || wary) && !call.shell && pipeline.covers(call.tool))
      call.annotations = fields((await catalog.find(open.params))?.annotations);

    const decision = await admitter.decide(call, open.params);
    const reply = (body: Parameters<typeof response>[1]): Routing =>
      id === undefined || cancel.signal.aborted ? {} : { reply: response(id, body) };
    if ("inputRequired" in decision) return reply({ result: decision.inputRequired });
    const { admission, params } = decision;
    if (admission.blocked) {
      // A request for a task can be answered only with a task or an error.
      if (isRecord(params.task))
        return reply({ error: { code: INVALID_REQUEST, message: textOf(admission.blocked.content) } });
      return reply({ result: { ...refusal(admission.blocked), resultType: statelessMeta(params) && "complete" } });
    }
    open.admission = admission;
    if (cancel.signal.aborted) {
      await this.cancel(open);
      return {};
    }
    const sent = admission.input === call.input ? params : { ...params, arguments: admission.input };
    return { forward: sent === open.params ? text : rewrite(text, value, { ...value, params: sent }) };
  }

  async cancel(open: OpenCall): Promise<void> {
    const { admission } = open;
    open.admission = undefined;
    open.cancel.abort();
    await admission?.finish({ content: [{ type: "text", text: "Operation aborted" }], isError: true });
  }

  /** Takes the response to a `tools/call`, which may only say that the result is yet to come. */
  async answered(open: OpenCall, message: Json): Promise<Json> {
    const result = fields(message.result);
    const taskId = result.resultType === "task" ? result.taskId : fields(result.task).taskId;
    if (result.resultType === "input_required") {
      if (open.admission) this.#parts.admitter.pause(open.params, result, open.admission);
    } else if (taskId !== undefined) remember(this.#tasks, taskId, open, MAX_TASKS);
    // Whatever else a message says, content in it can reach the model.
    const deferred = result.resultType === "input_required" || taskId !== undefined;
    const hasOutput = textOf(Array.isArray(result.content) ? result.content : []) !== "" || result.structuredContent;
    if (deferred && !hasOutput) return message;
    return this.#judge(deferred ? { ...open, admission: undefined } : open, message);
  }

  /** Takes what may hold a task's result. That can be fetched many times, and by a later process. */
  taskAnswered(taskId: unknown, carrier: Carrier): Promise<Carrier> {
    return this.#judge(this.#tasks.get(taskId) ?? this.open(undefined, {}), carrier);
  }

  /** Takes a tool result that answers no open request: one that was cancelled, or whose id the server changed. */
  stray(message: Json): Promise<Json> {
    return this.#judge(this.open(undefined, {}), message);
  }

  #judge(open: OpenCall, carrier: Carrier): Promise<Carrier> {
    const { pipeline, catalog } = this.#parts;
    const judge = (result: ToolResult) => {
      const { call, admission } = open;
      const context = call.shell && shellContext(result.structuredContent ?? parsed(result));
      open.admission = undefined;
      return admission ? admission.finish(result, context) : pipeline.review(call, result, context);
    };
    return judgeAnswer(carrier, { judge, definition: () => catalog.find(open.params) });
  }
}

/** Servers from before `structuredContent` put the same object into their text. */
function parsed({ content }: ToolResult): unknown {
  const data = fields(attempt(() => JSON.parse(textOf(content))));
  return "stdout" in data ? data : undefined;
}
