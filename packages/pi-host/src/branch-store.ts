import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { SessionData, SessionStore } from "@toolsense/pipeline";
import { isRecord } from "@toolsense/support/values";

/** The session entry, `{ v: 1, changes }`, with what toolsense learnt since the last one, as a JSON merge patch. */
export const MEMORY_ENTRY = "toolsense-memory";
const VERSION = 1;

const isEmpty = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);

/** What turns `from` into `to`, or nothing if they are equal. */
function patchOf(from: SessionData, to: SessionData): SessionData | undefined {
  const patch: SessionData = {};
  for (const key of Object.keys(from)) if (!Object.hasOwn(to, key)) patch[key] = null;
  for (const [key, value] of Object.entries(to)) {
    const old = from[key];
    if (old === value) continue;
    if (isRecord(old) && isRecord(value)) {
      const inner = patchOf(old, value);
      if (inner) patch[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) patch[key] = structuredClone(value) ?? null;
  }
  return isEmpty(patch) ? undefined : patch;
}

function applyPatch(data: SessionData, patch: SessionData): SessionData {
  for (const [key, value] of Object.entries(patch)) {
    if (key === "__proto__") continue;
    const old = data[key];
    if (value === null) delete data[key];
    else data[key] = isRecord(value) ? applyPatch(isRecord(old) ? old : {}, value) : structuredClone(value);
  }
  return data;
}

/** Keeps a session's memory in Pi's session file, so that it outlasts a reload and a resume, and follows the branch. */
export class BranchStore implements SessionStore {
  #data: SessionData = {};
  /** What the entries of the branch add up to. */
  #saved: SessionData = {};

  read(): SessionData {
    return this.#data;
  }

  update(change: (data: SessionData) => void): void {
    change(this.#data);
  }

  load(branch: readonly SessionEntry[]): void {
    this.#saved = {};
    for (const entry of branch) {
      const stored = entry.type === "custom" && entry.customType === MEMORY_ENTRY ? entry.data : undefined;
      if (isRecord(stored) && stored.v === VERSION && isRecord(stored.changes)) applyPatch(this.#saved, stored.changes);
    }
    // Calls are numbered across all branches.
    this.#data = { ...structuredClone(this.#saved), calls: this.#data.calls };
  }

  /** The data of the next entry, if anything was learnt. */
  takeChanges(): { v: number; changes: SessionData } | undefined {
    const known = Object.entries(this.#data).filter(([key, value]) => key !== "calls" && !isEmpty(value));
    const changes = patchOf(this.#saved, Object.fromEntries(known));
    // A new prompt alone is not worth an entry.
    if (!changes || Object.keys(changes).join() === "turn") return undefined;
    applyPatch(this.#saved, changes);
    return { v: VERSION, changes };
  }
}
