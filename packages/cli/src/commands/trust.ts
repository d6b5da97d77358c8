import { loadConfig, TrustStore } from "@toolsense/pipeline/config";
import { messageOf } from "@toolsense/support/values";
import { EXIT, UserError } from "../exit.ts";
import { print } from "../io/print.ts";
import { safeLine } from "../io/safe-text.ts";

export async function run({ revoke }: { revoke?: true }): Promise<number> {
  const { project, cwd, agentDir, ignored, messages } = await loadConfig();
  if (!project) throw new UserError(messages.at(-1) ?? `there is no .awarenessrc.yml in ${cwd}`);
  const store = new TrustStore(agentDir);
  try {
    if (revoke) store.remove(project.file);
    else store.add(project.file, project.text);
  } catch (error) {
    throw new UserError(messageOf(error), { cause: error });
  }
  const file = safeLine(project.file);
  if (revoke) print(`${file} is no longer trusted.`);
  else
    print([
      `Trusted ${file}, until it changes.`,
      ...(ignored.length > 0 ? [`Now in force: ${safeLine(ignored.join(", "))}`] : []),
    ]);
  return EXIT.ok;
}
