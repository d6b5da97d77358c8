import { readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "@toolsense/support/decode";
import { realPath } from "@toolsense/support/paths";
import { isRecord } from "@toolsense/support/values";

export interface PiInstall {
  /** The entry in Pi's settings. */
  source: string;
  settings: string;
}

const OUR_PACKAGES = new Set(["toolsense", "@toolsense/pi-extension", "@toolsense/sage"]);

function readJson(file: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(decodeText(readFileSync(file)));
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

function isOurs(source: string, folder: string): boolean {
  if (/^(?:npm|git|https?|ssh):/.test(source)) return /toolsense/i.test(source);
  const target = realPath(folder, source);
  return [target, path.dirname(target)].some((root) =>
    OUR_PACKAGES.has(`${readJson(path.join(root, "package.json")).name}`),
  );
}

/** Where the user's and the project's Pi settings name toolsense. */
export function findPiInstalls(cwd: string, agentDir: string): PiInstall[] {
  return [agentDir, path.join(cwd, ".pi")].flatMap((folder) => {
    const settings = path.join(folder, "settings.json");
    const { packages, extensions } = readJson(settings);
    const sources = [packages, extensions].flat().map((entry) => (isRecord(entry) ? entry.source : entry));
    return sources.flatMap((source) =>
      typeof source === "string" && isOurs(source, folder) ? [{ source, settings }] : [],
    );
  });
}
