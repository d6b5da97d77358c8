import { createHash } from "node:crypto";
import type { Admission, Approve, Pipeline, ToolCall } from "@toolsense/pipeline";
import { fields, remember } from "@toolsense/support/values";
import { answerIn, ELICIT, formFor, offersForms } from "./elicitation.ts";
import { type Json, statelessMeta } from "./message.ts";
import type { Peer } from "./peer.ts";

/** Calls that wait for the client to send them again with input. */
const MAX_PAUSED_CALLS = 1000;
const STATE_PREFIX = "toolsense:";
const INPUT_KEY = "toolsense";

export type Admitted = Extract<Admission, { finish: unknown }>;

/** Either the call's fate and the `params` to go on with, or a result that asks the client for consent. */
export type Decision = { admission: Admission; params: Json } | { inputRequired: Json };

/** Tells that a request is the retry of a certain call. */
const retryKey = ({ name, arguments: input }: Json, state: unknown): string =>
  createHash("sha256")
    .update(JSON.stringify([name, input, state]))
    .digest("base64");

function take<Value>(map: Map<string, Value>, key: string): Value | undefined {
  const value = map.get(key);
  map.delete(key);
  return value;
}

/**
 * Takes calls through the gate. Up to revision 2025-11-25 a question is a request to the client. From 2026-07-28 it is
 * an `input_required` result, and the answer comes with a second `tools/call`.
 */
export class Admitter {
  /** From `initialize`. */
  capabilities: unknown;
  readonly #pipeline: Pipeline;
  readonly #client: Peer;
  /** Our own questions, each with the retry fields that its call had. */
  readonly #asked = new Map<string, Json>();
  /** Admitted calls for which the server wants input. */
  readonly #paused = new Map<string, Admitted>();

  constructor(pipeline: Pipeline, client: Peer) {
    this.#pipeline = pipeline;
    this.#client = client;
  }

  async decide(call: ToolCall, given: Json): Promise<Decision> {
    const { requestState, inputResponses } = given;
    const key = requestState === undefined && inputResponses === undefined ? undefined : retryKey(given, requestState);
    const paused = key && take(this.#paused, key);
    if (paused) return { admission: paused, params: given };

    const asked = key ? take(this.#asked, key) : undefined;
    const isOurs = typeof requestState === "string" && requestState.startsWith(STATE_PREFIX);
    const params = isOurs ? { ...given, requestState: undefined, inputResponses: undefined, ...asked } : given;
    const meta = statelessMeta(given);
    let approve: Approve | undefined;
    if (asked) {
      approve = () => answerIn(fields(inputResponses)[INPUT_KEY]);
    } else if (!meta && offersForms(this.capabilities)) {
      approve = async (request) => answerIn(await this.#client.request(ELICIT, formFor(request), request.signal));
    } else if (meta && offersForms(meta["io.modelcontextprotocol/clientCapabilities"])) {
      const question = await this.#pipeline.question(call);
      if (question) return { inputRequired: this.#ask(params, formFor(question)) };
    }
    return { admission: await this.#pipeline.before(call, { approve }), params };
  }

  /** The server answered with `input_required`. The retry is the same call, and is not asked about again. */
  pause(params: Json, { requestState }: Json, admission: Admitted): void {
    remember(this.#paused, retryKey(params, requestState), admission, MAX_PAUSED_CALLS);
  }

  #ask(params: Json, form: Json): Json {
    const state = `${STATE_PREFIX}${crypto.randomUUID()}`;
    const { requestState, inputResponses } = params;
    remember(this.#asked, retryKey(params, state), { requestState, inputResponses }, MAX_PAUSED_CALLS);
    const inputRequests = { [INPUT_KEY]: { method: ELICIT, params: { mode: "form", ...form } } };
    return { resultType: "input_required", inputRequests, requestState: state };
  }
}
