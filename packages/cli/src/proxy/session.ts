import type { Writable } from "node:stream";
import type { Pipeline } from "@toolsense/pipeline";
import { oneLine } from "@toolsense/support/text";
import { fields, messageOf, remember } from "@toolsense/support/values";
import { Admitter } from "./admit.ts";
import { Calls, type OpenCall, type Routing } from "./calls.ts";
import { Catalog } from "./catalog.ts";
import { rewrite } from "./json-text.ts";
import { type Frame, formatFrame, idAt, type Json, type Message, parseFrame, response } from "./message.ts";
import { Peer } from "./peer.ts";

const MAX_OPEN_REQUESTS = 100_000;
const PARSE_ERROR = -32700;
const INTERNAL_ERROR = -32603;

export interface SessionParts {
  pipeline: Pipeline;
  /** For each tool that runs shell commands, the argument that holds them. */
  shells: ReadonlyMap<string, string>;
  client: Writable;
  server: Writable;
  stderr: Writable;
}

/** A request of the client's that the server has yet to answer. */
interface OpenRequest {
  method: unknown;
  taskId?: unknown;
  call?: OpenCall;
}

/** The line that came if none of its messages changed, and else a new one. */
function lineFor(line: Buffer, { messages, batch }: Frame, texts: (string | undefined)[]): Buffer | string | undefined {
  return texts.every((text, index) => text === messages[index]?.text) ? line : formatFrame(texts, batch);
}

/** Routes the messages of one connection. All but tool calls and their results pass as they are. */
export class Session {
  readonly client: Peer;
  readonly server: Peer;
  readonly #pipeline: Pipeline;
  readonly #stderr: Writable;
  readonly #catalog: Catalog;
  readonly #admitter: Admitter;
  readonly #calls: Calls;
  readonly #open = new Map<string, OpenRequest>();

  constructor({ pipeline, shells, client, server, stderr }: SessionParts) {
    this.#pipeline = pipeline;
    this.#stderr = stderr;
    this.client = new Peer(client);
    this.server = new Peer(server);
    this.#catalog = new Catalog(this.server);
    this.#admitter = new Admitter(pipeline, this.client);
    this.#calls = new Calls({ pipeline, shells, admitter: this.#admitter, catalog: this.#catalog });
  }

  /** The server owes the client an answer. */
  get busy(): boolean {
    return [...this.#open.values()].some(({ method }) => method !== "subscriptions/listen");
  }

  async fromClient(line: Buffer): Promise<void> {
    const frame = parseFrame(line);
    if (!frame) return this.#unreadable(line);
    const routed = await Promise.all(frame.messages.map((message) => this.#request(message)));
    const forwarded = routed.map(({ forward }) => forward);
    const replies = routed.map(({ reply }) => reply);
    this.server.send(lineFor(line, frame, forwarded));
    this.client.send(formatFrame(replies, frame.batch));
  }

  async fromServer(line: Buffer): Promise<void> {
    const frame = parseFrame(line);
    if (!frame) return this.#remark(line);
    const texts = await Promise.all(frame.messages.map((message) => this.#response(message)));
    this.client.send(lineFor(line, frame, texts));
  }

  /** Banners and logs would break a strict client. In half a message, a secret may be cut past recognition. */
  async #remark(line: Buffer): Promise<void> {
    const text = line.toString();
    const broken = `toolsense: The server sent ${line.length} bytes of a broken message. They were dropped.\n`;
    this.#stderr.write(
      /"jsonrpc"|^\s*\[?\s*\{\s*"(?:id|result|error)"/.test(text) ? broken : await this.#pipeline.scan.clean(text),
    );
  }

  /** A more lenient server might read a call in it, so it passes only while the gate is off. */
  #unreadable(line: Buffer): void {
    if (this.#pipeline.gate.mode === "off" || line.toString().trim() === "") {
      this.server.send(line);
      return;
    }
    const error = { code: PARSE_ERROR, message: "toolsense did not pass this line on: it is not JSON-RPC." };
    this.client.send(`${response("null", { error })}\n`);
  }

  async #request(message: Message): Promise<Routing> {
    const { text, value } = message;
    if (this.client.takes(value)) return {};
    const { method } = value;
    const params = fields(value.params);
    const id = method === undefined ? undefined : idAt(message, "id");
    const call = method === "tools/call" ? this.#calls.open(id, params) : undefined;
    if (id !== undefined) remember(this.#open, id, { method, taskId: params.taskId, call }, MAX_OPEN_REQUESTS);
    if (method === "initialize") this.#admitter.capabilities = params.capabilities;
    if (method === "notifications/cancelled") {
      const cancelled = this.#close(idAt(message, "params", "requestId"));
      if (cancelled?.call) await this.#calls.cancel(cancelled.call);
    }
    if (!call) return { forward: text };
    const routing = await this.#calls.admit(call, message, id).catch((error): Routing => {
      return { reply: this.#failure(id, "This call was not run", error) };
    });
    if (routing.forward === undefined) this.#close(id);
    return routing;
  }

  async #response(message: Message): Promise<string | undefined> {
    const { text, value } = message;
    if (this.server.takes(value)) return undefined;
    const id = value.method === undefined ? idAt(message, "id") : undefined;
    try {
      return rewrite(text, value, await this.#checked(value, this.#close(id)));
    } catch (error) {
      // Only writing a changed message can fail, and the unchanged one may hold a secret.
      return this.#failure(id, "The call ran, but its result was withheld", error);
    }
  }

  async #checked(message: Json, request: OpenRequest | undefined): Promise<Json> {
    const result = fields(message.result);
    if (request?.call) return this.#calls.answered(request.call, message);
    if (request?.method === "tasks/result") return this.#calls.taskAnswered(request.taskId, message);
    if (request?.method === "tasks/get") return this.#withTask(message, "result");
    if (message.method === "notifications/tasks") return this.#withTask(message, "params");
    if (!request && Array.isArray(result.content)) return this.#calls.stray(message);
    if (request?.method === "tools/list") this.#catalog.note(result);
    if (message.method === "notifications/tools/list_changed") this.#catalog.forget();
    return message;
  }

  /** For a message that holds a task, which holds its result once it is done. */
  async #withTask(message: Json, key: string): Promise<Json> {
    const task = fields(message[key]);
    const judged = await this.#calls.taskAnswered(task.taskId, task);
    return judged === task ? message : { ...message, [key]: judged };
  }

  #close(id: string | undefined): OpenRequest | undefined {
    const request = this.#open.get(id ?? "");
    this.#open.delete(id ?? "");
    return request;
  }

  #failure(id: string | undefined, what: string, cause: unknown): string | undefined {
    const message = `${what}: toolsense could not handle it (${oneLine(messageOf(cause))}).`;
    this.#pipeline.tell(message);
    return id && response(id, { error: { code: INTERNAL_ERROR, message } });
  }
}
