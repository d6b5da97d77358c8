// What the inbox stores. Another process wrote it, so each field is checked when it is read.
import { isRecord } from "@toolsense/support/values";

export const VERSION = 1;
export const MAX_TEXT_CHARS = 16_000;

/** What a session says of itself. */
export interface Labels {
  harness: string;
  /** Its working folder. */
  project: string;
  name?: string | undefined;
}

export interface Lease extends Labels {
  sessionId: string;
  /** Goes up each time that a process opens the session. */
  generation: number;
  /** Milliseconds since 1970, like all times here. */
  expiresAt: number;
}

export interface Message {
  /** Sorts by the time of sending. */
  id: string;
  from: string;
  /** The sender's project. */
  project: string;
  text: string;
  sentAt: number;
  /** Of a request: until when its sender waits. */
  replyBy?: number | undefined;
  /** Of a reply: the message that it answers. */
  replyTo?: string | undefined;
}

type Checks<Stored> = Record<keyof Stored, (value: unknown) => boolean>;

/** Ids are names of files, and stand in text that the model trusts. */
export const isId = (value: unknown): boolean => typeof value === "string" && /^[a-z\d][\w.-]{0,127}$/i.test(value);
const isText = (value: unknown): boolean => typeof value === "string";
const isTime = (value: unknown): boolean => typeof value === "number" && !Number.isNaN(new Date(value).getTime());

const LEASE: Checks<Lease> = {
  sessionId: isId,
  generation: Number.isSafeInteger,
  expiresAt: isTime,
  harness: isText,
  project: isText,
  name: (value) => isText(value ?? ""),
};

const MESSAGE: Checks<Message> = {
  id: isId,
  from: isId,
  project: isText,
  text: isText,
  sentAt: isTime,
  replyBy: (value) => value === undefined || isTime(value),
  replyTo: (value) => value === undefined || isId(value),
};

function parse<Stored>(text: string, checks: Checks<Stored>): Stored {
  const stored: unknown = JSON.parse(text);
  if (!isRecord(stored) || stored.v !== VERSION) throw new Error(`it is not in format version ${VERSION}`);
  const wrong = Object.keys(checks).find((field) => !checks[field as keyof Stored](stored[field]));
  if (wrong) throw new Error(`its field "${wrong}" is not valid`);
  return stored as Stored;
}

export const parseLease = (text: string): Lease => parse(text, LEASE);
export const parseMessage = (text: string): Message => parse(text, MESSAGE);
