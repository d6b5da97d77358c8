// Pi's shell tools start their shell with this process's environment, so that is where the recorder's variables go.
import { createRecorder, type Recorder, removeRecorder } from "@toolsense/shell-parse/node";

interface Shared {
  recorder: Recorder;
  /** The user's own values, while ours stand in their place. */
  own: Record<string, string | undefined>;
  /** The calls that have not ended, and those of them whose shell has yet to start. */
  open: Set<object>;
  starting: Set<object>;
  remove(): void;
}

/** Global, because there is one environment, and there can be several copies of this code. */
const KEY = Symbol.for("toolsense.recorder.v1");
const holder = globalThis as { [KEY]?: Shared | undefined };

function openShared(): Shared {
  const recorder = createRecorder();
  const remove = (): void => removeRecorder(recorder);
  process.once("exit", remove);
  return { recorder, own: {}, open: new Set(), starting: new Set(), remove };
}

/** One call's use of the recorder. Until `recorder` is called, it does nothing. */
export class ShellEnv {
  readonly recorder = (): Recorder => {
    holder[KEY] ??= openShared();
    const { recorder, own, open, starting } = holder[KEY];
    if (starting.size === 0) {
      for (const name of Object.keys(recorder.env)) own[name] = process.env[name];
      Object.assign(process.env, recorder.env);
    }
    open.add(this);
    starting.add(this);
    return recorder;
  };

  /** Pi's tool sends its first update once it has read the environment. Later children of this process get the user's. */
  started(): void {
    const shared = holder[KEY];
    if (!shared?.starting.delete(this) || shared.starting.size > 0) return;
    for (const [name, ours] of Object.entries(shared.recorder.env)) {
      if (process.env[name] !== ours) continue;
      if (shared.own[name] === undefined) delete process.env[name];
      else process.env[name] = shared.own[name];
    }
  }

  ended(): void {
    this.started();
    const shared = holder[KEY];
    if (!shared?.open.delete(this) || shared.open.size > 0) return;
    holder[KEY] = undefined;
    process.off("exit", shared.remove);
    shared.remove();
  }
}
