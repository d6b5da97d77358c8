import { clock, day, number } from "../../history/format.ts";
import type { Family, Group } from "../../history/groups.ts";
import type { PageData, PageDetail } from "../data.ts";

export const FAMILIES: [Family, string][] = [
  ["hidden", "Hidden failures"],
  ["incomplete", "Incomplete"],
  ["stuck", "Dead ends"],
  ["risk", "Risks"],
  ["routine", "Everyday findings"],
];

const HOSTS: Record<string, string> = {
  pi: "Pi",
  claude: "Claude Code",
  codex: "Codex",
  gemini: "Gemini CLI",
  opencode: "OpenCode",
};

export interface Session {
  id: string;
  /** Its title, or else the start of its id. */
  name: string;
  host: string;
  project: string;
  /** Oldest first. */
  calls: Call[];
}

export interface Call {
  /** Its number in the report and in its session, from 1. */
  id: number;
  nth: number;
  session: Session;
  tool: string;
  status: string;
  decision: string;
  file: string;
  line: number;
  time: number | null;
  latencyMs: number | null;
  command: string;
  detail: PageDetail | undefined;
  /** The groups of its findings, the gravest first. A call with any is flagged. */
  groups: Group[];
}

export interface Report extends Pick<PageData, "source" | "filter" | "narrowedBy" | "groups"> {
  sessions: Session[];
  calls: Call[];
}

/** The start of a generated id tells sessions apart. Any other name stays whole. */
const shortId = (id: string): string => (/^[\da-f]{8}-/.test(id) ? id.slice(0, 13) : id);

export function decode({ rows, names, ...data }: PageData): Report {
  const name = (place: number): string => names[place] ?? "";
  const sessions = data.sessions.map(({ id, title, host = "", project = "" }): Session => {
    const named = Object.hasOwn(HOSTS, host) ? HOSTS[host] : undefined;
    return { id, name: title ?? shortId(id), host: named ?? host, project, calls: [] };
  });
  const none: Group[] = [];
  const calls = rows.map(([at, tool, status, file, decision, line, time, latencyMs, command, detail], index): Call => {
    const session = sessions[at] as Session;
    const call = {
      ...{ id: index + 1, nth: session.calls.length + 1, session, line, time, latencyMs, command, detail },
      ...{ tool: name(tool), status: name(status), decision: name(decision), file: name(file) },
      groups: detail ? data.groups.filter(({ id }) => detail.findings.some(({ group }) => group === id)) : none,
    };
    session.calls.push(call);
    return call;
  });
  return { ...data, sessions, calls };
}

export const isFlagged = (call: Call): boolean => call.groups.length > 0;
export const hasFailed = ({ status }: Pick<Call, "status">): boolean => status !== "success" && status !== "partial";
export const inFamily = (call: Call, family: string): boolean => call.groups.some((group) => group.family === family);

export const plural = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const moment = (time: number | null): string => (time === null ? "no time" : `${day(time)} ${clock(time)}`);
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** The name of a project's folder, whichever system it is from. */
export const folderName = (project: string): string => /[^/\\]*(?=[/\\]*$)/.exec(project)?.[0] ?? project;

/** The reader's time zone, in which all times are shown. */
export const ZONE: string = Intl.DateTimeFormat().resolvedOptions().timeZone;
