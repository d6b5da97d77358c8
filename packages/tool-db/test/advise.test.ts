import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { advise, type Machine, type MissingCommand, toolNames } from "../src/index.ts";
import { packageManager } from "../src/machine/package-manager.ts";
import { localMachine } from "../src/node.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "tool-db-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A machine whose PATH is `bin`, whose home is `home` and whose repository is `app`. */
function machineWith(files: Record<string, string | Buffer>, { cwd = "app", platform = "linux" } = {}): Machine {
  const root = mkdtempSync(path.join(scratch, "machine-"));
  for (const [name, content] of Object.entries({ "app/.git/HEAD": "", ...files })) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content, { mode: content === "data" ? 0o644 : 0o755 });
  }
  const env = { [platform === "win32" ? "Path" : "PATH"]: path.join(root, "bin"), HOME: path.join(root, "home") };
  const machine = localMachine({ cwd: path.join(root, cwd), env, platform });
  const offPath = (name: string) => {
    const found = machine.offPath?.(name);
    return found?.startsWith("/") && !found.startsWith(root) ? undefined : found;
  };
  return { ...machine, offPath, manager: "apt", root: false };
}

const missing = (name: string, more: Partial<MissingCommand> = {}): MissingCommand => ({
  name,
  evidence: "",
  optional: false,
  where: "local",
  ...more,
});
const bare: Machine = { manager: "apt", root: false };

describe("the same program is close by", () => {
  test.each([
    ["python", { "bin/python3": "", "home/.pyenv/shims/python": "" }, "Run python3 instead."],
    ["fd", { "bin/fdfind": "", "bin/find": "" }, "Run fdfind instead."],
    ["tsc", { "app/node_modules/.bin/tsc": "" }, "Run node_modules/.bin/tsc instead."],
    ["python", { "app/.venv/bin/python": "", "bin/python3": "" }, "Run .venv/bin/python instead."],
    ["cat", { "bin/cat": "" }, "without overwriting PATH"],
    ["gradle", { "app/gradlew": "" }, "Run ./gradlew instead."],
    ["pytest", { "bin/python3": "", "lib/python3.12/site-packages/pytest/a.py": "" }, "Run python3 -m pytest instead."],
    ["zork", { "home/.cargo/bin/zork": "" }, "/home/.cargo/bin/zork instead."],
    [
      "node",
      { "home/.nvm/versions/node/v8.1.0/bin/node": "", "home/.nvm/versions/node/v22.1.0/bin/node": "" },
      "v22.1.0",
    ],
    ["git-lfs", { "home/.local/bin/git-lfs": "" }, "/home/.local/bin on PATH"],
  ])("%s", (name, files, suggestion) => {
    expect(advise(missing(name), machineWith(files))).toMatchObject({
      kind: "nearby",
      suggestion: expect.stringContaining(suggestion),
    });
  });

  test("on Windows", () => {
    const machine = machineWith(
      { "bin/py.exe": "data", "app/node_modules/.bin/tsc.cmd": "data" },
      { platform: "win32" },
    );
    expect(advise(missing("python"), machine)).toMatchObject({ suggestion: "Run py instead." });
    expect(advise(missing("tsc"), machine)).toMatchObject({ suggestion: "Run node_modules/.bin/tsc.cmd instead." });
  });

  test("outside sudo's PATH", () => {
    const evidence = "sudo: jq: command not found";
    expect(advise(missing("jq", { evidence }), machineWith({ "bin/jq": "" })).kind).toBe("nearby");
  });

  test("not for a plain file, a module that is absent, another repository or a path", () => {
    const machine = machineWith({ "bin/python3": "", "home/bin/jq": "data", "node_modules/.bin/tsc": "" });
    for (const name of ["pytest", "jq", "tsc", "../../bin/python3"])
      expect(advise(missing(name), machine).kind).toBe("install");
  });
});

describe("the project declares it", () => {
  const manifest = JSON.stringify({ devDependencies: { typescript: "5", jq: "1", zork: "1" } });

  test.each([
    ["tsc", { "app/package.json": `\ufeff${manifest}` }, "Run npm install, then npx tsc."],
    ["tsc", { "app/package.json": manifest, "app/pnpm-lock.yaml": "" }, "Run pnpm install, then pnpm exec tsc."],
    [
      "ruff",
      { "app/pyproject.toml": '[dependency-groups]\r\ndev = [\r\n  "ruff>=0.5",\r\n]', "app/uv.lock": "" },
      "Run uv sync, then uv run ruff.",
    ],
    [
      "mypy",
      { "app/pyproject.toml": '[tool.poetry.group.dev.dependencies]\nmypy = "^1"' },
      "Run poetry install, then poetry run mypy.",
    ],
    [
      "tox",
      { "app/pyproject.toml": '[project.optional-dependencies]\ntest = ["a", "tox"]' },
      "pip install -e '.[test]'",
    ],
    [
      "pytest",
      { "app/requirements-dev.txt": Buffer.from("\ufeffpytest==8\r\n", "utf16le") },
      "pip install -r requirements-dev.txt",
    ],
    [
      "rubocop",
      { "app/Gemfile": "group :dev do\n  gem 'rubocop'\nend" },
      "Run bundle install, then bundle exec rubocop.",
    ],
  ])("%s", (name, files, suggestion) => {
    expect(advise(missing(name), machineWith(files))).toMatchObject({
      kind: "project-install",
      suggestion: expect.stringContaining(suggestion),
    });
  });

  test("in a folder above", () => {
    const advice = advise(missing("tsc"), machineWith({ "app/package.json": manifest }, { cwd: "app/src" }));
    expect(advice).toMatchObject({ suggestion: "Run (cd .. && npm install), then npx tsc." });
  });

  test("not for a namesake library, a package without executables, mere settings or a broken manifest", () => {
    const machine = machineWith({
      "app/package.json": manifest,
      "app/node_modules/zork/package.json": "{}",
      "app/pyproject.toml": '[project]\nkeywords = ["ruff"]\n[tool.ruff]\nline-length = 99',
    });
    for (const name of ["jq", "zork", "ruff"]) expect(advise(missing(name), machine).kind).toBe("install");
    expect(advise(missing("tsc"), machineWith({ "app/package.json": "{" })).kind).toBe("install");
  });
});

test("a viewer has a substitute only if that is present and the agent can use it", () => {
  const machine = machineWith({ "bin/grep": "" });
  expect(advise(missing("rg"), machine)).toMatchObject({ kind: "substitute", suggestion: "Use grep -rnE instead." });
  expect(advise(missing("rg", { direct: false }), machine).kind).toBe("install");
  expect(advise(missing("tree"), machine).kind).toBe("install");
});

test("an optional step and another machine need no install here", () => {
  expect(advise(missing("jq", { optional: true }), bare).kind).toBe("optional");
  const advice = advise(missing("python", { where: "container" }), machineWith({ "bin/python3": "" }));
  expect(advice).toMatchObject({ kind: "elsewhere", message: "python is missing in the container." });
});

describe("typos", () => {
  test.each(
    Object.entries({
      gti: "git",
      sl: "ls",
      pyhton3: "python3",
      npmm: "npm",
      dokcer: "docker",
      kubctl: "kubectl",
      grpe: "grep",
      Git: "git",
      shellchek: "shellcheck",
      "git-stauts": "git status",
      "git-comit": "git commit",
      "git-co": "git checkout",
      "cargo-biuld": "cargo build",
    }),
  )("%s", (name, meant) => expect(advise(missing(name), bare)).toMatchObject({ kind: "typo", meant }));

  test("real programs and made-up names are none", () => {
    const names =
      "zork frobnicate jaq rga pnpx gitg ghq python3.13 python4 pip2 pythonw kubeadm kubelet sudoedit gfind nvim-qt tsgo yj mytool gcc-12 clang-17 git-town ccat container vm cpp git-branches cargo-make cargo-edit cargo-udeps docker2 terraformer pytype";
    const typos = [...names.split(" "), ...toolNames()].filter((name) => advise(missing(name), bare).kind === "typo");
    expect(typos).toEqual([]);
  });

  test("a user's entry is none", () => {
    expect(advise(missing("sl"), bare, { entries: { sl: { install: "brew install sapling" } } }).kind).toBe("install");
  });
});

describe("the project has its own way to the command", () => {
  test.each([
    [
      "hk",
      { "app/mise.toml": '[tools]\n"aqua:jdx/hk" = "1"', "home/.local/bin/mise": "" },
      /mise install, then .*mise exec -- hk/,
    ],
    ["rg", { "app/.mise.toml": '[tools.ripgrep]\nversion = "14"', "bin/mise": "" }, /mise exec -- rg/],
    ["npm", { "app/.tool-versions": "nodejs 22.1.0\r\n", "bin/asdf": "" }, /asdf install, then asdf exec npm/],
    ["node", { "app/flake.nix": "packages = [ pkgs.nodejs_22 ];", "bin/nix": "" }, /nix develop -c node/],
    ["golangci-lint", { "app/bin/golangci-lint": "" }, /Run bin\/golangci-lint instead/],
    ["deploy", { "app/scripts/deploy.sh": "" }, /Run scripts\/deploy.sh instead/],
    ["log_step", { "app/scripts/lib/log.sh": "log_step() {\n}" }, /log.sh defines it/],
    ["nvm", { "home/.nvm/nvm.sh": "nvm() {\n}" }, /nvm.sh defines it/],
    ["ll", { "home/.bashrc": "alias ll='ls -l'" }, /bashrc defines it/],
  ])("%s needs no user", (name, files, suggestion) => {
    expect(advise(missing(name), machineWith(files)).suggestion).toMatch(suggestion);
  });

  test.each([
    ["hk", { "app/mise.toml": '[tools]\nhk = "1"' }],
    ["jq", { "app/mise.toml": '[tools]\n# jq = "1"\n[tasks]\njq = "x"', "bin/mise": "" }],
    ["shellcheck", { "app/scripts/shellcheck.sh": "", "home/.bashrc": "shellcheck() { :; }" }],
  ])("%s does", (name, files) => expect(advise(missing(name), machineWith(files)).kind).toBe("install"));
});

describe("the install line", () => {
  test("is the system's package, with the alternatives", () => {
    expect(advise(missing("wget"), { manager: "apk", root: true })).toEqual({
      kind: "install",
      description: "Downloader",
      install: "apk add wget",
      alternatives: [{ command: "curl -fLO", limits: "Cannot download recursively." }],
    });
  });

  test("is the language's own where that is usual and its installer is here", () => {
    expect(advise(missing("yarn"), machineWith({ "bin/npm": "" }))).toMatchObject({ install: "npm install -g yarn" });
    expect(advise(missing("yarn"), machineWith({}))).toMatchObject({ install: "sudo apt-get install yarnpkg" });
    expect(advise(missing("ruff"), machineWith({}))).toMatchObject({
      install: "sudo apt-get install pipx && pipx install ruff",
    });
  });

  test("is the user's own above all", () => {
    const entries = { jq: { install: "./tools/get jq" } };
    expect(advise(missing("jq"), machineWith({}), { entries })).toMatchObject({ install: "./tools/get jq" });
  });

  test("is never guessed", () => {
    expect(advise(missing("zork"), bare)).toEqual({
      kind: "install",
      search: "apt-cache search zork",
      alternatives: [],
    });
    expect(advise(missing("zork"), { manager: undefined, root: false })).toEqual({ kind: "install", alternatives: [] });
    expect(advise(missing("a; b"), bare)).toMatchObject({ search: "apt-cache search 'a; b'" });
  });
});

test.each([
  ["linux", 'ID=pop\nID_LIKE="ubuntu debian"', ["brew"], "apt"],
  ["linux", 'VERSION_ID="2"\nID="amzn"', ["yum"], "yum"],
  ["linux", 'ID="rocky"', ["yum", "dnf"], "dnf"],
  ["linux", "ID=endeavouros\nID_LIKE=arch", [], "pacman"],
  ["linux", "ID=wolfi", ["apk"], "apk"],
  ["linux", "ID=opensuse-leap", [], undefined],
  ["darwin", "", [], "brew"],
  ["win32", "", [], "winget"],
])("the package manager of %s %j", (platform, osRelease, programs, manager) => {
  expect(packageManager({ platform, osRelease, onPath: (name) => programs.some((program) => program === name) })).toBe(
    manager,
  );
});

test("on a machine that cannot be looked at, only the most basic commands are taken to be installed", () => {
  const kindOf = (name: string) =>
    advise({ name, evidence: `zsh: command not found: ${name}`, where: "local" } as MissingCommand, { manager: "brew" })
      .kind;
  expect(["tail", "sed", "timeout"].map(kindOf)).toEqual(["nearby", "nearby", "install"]);
});
