import { AFTERWARDS, type PastCall, type SessionFacts } from "../history/call.ts";
import type { Filter } from "../history/filter.ts";
import { GROUPS, type Group, listedGroupOf } from "../history/groups.ts";
import { homePath, shortPath } from "../history/terminal.ts";
import type { PageData, PageDetail, PageRow } from "./data.ts";

export interface Report {
  source: PageData["source"];
  filter: Filter;
  calls: readonly PastCall[];
  sessions: ReadonlyMap<string, SessionFacts>;
}

/** Gives each name its place in `list`, to which it adds what `entryOf` makes of a new one. */
function placesIn<Entry>(list: Entry[], entryOf: (name: string) => Entry): (name: string) => number {
  const places = new Map<string, number>();
  return (name) => {
    if (!places.has(name)) places.set(name, list.push(entryOf(name)) - 1);
    return places.get(name) ?? 0;
  };
}

function detailOf(call: PastCall, filter: Filter, used: Set<Group>): PageDetail | undefined {
  const { findings, reminder, cut, gate, seen, said, live } = call;
  const decided = gate && gate.decision !== "allowed" ? gate : undefined;
  if (findings.length === 0 && !(reminder || decided || seen || said)) return undefined;
  return {
    findings: findings.map((finding) => {
      const { code, severity, message, suggestion, evidence } = finding;
      const group = filter.lists(finding) ? listedGroupOf(finding) : undefined;
      if (group) used.add(group);
      return { code, severity, message, suggestion, evidence, group: group?.id };
    }),
    gate: decided && `${decided.decision} by ${decided.by}${decided.reason ? `: ${decided.reason}` : ""}`,
    afterwards: call.afterwards && AFTERWARDS[call.afterwards],
    ...{ reminder, cut, seen, said, live },
  };
}

export function encode({ source, filter, calls, sessions: known }: Report): PageData {
  const names: string[] = [];
  const sessions: PageData["sessions"] = [];
  const used = new Set<Group>();
  const [name, path] = [placesIn(names, String), placesIn(names, shortPath)];
  const session = placesIn(sessions, (id) => {
    const facts = known.get(id);
    return { id, ...facts, project: facts?.project && homePath(facts.project) };
  });
  const rows = calls
    .toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0))
    .map((call): PageRow => {
      const { tool, status, file, gate, line, time = null, latencyMs = null, command = "" } = call;
      const places = [session(call.session), name(tool), name(status), path(file), name(gate?.decision ?? "")] as const;
      const detail = detailOf(call, filter, used);
      const row: PageRow = [...places, line, time, latencyMs, command];
      if (detail) row[9] = detail;
      return row;
    });
  const groups = [...new Set([...GROUPS, ...used])].filter((group) => used.has(group));
  const narrowedBy = filter.codes ? "finding" : filter.source[0].tool && "tool";
  return { source, filter: filter.text, narrowedBy, names, sessions, groups, rows };
}
