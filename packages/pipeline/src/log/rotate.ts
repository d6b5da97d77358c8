import { readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { statOf } from "@toolsense/support/paths";

const SUFFIX = /^\.\d{8}T\d{9}Z-\d+-\d+$/;

let rotations = 0;

/**
 * Moves a full log aside, and deletes the oldest ones past `keepBytes`. Each gets a name of its own, so processes
 * need no lock: two that rotate at once make one short file, and overwrite nothing.
 */
export function rotate(file: string, ino: number, keepBytes: number): void {
  if (statOf(file)?.ino !== ino) return;
  const time = new Date().toISOString().replace(/[-:.]/g, "");
  try {
    renameSync(file, `${file}.${time}-${process.pid}-${++rotations}`);
  } catch {
    // Another process was first or, on Windows, has it open. The next line tries again.
    return;
  }
  const folder = path.dirname(file);
  const base = path.basename(file);
  const rotated = readdirSync(folder).filter((name) => name.startsWith(base) && SUFFIX.test(name.slice(base.length)));
  let kept = 0;
  for (const name of rotated.sort().reverse()) {
    if (kept >= keepBytes) rmSync(path.join(folder, name), { force: true });
    else kept += statOf(path.join(folder, name))?.size ?? 0;
  }
}
