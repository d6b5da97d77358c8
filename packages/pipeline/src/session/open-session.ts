import path from "node:path";
import { isWithin } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { Judge } from "../after/judge.ts";
import { MissingGuard } from "../after/missing.ts";
import { NestedFindings } from "../after/nested.ts";
import { FailureRules } from "../after/own-rules.ts";
import { keyedHash } from "../after/scan/key.ts";
import { OwnValues } from "../after/scan/own-values.ts";
import { Scan } from "../after/scan/scan.ts";
import { Secrets } from "../after/scan/secrets.ts";
import { StaleFiles } from "../after/stale-files.ts";
import { Gate } from "../before/gate/gate.ts";
import { Grants } from "../before/gate/grants.ts";
import type { Notice } from "../call/types.ts";
import { stateDirectory } from "../config/folders.ts";
import { type Matcher, toolMatcher } from "../config/globs.ts";
import { type LoadedConfig, loadConfig } from "../config/load.ts";
import { Copies } from "../copies/copies.ts";
import { WorkLog } from "../ending/work-log.ts";
import { RecordFile } from "../log/record-file.ts";
import { Recorder } from "../log/recorder.ts";
import { hostTracing } from "../log/spans.ts";
import type { PipelineOptions } from "../options.ts";
import { SeenWatch } from "../sent/seen-watch.ts";
import { SessionMemory } from "./memory.ts";
import { noticesTo } from "./notices.ts";
import { Tally } from "./tally.ts";

const MAX_FAULTS_REPORTED = 20;

/** The working parts of one session. Two sessions share none of them. */
export interface SessionParts {
  id: string;
  options: PipelineOptions;
  loaded: LoadedConfig;
  memory: SessionMemory;
  gate: Gate;
  copies: Copies;
  scan: Scan;
  secrets: Secrets;
  own: OwnValues;
  nested: NestedFindings;
  missing: MissingGuard;
  stale: StaleFiles;
  work: WorkLog;
  judge: Judge;
  seen: SeenWatch;
  tally: Tally;
  recorder: Recorder;
  isExcluded: Matcher;
  isQuiet: Matcher;
  tell(message: string, level?: Notice["level"]): void;
  fault(where: string, error: unknown): void;
  /** Runs a step whose error is reported, and costs no result. */
  attempt<Value>(where: string, step: () => Value): Value | undefined;
  openRecordFile(file: string): RecordFile;
}

/** Builds the parts of a session from its options and configuration files. */
export async function openSession(options: PipelineOptions): Promise<SessionParts> {
  const { onRecord, replay = false, openTracing = hostTracing } = options;
  const loaded = await loadConfig(options);
  const { cwd, agentDir, config } = loaded;

  const tell = noticesTo(options.onNotice);
  const told = new Set<string>();
  const once = (key: string, message: string): void => {
    if (told.has(key) || told.size >= MAX_FAULTS_REPORTED) return;
    told.add(key);
    tell(message);
  };
  const fault = (where: string, error: unknown): void =>
    once(where, `Error in ${where}: ${oneLine(messageOf(error))}. Results are passed on regardless.`);
  const openRecordFile = (file: string): RecordFile => {
    // No link is followed on the way from the project's folder, which for a file from above is that file's.
    const home = [cwd, ...loaded.projectFiles.map((each) => path.dirname(each.file)).reverse()].find((folder) =>
      isWithin(folder, path.resolve(cwd, file)),
    );
    const limits = { maxBytes: config.maxLogBytes, maxFiles: config.maxLogFiles };
    return new RecordFile({ cwd: path.isAbsolute(file) ? (home ?? cwd) : cwd, file, ...limits, onProblem: tell });
  };
  for (const message of loaded.messages) tell(message);

  const memory = new SessionMemory(options.store, (error) => fault("the session's store", error));
  const grants = new Grants(cwd, options.persistGrants ? agentDir : undefined, (message) => once("grants", message));
  const copies = new Copies({ loaded, sessionId: () => parts.id, turn: () => memory.read().turn, tellOnce: once });
  const hash = keyedHash(options.store && stateDirectory(agentDir), (error) => fault("the placeholders' key", error));
  const secrets = new Secrets({
    cwd,
    memory,
    copies,
    hash,
    allow: config.scan.allow.patterns.map((each) => new RegExp(each)),
  });
  const own = new OwnValues(secrets, memory, hash);
  const scan = await Scan.create({ cwd, settings: config.scan, memory, secrets, own, replay });
  if (!replay) scan.addScanners([...config.scan.scanners, ...(options.scanners ?? [])]);
  const clean = (text: string): Promise<string> => scan.clean(text);
  const missing = new MissingGuard(config.missing, { cwd, memory, tell, replay });
  const live = config.enabled && !replay;
  const tracingFault = (error: unknown): undefined => void fault("OpenTelemetry", error);
  const tracing = live && config.otel.enabled ? await openTracing(tracingFault).catch(tracingFault) : undefined;
  const file = live && config.logEnvelopes ? openRecordFile(config.envelopeLogPath) : undefined;
  const recorder = new Recorder({
    session: () => parts.id,
    host: options.host,
    config,
    file,
    tracing,
    onRecord,
    clean,
    fault,
  });
  const work = new WorkLog(memory, replay ? undefined : cwd);
  const tally = new Tally();
  const active = live && config.seen.enabled && options.checksSeen === true;
  const parts: SessionParts = {
    id: options.sessionId ?? crypto.randomUUID(),
    options,
    loaded,
    memory,
    gate: await Gate.create({ loaded, grants, memory, copies, tell: (message) => tell(scan.mask(message)) }),
    copies,
    scan,
    secrets,
    own,
    nested: new NestedFindings(),
    missing,
    work,
    stale: new StaleFiles(cwd, memory),
    judge: new Judge({ work, config, memory, scan, missing, rules: new FailureRules(config.rules, tell), fault }),
    seen: new SeenWatch({ active, remind: config.injectReminders, tally, recorder, clean, tell, fault }),
    tally,
    recorder,
    isExcluded: await toolMatcher(config.excludedTools),
    isQuiet: await toolMatcher(loaded.quietTools),
    tell,
    fault,
    attempt(where, step) {
      try {
        return step();
      } catch (error) {
        return void fault(where, error);
      }
    },
    openRecordFile,
  };
  return parts;
}
