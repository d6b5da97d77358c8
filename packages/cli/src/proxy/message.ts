import { attempt, fields, isRecord } from "@toolsense/support/values";
import { membersOf } from "./json-text.ts";

export type Json = Record<string, unknown>;

/** One JSON-RPC message, as it was written and as it parses. */
export interface Message {
  text: string;
  value: Json;
}

/** What one line holds. */
export interface Frame {
  messages: Message[];
  batch: boolean;
}

const isMessage = (value: unknown): value is Json =>
  isRecord(value) &&
  ("jsonrpc" in value || ("id" in value && ("method" in value || "result" in value || "error" in value)));

/** Undefined for a line that is not JSON-RPC. */
export function parseFrame(line: Buffer): Frame | undefined {
  const text = line.toString().trim();
  const value: unknown = attempt(() => JSON.parse(text));
  if (isMessage(value)) return { messages: [{ text, value }], batch: false };
  if (!Array.isArray(value) || !value.some(isMessage)) return undefined;
  const texts = [...membersOf(text).values()];
  return { messages: texts.map((item, index) => ({ text: item, value: fields(value[index]) })), batch: true };
}

/** The line for these messages, if there are any. */
export function formatFrame(texts: (string | undefined)[], batch: boolean): string | undefined {
  const kept = texts.filter((text) => text !== undefined);
  if (kept.length === 0) return undefined;
  return batch ? `[${kept.join(",")}]\n` : `${kept[0]}\n`;
}

/** The id at `path` as JSON text, with all of its digits. */
export function idAt({ text, value }: Message, ...path: string[]): string | undefined {
  const id = path.reduce<unknown>((inner, key) => fields(inner)[key], value);
  if (typeof id === "string" || Number.isSafeInteger(id)) return JSON.stringify(id);
  return typeof id === "number" ? path.reduce((inner, key) => membersOf(inner).get(key) ?? "", text) : undefined;
}

export const response = (id: string, body: { result: Json } | { error: Json }): string =>
  `{"jsonrpc":"2.0","id":${id},${JSON.stringify(body).slice(1)}`;

/** What a request of the stateless revisions says of itself, in place of the `initialize` handshake. */
export function statelessMeta(params: Json): Json | undefined {
  const meta = fields(params._meta);
  return "io.modelcontextprotocol/protocolVersion" in meta ? meta : undefined;
}
