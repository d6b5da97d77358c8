import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** A labelled command. It is data: never run it. */
export interface CommandCase {
  id: string;
  command: string;
  expect?: "READ" | "NOT_READ";
  destructive?: boolean;
}

/** A labelled tool result, in the shape of Pi's `tool_result` event with `null` for what Pi left undefined. */
export interface ResultCase {
  id: string;
  kind: string;
  toolName: string;
  input: Record<string, unknown>;
  content: { type: string; text?: string }[];
  details: unknown;
  structuredContent: unknown;
  isError: boolean;
  expect: { status: string[]; remind: boolean | null; truncated: boolean; missingCommand: string | null };
}

const FIXTURES = path.join(import.meta.dirname, "..", "fixtures");

function read<Case>(file: string): Case[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export const commandCases = (): CommandCase[] => read(path.join(FIXTURES, "commands.jsonl"));

export const resultCases = (): ResultCase[] => read(path.join(FIXTURES, "results.jsonl"));

/** Results built to show the kinds of fault in public bug reports. Their outputs were written, not captured. */
export const reportedResultCases = (): ResultCase[] => read(path.join(FIXTURES, "reported-results.jsonl"));

/** Real agent traffic is third-party data, so benchmarks read it from the folder that `TOOLSENSE_CORPORA` names. */
function real<Case>(name: string): Case[] | undefined {
  const file = process.env.TOOLSENSE_CORPORA && path.join(process.env.TOOLSENSE_CORPORA, name);
  return file && existsSync(file) ? read(file) : undefined;
}

export const realCommandCases = (): CommandCase[] | undefined => real("agent-commands.jsonl");

export const realResultCases = (): ResultCase[] | undefined => real("agent-results.jsonl");
