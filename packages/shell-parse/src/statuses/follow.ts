import { type End, EXIT, type Fork, type Point, type Route, type Stage, type Stop } from "./route.ts";

/** One firing of the trap. */
export interface Report {
  id: string;
  /** The report before it in its shell, or in the shell that this one was forked from. */
  previous: string;
  /** `$BASH_SUBSHELL`. */
  depth: number;
  /** The start of the command that is next. Absent when the shell exits. */
  command: string | undefined;
  /** `$?` and `PIPESTATUS`. */
  status: number;
  statuses: number[];
}

/** Where a shell stood at one report. */
interface Position {
  /** Several while the reports fit more than one way, and none once the way is lost. */
  stops: Pick<Stop, "next" | "evaluates">[];
  depth: number;
  /** The latest position of its shell. */
  shell: { last?: Position };
  ended: Map<End, number[]>;
  /** The subshells that were started from here, and whether each has made a report of its own. */
  forked: Map<Fork, boolean>;
}

/** A way from one report to the next, with the last pipeline that ended on it. */
interface Way {
  to: Point;
  end: End | undefined;
  /** The subshells that it enters, outermost first. */
  forks: Fork[];
}

const exits = ({ to, forks }: Way): boolean => to === EXIT && forks.length === 0;
const fits = (statuses: number[], ok: boolean): boolean =>
  ok ? statuses.at(-1) === 0 : statuses.some((status) => status !== 0);

/** Without `statuses`, any pipeline may have been the last. */
function waysFrom(from: Position, statuses: number[] | undefined, arrives: (way: Way) => boolean): Way[] {
  const ways: Way[] = [];
  const visited = new Map<Point, (Way & { ok: boolean })[]>();
  function visit(points: Point[], end: End | undefined, ok: boolean, forks: Fork[]): void {
    for (const to of points) {
      const earlier = visited.get(to) ?? [];
      if (earlier.some((way) => way.end === end && way.ok === ok && way.forks.at(-1) === forks.at(-1))) continue;
      const way = { to, end, ok, forks };
      visited.set(to, [...earlier, way]);
      if (to.kind === "link") visit(to.next, end, ok, forks);
      else if (to.kind === "fork") {
        if (!from.forked.get(to)) visit(to.next, end, ok, [...forks, to]);
      } else if (to.kind === "end") {
        const [only, second] = to.stages ?? [];
        if (only?.fork && !only.reported && !second && !from.forked.has(only.fork)) continue;
        const known = from.ended.get(to);
        if (!known || fits(known, true)) visit(to.ok, to, true, forks);
        if (!known || fits(known, false)) visit(to.failed, to, false, forks);
      } else if (
        arrives(way) &&
        (!end?.stages || !statuses || (end.stages.length === statuses.length && fits(statuses, ok)))
      )
        ways.push(way);
    }
  }
  for (const { next } of from.stops) visit(next, undefined, true, []);
  return ways;
}

/**
 * Follows the reports along the route, and gives each stage that ended with its exit status.
 * A status that could belong to two commands is left out.
 */
export function follow(route: Route, reports: Report[], exitCode: number | undefined): [Stage, number][] {
  const results: [Stage, number][] = [];
  const subshells = new Map<Fork, Position["shell"]>();
  const top: Position["shell"] = {};
  const place = (stops: Position["stops"], depth: number, shell: Position["shell"]): Position =>
    (shell.last = { stops, depth, shell, ended: new Map(), forked: new Map() });
  // A host may run commands of its own before the line.
  const positions = new Map([["", place([{ next: route.start, evaluates: true }], 0, top)]]);

  function settle(from: Position, ways: Way[], statuses: number[]): void {
    const end = ways[0]?.end;
    if (end?.stages?.length !== statuses.length || from.ended.has(end) || ways.some((way) => way.end !== end)) return;
    from.ended.set(end, statuses);
    for (const [index, stage] of end.stages.entries()) {
      const status = statuses[index] as number;
      const subshell = stage.fork && subshells.get(stage.fork);
      if (subshell) exitedWith(subshell.last, status);
      if (stage.fork) subshells.delete(stage.fork);
      if (stage.reported) results.push([stage, status]);
    }
  }

  /** A shell that left no last report ended with the status of its last command, if that stood alone. */
  function exitedWith(from: Position | undefined, status: number): void {
    if (!from) return;
    const isPlain = ({ end }: Way): boolean => !end?.negated && (end?.stages?.length ?? 1) === 1;
    if (waysFrom(from, undefined, exits).every(isPlain)) settle(from, waysFrom(from, [status], exits), [status]);
  }

  for (const report of reports) {
    const from = positions.get(report.previous);
    if (!from) continue;
    const { command, statuses, status } = report;
    const forked = report.depth !== from.depth;
    // An error in an expansion ends a command, and leaves the statuses of the one before.
    const stale = status > 0 && !statuses.includes(status) && (status > 1 || command === undefined);
    const ways = waysFrom(
      from,
      statuses,
      ({ to, forks }) => to.kind === "stop" && forked === forks.length > 0 && command?.startsWith(to.head) === true,
    );
    if (ways.length === 0 && !forked && command !== undefined && from.stops.some(({ evaluates }) => evaluates)) {
      positions.set(report.id, from);
      continue;
    }
    // A command that is not on the route belongs to an `EXIT` trap.
    if (!stale && ways.length === 0 && !forked) settle(from, waysFrom(from, statuses, exits), statuses);
    else if (!stale) settle(from, ways, statuses);

    const shell = forked ? {} : from.shell;
    const forks = ways[0]?.forks ?? [];
    const fork = forks.at(-1);
    if (fork && ways.every((way) => way.forks.at(-1) === fork)) {
      for (const entered of forks) from.forked.set(entered, entered === fork);
      subshells.set(fork, shell);
    }
    const stops = [...new Set(ways.map(({ to }) => to as Stop))];
    if (stops.length === 1 && stops[0]?.exits) results.push(stops[0].exits);
    positions.set(report.id, place(stops, report.depth, shell));
  }
  if (exitCode !== undefined) exitedWith(top.last, exitCode);
  return results;
}
