// Programs that a project gets from a version manager or from Nix.
import path from "node:path";
import { wordList } from "@toolsense/shell-parse";
import type { Machine } from "../advice/types.ts";
import { lookupTool } from "../database.ts";
import { quote } from "../quote.ts";
import { readText } from "./files.ts";

/** The first of a file's managers that is on this machine is used. */
const MANAGERS = [
  {
    program: "mise",
    files: [
      "mise.toml",
      ".mise.toml",
      "mise.local.toml",
      ".config/mise.toml",
      "mise/config.toml",
      ".mise/config.toml",
      ".config/mise/config.toml",
      ".tool-versions",
    ],
    install: "install",
    run: "exec --",
  },
  { program: "asdf", files: [".tool-versions"], install: "install", run: "exec" },
  { program: "devbox", files: ["devbox.json"], install: "install", run: "run" },
  { program: "devenv", files: ["devenv.nix"], install: "shell true", run: "shell" },
  { program: "nix", files: ["flake.nix"], install: "develop -c true", run: "develop -c" },
  { program: "nix-shell", files: ["shell.nix"], install: "--run true", run: "--run" },
];

/** Toolchains, by the names that managers have for them, and the commands that they bring. */
const TOOLCHAINS: [names: string[], brings: (command: string) => boolean][] = [
  [["node", "nodejs"], wordList("node npm npx corepack")],
  [["go", "golang"], wordList("go gofmt")],
  [["python", "python3"], wordList("python python3 pip pip3")],
  [["rust", "rustc", "rust-bin", "rustup"], wordList("cargo rustc rustfmt cargo-fmt cargo-clippy")],
  [["ruby"], wordList("ruby gem bundle rake irb")],
  [["java", "jdk", "openjdk"], wordList("java javac jar")],
  [["elixir"], wordList("elixir mix iex")],
];

function namesFor(command: string): string[] {
  const { brew = [], nix = [] } = lookupTool(command)?.packages ?? {};
  return [command, brew, nix, ...TOOLCHAINS.map(([names, brings]) => (brings(command) ? names : []))].flat();
}

/** The tools that a file lists, without backend and version: `"aqua:cli/gh" = "2"`, `nodejs 22`, `pkgs.nodejs_22`. */
function toolsIn(file: string, text: string): string[] {
  const code = text.replace(/#.*/g, "");
  if (file.endsWith(".nix") || file.endsWith(".json")) {
    return (code.match(/[a-z][\w-]*/gi) ?? []).flatMap((word) => [word, word.replace(/(?:_\d+)+$|\d\d$/, "")]);
  }
  const tables = code.split(/^\[/m).filter((table) => /^tools[\].]/.test(table));
  const lines = file.endsWith(".toml")
    ? tables.flatMap((table) => table.replace(/^tools\.?/, "").split("\n"))
    : code.split("\n");
  return lines.map((line) => /^[\w@:./-]*/.exec(line.trim().replace(/^["']/, ""))?.[0].split(/[:/]/).at(-1) ?? "");
}

/** `locate` gives the way to run a manager on this machine. Without its manager, a file is no help. */
export function inToolchain(
  name: string,
  folder: string,
  locate: (program: string) => string | undefined,
): ReturnType<NonNullable<Machine["declared"]>> {
  const names = namesFor(name);
  for (const { program, files, install, run } of MANAGERS) {
    const lists = (file: string): boolean =>
      toolsIn(file, readText(path.join(folder, file)) ?? "").some((tool) => names.includes(tool));
    const file = files.find(lists);
    const manager = file && locate(program);
    if (manager)
      return { file, install: `${quote(manager)} ${install}`, run: `${quote(manager)} ${run} ${quote(name)}` };
  }
  return undefined;
}
