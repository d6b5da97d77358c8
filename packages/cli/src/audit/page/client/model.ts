import { clock, day, number } from "../../history/format.ts";
import { type Family, GROUPS, type Group } from "../../history/groups.ts";
import type { PageData, PageDetail } from "../data.ts";

export const FAMILIES: [Family, string][] = [
  ["hidden", "Hidden failures"],
  ["incomplete", "Incomplete"],
  ["stuck", "Dead ends"],
  ["risk", "Risks"],
];

export interface Call {
  session: string;
  tool: string;
  status: string;
  file: string;
  line: number;
  time: number | null;
  latencyMs: number | null;
  command: string;
  detail: PageDetail | undefined;
  /** The groups of its findings, the gravest first. A call with any is flagged. */
  groups: Group[];
}

export function decode({ rows, names }: PageData): Call[] {
  const name = (place: number): string => names[place] ?? "";
  const none: Group[] = [];
  return rows.map(([session, tool, status, file, line, time, latencyMs, command, detail]) => ({
    session: name(session),
    tool: name(tool),
    status: name(status),
    file: name(file),
    line,
    time,
    latencyMs,
    command,
    detail,
    groups: detail ? GROUPS.filter(({ id }) => detail.findings.some(({ group }) => group === id)) : none,
  }));
}

export const isFlagged = (call: Call): boolean => call.groups.length > 0;
export const inFamily = (call: Call, family: Family): boolean => call.groups.some((group) => group.family === family);

export const plural = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const moment = (time: number | null): string => (time === null ? "no time" : `${day(time)} ${clock(time)}`);
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The start of a generated id tells sessions apart. Any other name stays whole. */
export const shortId = (session: string): string => (/^[\da-f]{8}-/.test(session) ? session.slice(0, 13) : session);

/** What the table of calls shows. `show` is `flagged`, `failed`, `all` or the id of a group. */
export interface Choice {
  show?: string;
  tool?: string;
  session?: string;
}

export type Choose = (choice: Choice) => void;
