import type { Rule, Rules } from "../rule.ts";
import { archives } from "./archives.ts";
import { cloud } from "./cloud.ts";
import { containers } from "./containers.ts";
import { databases } from "./databases.ts";
import { files } from "./files.ts";
import { forges } from "./forges.ts";
import { git } from "./git.ts";
import { javascript } from "./javascript.ts";
import { kubernetes } from "./kubernetes.ts";
import { network } from "./network.ts";
import { powershell } from "./powershell.ts";
import { python } from "./python.ts";
import { scaffolders } from "./scaffolders.ts";
import { services } from "./services.ts";
import { shell } from "./shell.ts";
import { system } from "./system.ts";
import { systemPackages } from "./system-packages.ts";
import { text } from "./text.ts";
import { toolchains } from "./toolchains.ts";
import { windows } from "./windows.ts";

export const FAMILIES: Record<string, Rules> = {
  archives,
  cloud,
  containers,
  databases,
  files,
  forges,
  git,
  javascript,
  kubernetes,
  network,
  powershell,
  python,
  scaffolders,
  services,
  shell,
  system,
  "system-packages": systemPackages,
  text,
  toolchains,
  windows,
};

export function byName(tables: Rules[]): Map<string, Rule> {
  const rules = new Map<string, Rule>();
  for (const table of tables) {
    for (const [names, rule] of Object.entries(table)) for (const name of names.split(" ")) rules.set(name, rule);
  }
  return rules;
}

const VERSIONED =
  /^(?:(python|pip|pypy|ruby|php|lua)[\d.]+|(gcc|g\+\+|clang|clang\+\+|clang-format)-\d+|(mkfs|fsck)\.\w+)$/;

let programs: Map<string, Rule> | undefined;

export function findRule(name: string): Rule | undefined {
  programs ??= byName(Object.values(FAMILIES));
  const rule = programs.get(name);
  if (rule) return rule;
  if (name.startsWith("create-")) return programs.get("create-app");
  const match = VERSIONED.exec(name);
  return match ? programs.get(match[1] ?? match[2] ?? match[3] ?? "") : undefined;
}

let byLowerCase: Map<string, string> | undefined;

/** The name as the rules spell it, for a system on which case does not matter. */
export function spelledInRules(name: string): string {
  byLowerCase ??= new Map([...byName(Object.values(FAMILIES)).keys()].map((each) => [each.toLowerCase(), each]));
  return findRule(name) ? name : (byLowerCase.get(name.toLowerCase()) ?? name);
}
