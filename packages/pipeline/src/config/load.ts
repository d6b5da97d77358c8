import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "@toolsense/support/decode";
import { lazily } from "@toolsense/support/lazy";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { defaultConfig, MAX_PROBLEMS_SHOWN } from "./defaults.ts";
import { agentDirectory } from "./folders.ts";
import { applyLayer } from "./merge.ts";
import { type ParsedFile, parseOnce } from "./parse-cache.ts";
import { projectFolders, seenFrom } from "./project-files.ts";
import type { Config, ConfigInput, Layer } from "./types.ts";
import { type Restricted, restrict } from "./untrusted.ts";
import type { ConfigProblem } from "./validate.ts";

const MAX_CONFIG_BYTES = 1_000_000;

export interface ConfigOptions {
  /** The project's folder. Default: the process's working directory. */
  cwd?: string;
  /** The folder of the user's settings. Default: Pi's agent directory, or without Pi the platform's usual folder. */
  agentDir?: string;
  /** Settings that win over both files. */
  config?: ConfigInput;
}

export interface LoadedConfig extends Omit<Restricted, "layer"> {
  cwd: string;
  agentDir: string;
  config: Config;
  /** Where each setting that is not a default came from: a file's path, or `options`. */
  sources: Record<string, string>;
  /** The project's files, from the repository's root down to `cwd`. */
  projectFiles: { file: string; text: string; trusted: boolean }[];
  /** What the user must be told: one message for each faulty source, and one for what was ignored. */
  messages: string[];
}

/** The names that the user's file and the project's file may have, the usual one first. */
export function configFiles(cwd: string, agentDir: string): { user: string[]; project: string[] } {
  const spellings = (stem: string): string[] => [`${stem}.yml`, `${stem}.yaml`];
  return { user: spellings(path.join(agentDir, "awarenessrc")), project: spellings(path.join(cwd, ".awarenessrc")) };
}

function report(source: string, problems: ConfigProblem[]): string[] {
  if (problems.length === 0) return [];
  const lines = problems
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map(({ line, message }) => `  ${line ? `line ${line}: ` : ""}${message}`);
  const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
  return [[`${source} has ${count}. Its valid settings still apply.`, ...lines].join("\n")];
}

async function parse(bytes: Buffer): Promise<ParsedFile> {
  const text = decodeText(bytes);
  return { text, ...(await lazily(() => import("./parse-file.ts"))).parseConfigFile(text) };
}

async function readLayer(
  names: string[],
  { messages, agentDir }: LoadedConfig,
  build: string | undefined,
): Promise<{ file: string; text: string; layer: Layer } | undefined> {
  for (const file of names) {
    try {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats) continue;
      if (!stats.isFile()) throw new Error("it is not a regular file");
      if (stats.size > MAX_CONFIG_BYTES) throw new Error("it is larger than 1 MB");
      const bytes = readFileSync(file);
      const { text, layer, problems } = await (build
        ? parseOnce({ file, bytes, agentDir, build }, parse)
        : parse(bytes));
      if (text.includes("\ufffd")) messages.push(`${file} has bytes that are not valid text. Save it as UTF-8.`);
      messages.push(...report(file, problems));
      return { file, text, layer };
    } catch (error) {
      messages.push(`${file} was not read: ${oneLine(messageOf(error))}`);
    }
  }
  return undefined;
}

function addRestricted(loaded: LoadedConfig, file: string, { quietTools, toolFloors, ignored }: Restricted): void {
  loaded.quietTools.push(...quietTools);
  loaded.toolFloors = { ...toolFloors, ...loaded.toolFloors };
  loaded.ignored.push(...ignored);
  if (ignored.length === 0) return;
  const keys = oneLine(ignored.join(", "), 600);
  loaded.messages.push(
    `${file} is not trusted yet, so these were ignored: ${keys}. Read it, then run /toolsense trust in Pi, or \`toolsense trust\`.`,
  );
}

/** The folder in which a setting's command runs: that of the project file that set it, else the working directory. */
export function folderOf({ cwd, sources, projectFiles }: LoadedConfig, key: string): string {
  const source = projectFiles.find(({ file }) => file === sources[key]);
  return source ? path.dirname(source.file) : cwd;
}

/** Defaults, then the user's file, the project's files and `options.config`. A faulty source never throws. */
export async function loadConfig(options: ConfigOptions & { build?: string | undefined } = {}): Promise<LoadedConfig> {
  const cwd = path.resolve(options.cwd ?? ".");
  const agentDir = agentDirectory(options.agentDir);
  const config = defaultConfig();
  const loaded: LoadedConfig = {
    cwd,
    agentDir,
    config,
    sources: {},
    projectFiles: [],
    quietTools: [],
    toolFloors: {},
    ignored: [],
    messages: [],
  };
  const apply = (source: string, layer: Layer): void => {
    applyLayer(config, layer);
    for (const key of layer.keys()) loaded.sources[key] = source;
  };

  const user = await readLayer(configFiles(cwd, agentDir).user, loaded, options.build);
  if (user) apply(user.file, user.layer);

  for (const folder of projectFolders(cwd)) {
    const project = await readLayer(configFiles(folder, agentDir).project, loaded, options.build);
    if (!project) continue;
    const { file, text } = project;
    const { TrustStore } = await lazily(() => import("./trust.ts"));
    const trusted = new TrustStore(agentDir, (message) => loaded.messages.push(message)).has(file, text);
    const restricted = trusted ? undefined : restrict(project.layer, config);
    loaded.projectFiles.push({ file, text, trusted });
    apply(file, seenFrom(cwd, folder, restricted?.layer ?? project.layer));
    if (restricted) addRestricted(loaded, file, restricted);
  }

  if (options.config !== undefined) {
    const { layer, problems } = (await lazily(() => import("./validate.ts"))).validate(options.config);
    loaded.messages.push(...report("The config option", problems));
    apply("options", layer);
  }
  return loaded;
}
