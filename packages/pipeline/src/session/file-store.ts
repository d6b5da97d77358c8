import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { statOf } from "@toolsense/support/paths";
import { digest } from "@toolsense/support/text";
import { isRecord } from "@toolsense/support/values";
import { agentDirectory, stateDirectory } from "../config/folders.ts";
import { replaceLocked } from "./file-lock.ts";
import type { SessionData, SessionStore } from "./store.ts";

const VERSION = 1;
const MAX_AGE_MS = 30 * 24 * 3600 * 1000;

/** A damaged file starts the session's memory afresh. That of a later release is left alone. */
function parse(file: string, text: string): SessionData {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    return {};
  }
  if (!isRecord(stored)) return {};
  if (Number(stored.v) > VERSION) throw new Error(`${file} was written by a later release of toolsense`);
  return isRecord(stored.memory) ? stored.memory : {};
}

function removeOld(folder: string): void {
  for (const name of readdirSync(folder)) {
    const entry = path.join(folder, name);
    if (Date.now() - (statOf(entry)?.mtimeMs ?? Date.now()) > MAX_AGE_MS)
      rmSync(entry, { force: true, recursive: true });
  }
}

/**
 * Keeps a session's memory in a private file, for hosts that start a process for each step of a call. Processes that
 * overlap lose no update. `session` is any text that names the session; one that is unused for 30 days is deleted.
 */
export function fileStore(session: string, { agentDir }: { agentDir?: string | undefined } = {}): SessionStore {
  const folder = path.join(stateDirectory(agentDirectory(agentDir)), "sessions");
  const name = /^[a-z\d][a-z\d-]{0,79}$/.test(session) ? session : `_${digest(session)}`;
  const file = path.join(folder, `${name}.json`);
  const textNow = (): string => (existsSync(file) ? readFileSync(file, "utf8") : "");
  let known: { text: string; data: SessionData } | undefined;
  return {
    read() {
      const text = textNow();
      if (known?.text !== text) known = { text, data: parse(file, text) };
      return known.data;
    },
    update(change) {
      replaceLocked(file, () => {
        const text = textNow();
        if (text === "") removeOld(folder);
        const data = known?.text === text ? known.data : parse(file, text);
        known = undefined;
        change(data);
        known = { text: `${JSON.stringify({ v: VERSION, memory: data })}\n`, data };
        return known.text === text ? undefined : known.text;
      });
    },
  };
}
