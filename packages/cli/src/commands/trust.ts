import { loadConfig, TrustStore } from "@toolsense/pipeline/config";
import { messageOf } from "@toolsense/support/values";
import { EXIT, UserError } from "../exit.ts";
import { print } from "../io/print.ts";
import { safeLine } from "../io/safe-text.ts";

export async function run({ revoke }: { revoke?: true }): Promise<number> {
  const { projectFiles, cwd, agentDir, ignored, messages } = await loadConfig();
  if (projectFiles.length === 0) throw new UserError(messages.at(-1) ?? `there is no .awarenessrc.yml in ${cwd}`);
  const store = new TrustStore(agentDir);
  for (const { file, text } of projectFiles) {
    try {
      if (revoke) store.remove(file);
      else store.add(file, text);
    } catch (error) {
      throw new UserError(messageOf(error), { cause: error });
    }
    print(revoke ? `${safeLine(file)} is no longer trusted.` : `Trusted ${safeLine(file)}, until it changes.`);
  }
  if (!revoke && ignored.length > 0) print(`Now in force: ${safeLine(ignored.join(", "))}`);
  return EXIT.ok;
}
