import { loadConfig, loadSettings, settingOf, unmatchedPaths } from "@toolsense/pipeline/config";
import { clip } from "@toolsense/support/text";
import { isRecord } from "@toolsense/support/values";
import { EXIT } from "../exit.ts";
import { hostStates, piInstalls, stateLines } from "../hosts/states.ts";
import { paint } from "../io/colour.ts";
import { print, printJson } from "../io/print.ts";
import { safeLine, safeText } from "../io/safe-text.ts";

const VALUE_WIDTH = 40;

/** People paste this output into bug reports, and a server's arguments and environment often hold credentials. */
function shareable(key: string, value: unknown): unknown {
  if (key !== "mcpServers" || !isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, server]) => [name, isRecord(server) && server.command]));
}

const shown = (value: unknown): string =>
  value === undefined ? "(none)" : typeof value === "string" ? value : JSON.stringify(value);

export async function run({ json }: { json?: true }): Promise<number> {
  const { cwd, agentDir, config, sources, projectFiles, ignored, messages } = await loadConfig();
  const project = projectFiles.at(-1);
  const faults = messages.filter(
    (message) => !projectFiles.some(({ file }) => message.startsWith(`${file} is not trusted`)),
  );
  const installs = piInstalls(cwd);
  const hosts = hostStates();
  const settings = Object.keys((await loadSettings()).SETTINGS).map((key) => {
    const file = sources[key];
    const source =
      file === undefined ? "default" : projectFiles.some((each) => each.file === file) ? "project" : "user";
    return { key, value: shareable(key, settingOf(config, key)), source, file };
  });
  const unmatched = await unmatchedPaths(config.safety.protectedPaths, cwd);
  const projectFile = project && { file: project.file, trusted: project.trusted };

  if (json)
    printJson({ agentDir, project: projectFile, extension: installs, hosts, settings, ignored, unmatched, faults });
  else {
    const width = Math.max(...settings.map(({ key }) => key.length));
    const userFile = settings.find(({ source }) => source === "user")?.file;
    const pi = installs.map(({ source, settings: file }) => `${source} (in ${file})`).join(", ");
    print([
      `Pi extension: ${pi ? safeLine(pi) : paint("yellow", "not in Pi's settings; add it with toolsense install pi")}`,
      ...stateLines(hosts.filter(({ host, problems }) => host !== "pi" || problems.length > 0)),
      `User file:    ${safeLine(userFile ?? `nothing is set in ${agentDir}`)}`,
      `Project file: ${projectFiles.map(({ file, trusted }) => `${safeLine(file)} (${trusted ? "trusted" : "not trusted"})`).join(", ") || "none"}`,
      "",
      ...settings.map(({ key, value, source }) => {
        const isDefault = source === "default";
        const text = safeLine(isDefault ? clip(shown(value), VALUE_WIDTH) : shown(value));
        return paint(isDefault ? "dim" : "bold", `${key.padEnd(width)}  ${source.padEnd(7)}  ${text}`);
      }),
      ...(ignored.length > 0
        ? [
            "",
            paint("yellow", 'Ignored until you run "toolsense trust":'),
            ...ignored.map((key) => `  ${safeLine(key)}`),
          ]
        : []),
      ...unmatched.flatMap((glob) => [
        "",
        paint("yellow", `safety.protectedPaths: ${safeLine(glob)} matches no file.`),
      ]),
      ...faults.flatMap((fault) => ["", paint("red", safeText(fault))]),
    ]);
  }
  return faults.length > 0 ? EXIT.found : EXIT.ok;
}
