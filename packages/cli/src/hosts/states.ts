import { existsSync } from "node:fs";
import path from "node:path";
import {
  type Launch,
  lastFired,
  piSources,
  rejectedIn,
  SETUPS,
  type Setup,
  switchesOff,
} from "@toolsense/harnesses/setups";
import { piDirectory } from "@toolsense/pipeline/config";
import { messageOf } from "@toolsense/support/values";
import { localMachine } from "@toolsense/tool-db/node";
import { paint } from "../io/colour.ts";
import { safeLine } from "../io/safe-text.ts";
import { folderOf, readSettings } from "./settings-file.ts";

export interface HostState {
  host: string;
  /** Its executable is on PATH, or it has settings. */
  found: boolean;
  /** The settings files that have toolsense. */
  installedIn: string[];
  /** When one of its hooks last ran. Pi has none. */
  lastFired: string | null;
  problems: string[];
}

/** The setting that stops the host's hooks in this folder, if any. The project's files override the user's. */
function offSetting(setup: Setup): string[] {
  if (!setup.offSwitch) return [];
  const { key, value, localFile = setup.file } = setup.offSwitch;
  const project = folderOf(setup, "project");
  for (const file of [
    path.join(project, localFile),
    path.join(project, setup.file),
    path.join(setup.folder(), setup.file),
  ]) {
    try {
      const isOff = switchesOff(setup, readSettings(file));
      if (isOff !== undefined)
        return isOff ? [`${setup.name} runs no hooks while ${file} sets ${key} to ${value}`] : [];
    } catch {
      // The host takes no setting from a file that is absent or damaged.
    }
  }
  return [];
}

/** Why the host would not run toolsense, although this file has it. */
export function obstaclesTo(setup: Setup, file: string, text: string): string[] {
  const rejected = rejectedIn(setup, text).join(" and ");
  return [
    ...(rejected ? [`${setup.name} will not read ${file} as it is: it does not accept ${rejected}`] : []),
    ...offSetting(setup),
  ];
}

function stateOf(setup: Setup): HostState {
  const { id } = setup;
  const found = existsSync(setup.folder()) || localMachine({ cwd: process.cwd() }).onPath?.(id) === true;
  const state: HostState = {
    host: id,
    found,
    installedIn: [],
    lastFired: lastFired(id)?.toISOString() ?? null,
    problems: [],
  };
  const scopes = new Map(
    (["project", "user"] as const).map((scope) => [path.join(folderOf(setup, scope), setup.file), scope]),
  );
  for (const [file, scope] of scopes) {
    try {
      const text = readSettings(file);
      const needs = setup.needs(text, file);
      if (!needs) continue;
      state.installedIn.push(file);
      state.problems = [...new Set([...state.problems, ...obstaclesTo(setup, file, text)])];
      for (const gone of needs.filter((needed) => !existsSync(needed)))
        state.problems.push(`${gone} is gone; run ${installCommand(id, scope)}`);
    } catch (error) {
      state.problems.push(messageOf(error).includes(file) ? messageOf(error) : `${file}: ${messageOf(error)}`);
    }
  }
  return state;
}

const installCommand = (host: string, scope: Launch["scope"] = "user"): string =>
  `toolsense install ${host}${scope === "project" ? " --project" : ""}`;

export const hostStates = (): HostState[] => SETUPS.map(stateOf);

function describe({ host, found, installedIn, lastFired: fired, problems }: HostState, setup: Setup): string {
  if (problems.length > 0) return paint("red", safeLine(problems.join("; ")));
  if (installedIn.length === 0)
    return found ? paint("yellow", `off; switch it on with ${installCommand(host)}`) : paint("dim", "not found");
  const where = `in ${safeLine(installedIn.join(" and "))}`;
  if (host === "pi") return `on, ${where}`;
  return fired
    ? `on, ${where}; a hook last ran at ${new Date(fired).toLocaleString("sv").slice(0, 16)}`
    : paint("yellow", `${where}, but no hook has run yet. ${setup.next("user")}`);
}

/** One line for each of these hosts. */
export const stateLines = (states: HostState[]): string[] =>
  SETUPS.flatMap((setup) =>
    states
      .filter(({ host }) => host === setup.id)
      .map((state) => `${`${setup.name}:`.padEnd(14)}${describe(state, setup)}`),
  );

/** Where the user's and the project's Pi settings name toolsense. */
export function piInstalls(cwd: string): { source: string; settings: string }[] {
  return [piDirectory(), path.join(cwd, ".pi")].flatMap((folder) => {
    const settings = path.join(folder, "settings.json");
    try {
      return piSources(readSettings(settings), settings).map((source) => ({ source, settings }));
    } catch {
      return [];
    }
  });
}
