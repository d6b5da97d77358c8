import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { agentDirectory, configFiles, defaultConfig, loadSettings, settingOf } from "@toolsense/pipeline/config";
import { EXIT, fileError, UserError } from "../exit.ts";
import { print, printJson } from "../io/print.ts";
import { safeLine } from "../io/safe-text.ts";

const HEADER = `# toolsense's settings. Each is shown with its default, or with an example where the default is empty.
# To change one, remove the "# " before its key. "toolsense doctor" shows what is in force.
`;
const PROJECT_NOTE =
  '# Until you run "toolsense trust", this file cannot loosen the gate or the scans, or name a command to run.\n';

async function template(): Promise<string> {
  const defaults = defaultConfig();
  return Object.entries((await loadSettings()).SETTINGS)
    .map(([key, { about, expects, example }]) => {
      const value = settingOf(defaults, key);
      const isEmpty = value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
      const shown = Array.isArray(value) ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]` : String(value);
      const choices = expects.startsWith("one of") ? ` (${expects.slice("one of ".length)})` : "";
      return `\n## ${about}${choices}\n# ${key}: ${isEmpty ? example : shown}\n`;
    })
    .join("");
}

export async function run({ user, schema }: { user?: true; schema?: true }): Promise<number> {
  if (schema) {
    printJson((await loadSettings()).configJsonSchema());
    return EXIT.ok;
  }
  const names = configFiles(process.cwd(), agentDirectory())[user ? "user" : "project"];
  const existing = names.find((name) => existsSync(name));
  if (existing) throw new UserError(`${existing} exists already, and was left as it is`);
  const [file = ""] = names;
  const text = `${HEADER}${user ? "" : PROJECT_NOTE}${await template()}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    throw fileError("write", file, error);
  }
  print(`Wrote ${safeLine(file)}`);
  return EXIT.ok;
}
