import { lazy } from "@toolsense/support/values";
import { quote } from "../quote.ts";
import { evidenceOf, type Line } from "./lines.ts";
import { endsFailure, isEchoed, type ParsedRun } from "./parsed-run.ts";
import { unableToLocate } from "./phrases.ts";
import { readings } from "./relay.ts";
import type { UnknownPackage } from "./types.ts";

interface Form {
  manager: string;
  /** The group that matched holds one name, or several with spaces between. */
  pattern: RegExp;
  search: string;
  /** Refreshes the manager's index, where a stale one gives this message. */
  refresh?: string;
}

const APT_NAME = `['"«»]?\\u00a0?([\\w.+:=~-]+?)\\u00a0?['"«»]?`;

const forms = lazy((): Form[] => [
  {
    manager: "apt",
    pattern: new RegExp(`^(?:E|Error): (?:${unableToLocate().replaceAll("%s", APT_NAME)})\\.?$`),
    search: "apt-cache search",
    refresh: "apt-get update",
  },
  { manager: "dnf", pattern: /^(?:No match for argument|Error: Unable to find a match): (.+)$/, search: "dnf search" },
  { manager: "yum", pattern: /^No package (\S+) available\.$/, search: "yum search" },
  { manager: "pacman", pattern: /^error: target not found: (\S+)$/, search: "pacman -Ss", refresh: "pacman -Syu" },
  { manager: "apk", pattern: /^(\S+) \(no such package\):$/, search: "apk search", refresh: "apk update" },
  {
    manager: "brew",
    pattern:
      /^(?:Error|Warning): No (?:available formula(?: or cask)? with the name "([^"]+)"|formulae or casks found for "?([^\s"]+?)"?\.$)/,
    search: "brew search",
    refresh: "brew update",
  },
  {
    manager: "nix",
    pattern:
      /^error: (?:attribute '([^']+)' in selection path|flake 'flake:nixpkgs' does not provide attribute .* or '([^']+)'$)/,
    search: "nix search nixpkgs",
  },
  { manager: "winget", pattern: /^No package found matching input criteria\.$/, search: "winget search" },
  {
    manager: "zypper",
    pattern: /^No provider of '([^']+)' found\.$/,
    search: "zypper search",
    refresh: "zypper refresh",
  },
  { manager: "snap", pattern: /^error: snap "([^"]+)" not found$/, search: "snap find" },
  { manager: "pip", pattern: /^ERROR: No matching distribution found for ([\w.-]+)/, search: "pip index versions" },
  {
    manager: "npm",
    pattern: /^404 +(?:The requested resource )?'(@?[^'@]+)@[^']*' .*not in this registry/,
    search: "npm search",
  },
  { manager: "cargo", pattern: /^error: could not find `([^`]+)` in registry/, search: "cargo search" },
]);

/** winget does not repeat the name that it was given. */
function askedOfWinget({ calls }: ParsedRun): string[] {
  const args = calls.find(({ name, args }) => name === "winget" && args[0] === "install")?.args ?? [];
  return args.filter((arg) => !arg.startsWith("-")).slice(1, 2);
}

function suggestionFor({ search, refresh }: Form, name: string): string {
  const lookUp = `look the name up with ${search} ${quote(name)}`;
  return refresh
    ? `The name is wrong or the index is stale: run ${refresh}, and if it still fails, ${lookUp}.`
    : `The name, the version or the repository is wrong: ${lookUp}.`;
}

/** The packages that a package manager says, in this line, it does not know. */
export function unknownPackages(line: Line, parsed: () => ParsedRun): UnknownPackage[] {
  for (const { text } of readings(line.text)) {
    for (const form of forms()) {
      const match = form.pattern.exec(text);
      if (!match) continue;
      const { starters, showsText } = parsed();
      const installing = starters.filter(
        (call) => call.mentions("install") || !["remove", "purge"].some(call.mentions),
      );
      if (installing.length === 0 || isEchoed(parsed(), line)) return [];
      const named = match.slice(1).find(Boolean)?.split(" ") ?? askedOfWinget(parsed());
      return named
        .filter((name) => /^[\w@][\w@./+:=~-]{0,99}$/.test(name))
        .filter((name) => !showsText || installing.some((call) => call.mentions(name)) || endsFailure(parsed(), line))
        .map((name) => ({
          name,
          manager: form.manager,
          evidence: evidenceOf(line),
          suggestion: suggestionFor(form, name),
        }));
    }
  }
  return [];
}
