// An empty file for each host, whose time is that of the host's latest hook.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stateDirectory } from "@toolsense/pipeline/config";
import { statOf } from "@toolsense/support/paths";

const fileOf = (host: string): string => path.join(stateDirectory(), "hooks", host);

export function markFired(host: string): void {
  const file = fileOf(host);
  try {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, "", { mode: 0o600 });
  } catch {
    // The session's store is in the same folder, and its failure is reported.
  }
}

export const lastFired = (host: string): Date | undefined => statOf(fileOf(host))?.mtime;

export const forgetFired = (host: string): void => rmSync(fileOf(host), { force: true });
