import path from "node:path";
import { forgetFired, type Launch, SETUPS, type Setup } from "@toolsense/harnesses/setups";
import { messageOf } from "@toolsense/support/values";
import { EXIT, UserError } from "../exit.ts";
import { print } from "../io/print.ts";
import { folderOf, readSettings, writeSettings } from "./settings-file.ts";
import { hostStates, stateLines } from "./states.ts";

export interface ChangeOptions {
  project?: true;
  dryRun?: true;
}

export const scopeOf = ({ project }: ChangeOptions): Launch["scope"] => (project ? "project" : "user");

const IDS = SETUPS.map(({ id }) => id).join(", ");

export function setupOf(host: string): Setup {
  const setup = SETUPS.find(({ id }) => id === host);
  if (!setup) throw new UserError(`there is no host named ${host}; give one of ${IDS}`);
  return setup;
}

/** What either command does without a host. */
export function listHosts(command: string): number {
  const found = hostStates().filter(({ found, installedIn }) => found || installedIn.length > 0);
  const lines = found.length > 0 ? stateLines(found) : ["No coding agent was found on this machine."];
  print([...lines, "", `Run toolsense ${command} HOST, with one of ${IDS}.`]);
  return EXIT.ok;
}

/** Edits a host's settings file, unless this is a dry run. One that cannot be edited stays as it is. */
export function changeSettings(
  setup: Setup,
  options: ChangeOptions,
  edit: (text: string, file: string) => string,
): { file: string; before: string; after: string } {
  const folder = folderOf(setup, scopeOf(options));
  const file = path.join(folder, setup.file);
  const before = readSettings(file);
  let after: string;
  try {
    after = edit(before, file);
  } catch (error) {
    throw new UserError(`${file} was left as it is: ${messageOf(error)}`, { cause: error });
  }
  if (after !== before && !options.dryRun) {
    writeSettings(file, after, folder);
    forgetFired(setup.id);
  }
  return { file, before, after };
}
