import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Pipeline, type SafetyMode } from "@toolsense/pipeline";
import { loadConfig } from "@toolsense/pipeline/config";
import { realPath, statOf } from "@toolsense/support/paths";
import { UserError } from "../exit.ts";

export interface McpOptions {
  mode?: SafetyMode;
  cwd?: string;
  log?: string | false;
  shell?: string[];
}

/** No shell stands between a client's configuration and us, so `~` is ours to expand. */
export function projectFolder(given = "."): string {
  const folder = realPath(process.cwd(), given);
  if (statOf(folder)?.isDirectory()) return folder;
  throw new UserError(`--cwd ${given}: no such folder`);
}

/** For each tool of `--shell`, the argument that holds its command. */
export function shellArguments(given: string[] = []): Map<string, string> {
  return new Map(
    given.map((entry) => {
      const colon = entry.lastIndexOf(":");
      return colon < 0 ? [entry, "command"] : [entry.slice(0, colon), entry.slice(colon + 1)];
    }),
  );
}

/** Desktop clients start servers in the root, the home folder or their own installation. */
function isProject(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return false;
  }
  return path.dirname(folder) !== folder && folder !== realPath(folder, homedir());
}

async function logFile(cwd: string, given: string | undefined): Promise<string | undefined> {
  if (given !== undefined || isProject(cwd)) return given;
  const { agentDir, sources } = await loadConfig({ cwd });
  return sources.envelopeLogPath ? undefined : path.join(agentDir, "toolsense", "mcp.log");
}

export async function openPipeline(cwd: string, { mode, log }: McpOptions): Promise<Pipeline> {
  const file = log === false ? undefined : await logFile(cwd, log);
  const settings = {
    ...(log !== undefined && { logEnvelopes: log !== false }),
    ...(file !== undefined && { envelopeLogPath: file }),
  };
  // Any `config` loads the validator, which is most of the start-up time.
  const pipeline = await Pipeline.create({ cwd, ...(Object.keys(settings).length > 0 && { config: settings }) });
  const { gate, loaded } = pipeline;
  // Clients have prompts of their own, so the default mode would ask twice.
  gate.mode = mode ?? (loaded.sources["safety.mode"] ? gate.mode : "off");
  return pipeline;
}
