// Pi's shell tools start their shell with this process's environment, so that is where the recorder's variables go.
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { Pipeline } from "@toolsense/pipeline";
import { stateDirectory } from "@toolsense/pipeline/config";
import { createRecorder, type Recorder, removeRecorder } from "@toolsense/shell-parse/node";

const DAY_MS = 86_400_000;
const VARIABLES = ["BASH_ENV", "ZDOTDIR"] as const;

interface Shared {
  recorder?: Recorder;
  /** The user's own values, which the recorder hands back. */
  own: Partial<Recorder["env"]>;
  /** The calls whose shell has yet to start. While there are any, the recorder's values stand in the environment. */
  waiting: Set<object>;
}

/** Global, because there is one environment, and there can be several copies of this code. */
const KEY = Symbol.for("toolsense.recorder.v1");

function sharedState(): Shared {
  const holder = globalThis as { [KEY]?: Shared };
  holder[KEY] ??= { own: {}, waiting: new Set() };
  return holder[KEY];
}

/** A folder for this process. In the temporary folder, another user could take its name while a child still has it. */
function newFolder(agentDir: string): string {
  const parent = path.join(stateDirectory(agentDir), "shell");
  // A process that was killed has left its own.
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const folder = path.join(parent, name);
    const changed = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > DAY_MS) removeRecorder({ folder });
  }
  return path.join(parent, `${process.pid}-${Date.now()}`);
}

function currentRecorder(shared: Shared, agentDir: string): Recorder {
  const { recorder, own, waiting } = shared;
  const isCurrent = VARIABLES.every((name) => own[name] === process.env[name]);
  if (recorder && (waiting.size > 0 || (isCurrent && existsSync(recorder.folder)))) return recorder;
  for (const name of VARIABLES) own[name] = process.env[name];
  const folder = recorder && existsSync(recorder.folder) ? recorder.folder : newFolder(agentDir);
  shared.recorder = createRecorder({ folder });
  if (!recorder) process.once("exit", () => shared.recorder && removeRecorder(shared.recorder));
  return shared.recorder;
}

/** One call's use of the recorder. */
export class ShellEnv {
  /** For `pipeline.before`. Nothing happens until it is called. */
  recorderFor({ loaded }: Pipeline): () => Recorder {
    return () => {
      const shared = sharedState();
      const recorder = currentRecorder(shared, loaded.agentDir);
      shared.waiting.add(this);
      Object.assign(process.env, recorder.env);
      return recorder;
    };
  }

  /** Call at the tool's first update, by which Pi's has read the environment, and when the call ends. */
  release(): void {
    const { recorder, own, waiting } = sharedState();
    if (!waiting.delete(this) || waiting.size > 0) return;
    for (const name of VARIABLES) {
      if (process.env[name] !== recorder?.env[name]) continue;
      if (own[name] === undefined) delete process.env[name];
      else process.env[name] = own[name];
    }
  }
}
