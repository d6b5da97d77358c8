import type { ChildProcess } from "node:child_process";

/** The `detached` option for a child whose own children must end with it. Windows has no groups, but knows the tree. */
export const OWN_GROUP: boolean = process.platform !== "win32";

/** Signals a child and all that it started, and says whether any was there to get it. On Windows, every signal but 0 kills. */
export function signalGroup(child: ChildProcess | undefined, signal: NodeJS.Signals | 0): boolean {
  if (child?.pid === undefined) return false;
  if (!OWN_GROUP) {
    const alive = child.exitCode === null && child.signalCode === null;
    const { spawnSync } = process.getBuiltinModule("node:child_process");
    if (alive && signal) spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"], { windowsHide: true });
    return alive;
  }
  try {
    return process.kill(-child.pid, signal);
  } catch {
    return false;
  }
}

const POLL_MS = 10;

/** Ends a child and all that it started. After each signal they have `graceMs` to go; signal 0 only waits. */
export async function endGroup(
  child: ChildProcess | undefined,
  signals: readonly (NodeJS.Signals | 0)[],
  graceMs: number,
): Promise<void> {
  for (const signal of signals) {
    let alive = signalGroup(child, signal);
    for (let waited = 0; alive && waited < graceMs; waited += POLL_MS) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      alive = signalGroup(child, 0);
    }
    if (!alive) return;
  }
  signalGroup(child, "SIGKILL");
}
