import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { loadConfig } from "@toolsense/pipeline/config";
import { realPath } from "@toolsense/support/paths";
import { isCall, type SessionFacts } from "../audit/history/call.ts";
import { Damage } from "../audit/history/damage.ts";
import { Filter, type FilterOptions } from "../audit/history/filter.ts";
import { type LoggedHistory, readLogged, redactLogged } from "../audit/history/from-log.ts";
import { Progress } from "../audit/history/progress.ts";
import { statsOf } from "../audit/history/stats.ts";
import { statsSummary } from "../audit/history/stats-summary.ts";
import { describeExtent, shortPath } from "../audit/history/terminal.ts";
import { extentOf } from "../audit/history/totals.ts";
import { logFiles } from "../audit/logs/envelope-log.ts";
import { checkPageTarget, writePage } from "../audit/page/write-page.ts";
import { EXIT, fileError, UserError } from "../exit.ts";
import { print, printJson, warn } from "../io/print.ts";

const JSON_VERSION = 1;

async function filesOfFolder(folder: string): Promise<string[]> {
  const { config, messages } = await loadConfig({ cwd: folder });
  for (const line of messages.flatMap((message) => message.split("\n"))) warn(line);
  const configured = realPath(resolve(folder), config.envelopeLogPath);
  const files = [configured, join(folder, "envelopes.log")].map(logFiles).find((found) => found.length > 0);
  if (files) return files;
  throw new UserError(`no log at ${shortPath(configured)}; for sessions without toolsense, run toolsense audit`);
}

async function filesOf(path: string): Promise<string[]> {
  try {
    if (statSync(path).isDirectory()) return await filesOfFolder(path);
  } catch (error) {
    if (error instanceof UserError) throw error;
    // Just after a rotation, only the rotated files exist.
    if (logFiles(path).length === 0) throw fileError("read", path, error);
  }
  const files = logFiles(path);
  return files.length > 0 ? files : [path];
}

/** Each log with its rotated files. A file that is named twice, as by `envelopes.log*`, is read once. */
async function findLogs(paths: string[]): Promise<string[][]> {
  const taken = new Set<string>();
  const isNew = (file: string): boolean => taken.size < taken.add(realPath(process.cwd(), file)).size;
  const logs: string[][] = [];
  for (const path of paths.length > 0 ? paths : ["."]) logs.push((await filesOf(path)).filter(isNew));
  return logs;
}

/** A log in its usual place tells the project by its folder. */
function sessionsOf(histories: LoggedHistory[]): Map<string, SessionFacts> {
  const sessions = new Map<string, SessionFacts>();
  for (const { calls, hosts } of histories) {
    for (const { session, file } of calls) {
      if (sessions.has(session)) continue;
      const folder = dirname(resolve(file));
      const project = basename(folder) === ".awareness" ? dirname(folder) : undefined;
      sessions.set(session, { host: hosts.get(session), project });
    }
  }
  return sessions;
}

export async function run(paths: string[], options: FilterOptions & { json?: true; html?: string }): Promise<number> {
  const filter = new Filter(options);
  if (options.html !== undefined) checkPageTarget(options.html);
  const logs = await findLogs(paths);
  const damage = new Damage();
  const progress = new Progress(logs.flat().reduce((bytes, file) => bytes + statSync(file).size, 0));
  const histories = logs.map((files) => {
    const before = damage.lines;
    const history = readLogged(files, filter, damage, progress);
    progress.clear();
    if (history.isLog || damage.lines === before) return history;
    throw new UserError(
      `${shortPath(files.at(-1) ?? "")} has no line that is a log record; for a transcript, run toolsense audit`,
    );
  });
  damage.report();
  filter.checkCodes();

  const calls = histories.flatMap((history) => history.calls);
  const stats = statsOf(
    calls,
    histories.flatMap((history) => history.verdicts),
  );
  if (options.json) {
    printJson({ version: JSON_VERSION, sessions: extentOf(calls).sessions, damagedLines: damage.lines, ...stats });
  } else
    print([
      describeExtent(filter.codes ? calls : calls.filter(isCall), filter.text),
      ...(calls.length > 0 ? statsSummary(stats) : []),
    ]);
  if (options.html !== undefined) {
    const sessions = sessionsOf(histories);
    await writePage(options.html, { source: "stats", calls: await redactLogged(calls), sessions, filter });
  }
  return EXIT.ok;
}
