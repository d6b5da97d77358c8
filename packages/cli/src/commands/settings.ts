import { type LoadedConfig, loadConfig } from "@toolsense/pipeline/config";
import { expandHome } from "@toolsense/support/paths";
import { safeText } from "../io/safe-text.ts";

/** The settings for the working directory. Faults in them go to standard error, and the valid ones apply. */
export async function readSettings(): Promise<LoadedConfig> {
  const loaded = await loadConfig();
  for (const message of loaded.messages) process.stderr.write(`toolsense: ${safeText(message)}\n`);
  return loaded;
}

/** The log that the settings name. */
export async function configuredLog(): Promise<string> {
  return expandHome((await readSettings()).config.envelopeLogPath);
}
