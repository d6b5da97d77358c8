import { resultCases } from "@toolsense/dev/corpora";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advise, detectMissing } from "../src/index.ts";

type Case = [command: string, output: string, exitCode: number];

const detect = (...[command, output, exitCode]: Case) => detectMissing({ command, output, exitCode });
const names = (...run: Case) => detect(...run).commands.map(({ name }) => name);
const bash = (name: string) => `/bin/bash: line 1: ${name}: command not found\n`;

test("a missing library or working directory is no missing command", () => {
  const library = "CMake Error at a.txt:3 (find_library):\n  Could not find Z using the following names: z";
  expect(names("cmake -B b", library, 1)).toEqual([]);
  expect(names("node a.js", "Error: spawnSync ls ENOENT", 1)).toEqual([]);
});

test.each([
  "tmux capture-pane -p",
  "supervisorctl tail app",
  "hg cat a.txt",
  "gojq -r .log a.txt",
  "zless a.gz",
  "hexdump a.log",
])("%s only quotes", (viewer) => {
  expect(names(`${viewer} | tail`, "sh: 1: zork: not found", 0)).toEqual([]);
});

test("a passing test may print a failed run's log", () => {
  expect(names("pytest -s | tail", "2 failed\nsh: 1: zork: not found\n.\n1 passed in 0.1s", 0)).toEqual([]);
});

test("a toolchain's missing component is named", () => {
  const output = "error: 'cargo-clippy' is not installed for the toolchain 'stable'.";
  expect(names("cargo clippy", output, 1)).toEqual(["cargo-clippy"]);
});

test("names every labelled command of the corpus and invents none", () => {
  const cases = resultCases().filter(({ input }) => typeof input.command === "string");
  const found = cases.map(({ id, input, content, toolName }) => {
    const [output = "", status = "0"] = content
      .map(({ text }) => text)
      .join("\n")
      .split("\n\nCommand exited with code ");
    const dialect = toolName === "powershell" ? "powershell" : "posix";
    const { commands } = detectMissing({ command: String(input.command), output, exitCode: Number(status), dialect });
    return [
      id,
      commands.find((missing) => advise(missing, { manager: "apt", root: false }).kind !== "typo")?.name ?? null,
    ];
  });
  expect(found).toEqual(cases.map(({ id, expect }) => [id, expect.missingCommand]));
  expect(found.filter(([, name]) => name).length).toBeGreaterThan(40);
});

test.each([
  "perl -ne 'print' old.txt",
  "php -r 'echo file_get_contents(\"old.txt\");'",
  "shuf old.txt",
  "awk '/zork/' old.txt",
])("a file printed by %s names nothing", (command) => {
  expect(names(command, "sh: 1: zork: not found\n", 0)).toEqual([]);
});

describe("names zork", () => {
  test.each<Case>([
    ["go() { zork; }; go", "go: command not found: zork", 127],
    ["go() { zork; }; go", "ksh: go[1]: zork: not found", 127],
    ["git -c alias.z='!zork a' z", "zork a: 1: zork: not found", 127],
    ["awk 'END { system(\"zork\") }' a", "sh: 1: zork: not found", 0],
    ["tar -I zork -cf a.tar a", "/bin/sh: 1: zork: not found\ntar: Child returned status 127", 2],
    ["task lint", '"zork": executable file not found in $PATH', 201],
    [
      "ruby -e 'Open3.capture3(\"zork\")'",
      "open3.rb:9:in `spawn': No such file or directory - zork (Errno::ENOENT)",
      1,
    ],
    ["zork", "bash: zork: command not found", 127],
    ["zork | head", "/bin/bash: zork: command not found", 0],
    ["zork", "bash: zork: command not found...", 127],
    ["zork", "zork: command not found", 127],
    ["zork", "Command 'zork' not found, but can be installed with:\napt install zork", 127],
    ["zork | wc", "bash: sor: 1: zork: parancs nem található", 0],
    ["zork | wc", "bash: 列 1: zork：指令找不到", 0],
    ["zork | wc", "bash: linje 1: fant ikke kommando zork", 0],
    ["zork", "bash: lerroa 1: zork: a language in no catalogue\n", 127],
    ["f() { zork; }; f", "environment: line 1: zork: command not found", 127],
    ["'./my scripts/a.sh'", "./my scripts/a.sh: line 2: zork: command not found", 0],
    ["bash build", "build: line 2: zork: command not found", 0],
    ["sudo zork", "sudo: zork: command not found", 1],
    ["sudo zork", "sudo: zork: Befehl nicht gefunden", 1],
    ["uv run zork", "error: Failed to spawn: `zork`\n  Caused by: No such file or directory (os error 2)", 2],
    ["poetry run zork", "Command not found: zork", 1],
    ["bundle exec zork", "bundler: command not found: zork\nInstall missing gem executables", 127],
    ["yarn lint", "command not found: zork", 127],
    ["pnpm exec zork", 'undefined\n\u2009ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\u2009 Command "zork" not found', 254],
    ["pnpm -r build", "packages/a build: sh: 1: zork: not found\npackages/a build: Failed", 1],
    ["turbo build", "@x/web:build: sh: zork: command not found", 1],
    ["npm run dev", "[0] /bin/sh: 1: zork: not found", 1],
    ["npm install", "npm error code 127\nnpm error sh: 1: zork: not found", 127],
    ["npm run check | tail", "> zork .; jest\n\nsh: 1: zork: not found\nTests: 4 passed, 4 total", 0],
    ["cat package.json && npm run a | tail", '{"scripts":{}}\nsh: 1: zork: not found', 0],
    ["cat README.md; make", "# Hi\nmake[1]: zork: No such file or directory\nmake[1]: *** [all] Error 127", 2],
    ["make >out.log 2>&1; tail out.log", "make: zork: Command not found\nmake: *** [all] Error 127", 0],
    ["git commit -m x", ".husky/pre-commit: line 4: zork: command not found\nhusky - pre-commit script failed", 1],
    ["git checkout main", "zork filter-process: 1: zork: not found\nfatal: the remote end hung up", 128],
    ["git commit -S", "error: cannot run zork: No such file or directory", 128],
    ["tar xf a.tar.z", "tar (child): zork: Cannot exec: No such file or directory", 2],
    ["timeout 5 zork | cat", "timeout: не удалось выполнить команду «zork»: Нет такого файла или каталога", 0],
    ["./a", "/usr/bin/env: « zork »: Aucun fichier ou dossier de ce type", 127],
    ["./a", "env: zork: No such file or directory", 127],
    ["./a", "bash: ./a: /usr/bin/zork: bad interpreter: No such file or directory", 126],
    ["go run .", '2026/01/01 10:00:00 exec: "zork": executable file not found in $PATH\nexit status 1', 1],
    ["java App", 'Exception in thread "main" java.io.IOException: Cannot run program "zork": error=2, No such file', 1],
    ["ruby a.rb", "a.rb:1:in ``': No such file or directory - zork (Errno::ENOENT)", 1],
    ["rake doc", "zork lib\nrake aborted!\nCommand failed with status (127): [zork lib...]", 1],
    ["tclsh a.tcl", 'couldn\'t execute "zork": no such file or directory', 1],
    ["deno run a.ts", "error: Uncaught (in promise) NotFound: Failed to spawn 'zork': entity not found", 1],
    ["node a.js", "ExecaError: Command failed with ENOENT: zork --all", 1],
    [
      "dotnet run",
      "Win32Exception (2): An error occurred trying to start process 'zork' with working directory '/a'. No such file or directory",
      134,
    ],
    ["cmake -B b", "CMake Error at a.txt:3 (find_program):\n  Could not find Z using the following names: zork", 1],
    ["meson setup b", "meson.build:2:0: ERROR: Program 'zork' not found or not executable", 1],
    ["make", 'xcrun: error: unable to find utility "zork", not a developer tool or in PATH', 2],
    ["git diff", "error: cannot run zork: No such file or directory\nfatal: external diff died", 128],
    ["cargo build", "error: linker `zork` not found", 101],
    [
      "pytest",
      "> raise child_exception_type(n)\nE   FileNotFoundError: [Errno 2] No such file or directory: 'zork'\n1 failed, 2 passed",
      1,
    ],
    ["python3 a.py", "sh: 1: zork: not found\ndone", 0],
    ['for t in git zork; do "$t" run; done', bash("zork"), 127],
    [
      "cmd /c zork",
      "'zork' is not recognized as an internal or external command,\r\noperable program or batch file.\r\n",
      1,
    ],
    ["npm run a", 'Der Befehl "zork" ist entweder falsch geschrieben oder\r\nkonnte nicht gefunden werden.', 1],
    ["npm run a", "'zork' 不是内部或外部命令，也不是可运行的程序", 1],
    ["zork", "\ufeff\x1b[31mbash: line 1: zork: command not found\x1b[0m\r\n", 127],
    ["zork | cat", `${"x\n".repeat(400_000)}${bash("zork")}`, 0],
  ])("%# %s", (...run) => expect(names(...run)).toEqual(["zork"]));

  test.each([
    ["zork a", "zork : The term 'zork' is not recognized as the name of a cmdlet, function, script file, or operable"],
    ["$v = zork a", 'zork : Die Benennung "zork" wurde nicht als Name eines Cmdlet, einer Funktion, einer'],
    ["& 'zork'", "& : 用語 'zork' は、コマンドレット、関数、スクリプト ファイル、または"],
    [
      "./a.ps1",
      "zork: C:\\a.ps1:2\nLine |\n   2 |  zork b\n     |  ~~~~\n     | The term 'zork' is not recognized as a name of",
    ],
  ])("PowerShell: %s", (command, output) => {
    expect(detectMissing({ command, output, exitCode: 1, dialect: "powershell" }).commands).toMatchObject([
      { name: "zork" },
    ]);
  });
});

describe("leaves alone", () => {
  test.each<Case>([
    ["zork --version || echo absent", `${bash("zork")}absent`, 0],
    ["zork -v 2>&1 | head -1 || true", bash("zork"), 0],
    ["if zork version; then echo y; fi", bash("zork"), 0],
    ["zork --version && echo yes || echo no", `${bash("zork")}no`, 0],
    ["git lfs version || echo no", "git: 'lfs' is not a git command. See 'git --help'.\nno", 0],
    ["for t in zork; do $t --version || echo no; done", `${bash("zork")}no`, 0],
    ["ssh host 'zork --version || echo no'", `${bash("zork")}no`, 0],
    ["type zork; make", "bash: line 1: type: zork: not found", 0],
    ["./check.sh", "zork: not found", 1],
    ["./app", "Error: user: not found", 1],
    ["./app", "app: config: not found", 1],
    ["go test", "main.go:12: user: not found", 1],
    ["npm frob", 'Unknown command: "frob"', 1],
    ["./cli frob", "cli: Unknown command: frob", 1],
    ["./cli frob", "Error: Command not found: frob", 1],
    ["pnpm frob", 'ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command "frob" not found', 254],
    ["source a", "sh: 1: source: not found", 127],
    ["sh a.sh", "a.sh: 2: [[: not found", 0],
    ["sh a.py", "a.py: 1: import: not found", 2],
    ["name = 1", bash("name"), 127],
    ["./a.sh", "./a.sh: line 2: PORT: command not found", 127],
    [". .env", ".env: line 2: horse: command not found", 127],
    ["deploy.sh", bash("deploy.sh"), 127],
    ["./gradlew build", "bash: line 1: ./gradlew: No such file or directory", 127],
    ["./gradlew build", "sh: 1: ./gradlew: not found", 127],
    ["bash setup", "bash: setup: No such file or directory", 127],
    ['git commit -m "Rename `zork` now"', `${bash("zork")}[main 1] Rename  now`, 0],
    ['rg -n "instead of `zork` use this" docs', bash("zork"), 1],
    ["find build -name x", "find: ‘build’: No such file or directory", 1],
    ["find build -exec wc {} +", "find: ‘build’: No such file or directory", 1],
    ["make -f other", "make: other: No such file or directory\nmake: *** No rule to make target 'other'.  Stop.", 2],
    ["make -C docs", "make: *** docs: No such file or directory.  Stop.", 2],
    ["env -C build make", "env: cannot change directory to 'build': No such file or directory", 125],
    ["xargs -a list ./a", "xargs: Cannot open input file ‘list’: No such file or directory", 1],
    ["./a", "/usr/bin/env: ‘bash\\r’: No such file or directory", 127],
    [
      "python3 a.py",
      "  run(['ls'], cwd='out')\n  raise child_exception_type(n)\nFileNotFoundError: [Errno 2] No such file or directory: 'out'",
      1,
    ],
    ["node a.js", "Error: spawn /bin/sh ENOENT", 1],
    ["docker logs web", "sh: 1: zork: not found", 0],
    ["ssh host tail app.log", "sh: 1: zork: not found", 0],
    ["gh run view --log-failed", "sh: 1: zork: not found", 0],
    ["git log -1", "    sh: 1: zork: not found", 0],
    ["cat old.log; npm run build", "> zork .\nsh: 1: zork: not found\nbuilt", 0],
    ["cat old.log && zork run", `${bash("zork")}ran`, 0],
    ["cat old.log; cat gone", `${bash("zork")}cat: gone: No such file or directory`, 1],
    ["python3 -c \"print(open('a.txt').read())\"", "sh: 1: zork: not found", 0],
    ["python3 -c \"print('sh: 1: zork: not found')\"", "sh: 1: zork: not found", 0],
    ['node -e \'console.log("bash: " + "zork: command not found")\'', "bash: zork: command not found", 0],
    ["printf 'bash: %s: command not found\\n' zork", "bash: zork: command not found", 0],
    ["python3 report.py", bash("zork"), 0],
    ["./app --help", "If you see\nsh: 1: zork: not found\ninstall it.", 0],
    ["npm test", "sh: 1: zork: not found\n Tests  4 passed (4)", 0],
    ["npx jest", "  console.log\n    sh: 1: zork: not found\n\nTests: 1 failed, 3 passed", 1],
    ["npx jest", "- Expected\n- sh: 1: zork: not found\n+ ok\nTests: 1 failed", 1],
    ["pytest", "E   AssertionError: assert 'x' == 'sh: 1: zork: not found'\n1 failed", 1],
    [
      "go test -v",
      '    a_test.go:9: exec: "zork": executable file not found in $PATH\n--- SKIP: TestA\nPASS\nok  \ta\t0.1s',
      0,
    ],
    ["'a;b'", "bash: line 1: a;b: command not found", 127],
  ])("%# %s", (...run) => expect(detect(...run)).toEqual({ commands: [], packages: [] }));

  test("Get-Command", () => {
    const output = "Get-Command: The term 'zork' is not recognized as a name of a cmdlet, function,";
    expect(
      detectMissing({ command: "Get-Command zork; ./a", output, exitCode: 1, dialect: "powershell" }).commands,
    ).toEqual([]);
  });
});

test("names several, each once and in order", () => {
  expect(names("b | a; b", bash("b") + bash("a") + bash("b"), 127)).toEqual(["b", "a"]);
});

test("names the executable behind a subcommand, and a wrapper that is itself missing", () => {
  expect(names("git -C a lfs pull", "git : 'lfs' n'est pas une commande git. Voir 'git --help'.", 1)).toEqual([
    "git-lfs",
  ]);
  expect(names("git lfs pull", "git：'lfs' 不是一个 git 命令。参见 'git --help'。", 1)).toEqual(["git-lfs"]);
  expect(names("cargo nextest run | tail", "error: no such command: `nextest`", 0)).toEqual(["cargo-nextest"]);
  expect(names("timeout 5 cat a", "zsh:1: command not found: timeout", 127)).toEqual(["timeout"]);
});

test.each<[...Case, boolean]>([
  ["zork a || true", bash("zork"), 0, true],
  ["zork a | head || echo failed", bash("zork"), 0, true],
  ["make lint || true", "sh: 1: zork: not found", 0, true],
  ["npm run a", "> zork . || true\n\nsh: 1: zork: not found", 0, true],
  ["zork --version; git --version", bash("zork"), 0, true],
  ["zork --version", bash("zork"), 127, false],
  ["zork a | head", bash("zork"), 0, false],
  ["zork a || exit 1", bash("zork"), 1, false],
  ["zork a || { echo no; exit 1; }", bash("zork"), 1, false],
  ["zork a || true; zork b", bash("zork"), 127, false],
])("optional: %s", (command, output, exitCode, optional) => {
  expect(detect(command, output, exitCode).commands).toMatchObject([{ name: "zork", optional }]);
});

test.each<[...Case, string]>([
  ["ssh host zork", "bash: line 1: zork: command not found", 127, "remote"],
  ["make && ssh host 'cd a; zork | head'", "bash: zork: command not found", 0, "remote"],
  ["ssh host ./deploy.sh", "./deploy.sh: line 2: zork: command not found", 0, "remote"],
  ["git push", "remote: hooks/post-receive: line 2: zork: command not found", 0, "remote"],
  ["rsync a host:b", "bash: rsync: command not found\nrsync: connection unexpectedly closed", 12, "remote"],
  ["ssh host date | zork", bash("zork"), 127, "local"],
  [
    "docker exec web zork",
    'OCI runtime exec failed: exec: "zork": executable file not found in $PATH: unknown',
    126,
    "container",
  ],
  ["kubectl exec web -- sh -c zork", "sh: 1: zork: not found\ncommand terminated with exit code 127", 127, "container"],
  ["docker build .", "#8 0.231 /bin/sh: 1: zork: not found", 1, "container"],
  ["make up", "web-1  | sh: 1: zork: not found", 2, "container"],
])("where: %s", (command, output, exitCode, where) => {
  expect(detect(command, output, exitCode).commands).toMatchObject([{ where }]);
});

describe("unknown packages", () => {
  test.each([
    ["apt", "sudo apt-get install zork | tail", "E: Unable to locate package zork"],
    ["apt", "apt install zork", "E: Package 'zork' has no installation candidate"],
    ["apt", "apt install zork", "E: Paket zork kann nicht gefunden werden."],
    ["apt", "apt install zork", "E: 无法定位软件包 zork"],
    ["apt", "docker build .", "#5 1.20 E: Unable to locate package zork"],
    ["dnf", "dnf install zork", "No match for argument: zork\nError: Unable to find a match: zork"],
    ["yum", "yum install zork", "No package zork available."],
    ["pacman", "pacman -S zork", "error: target not found: zork"],
    ["apk", "apk add zork", "ERROR: unable to select packages:\n  zork (no such package):"],
    ["brew", "brew install zork", 'Warning: No available formula with the name "zork". Did you mean fork?'],
    ["nix", "nix-env -iA nixpkgs.zork", "error: attribute 'zork' in selection path 'nixpkgs.zork' not found"],
    ["winget", "winget install --id zork", "No package found matching input criteria."],
    ["pip", "pip install zork", "ERROR: No matching distribution found for zork==2"],
    ["npm", "npm i zork", "npm error 404  'zork@*' is not in this registry."],
    ["cargo", "cargo install zork", "error: could not find `zork` in registry `crates-io` with version `*`"],
  ])("%s: %s", (manager, command, output) => {
    const suggestion = expect.stringContaining("zork");
    expect(detect(command, output, 1)).toMatchObject({
      commands: [],
      packages: [{ name: "zork", manager, suggestion }],
    });
    expect(detect("cat install.log", output, 0).packages).toEqual([]);
  });

  test("not for a removal", () => {
    expect(detect("dnf remove zork", "No match for argument: zork", 0).packages).toEqual([]);
  });
});

describe("hostile input", () => {
  test("nothing throws, and a name is always a plain word", async () => {
    const pieces = [
      "bash: ",
      "line 1: ",
      "zork",
      ": command not found",
      "\n",
      "'",
      "$(x)",
      "env: ",
      "E: ",
      "\ud800",
      "\0",
      " || ",
      "`",
    ];
    const text = fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 3 })))
      .map((parts) => parts.join(""));
    const property = fc.property(
      text,
      text,
      fc.constantFrom(0, 127, undefined),
      fc.constantFrom("posix", "powershell"),
      (command, output, exitCode, dialect) => {
        const { commands } = detectMissing({
          command,
          output: `sh: 1: ${output}: not found\n${output}`,
          exitCode,
          dialect,
        });
        return commands.every(({ name, evidence }) => /^\w[\w.+-]*$/.test(name) && !/\p{Cc}/u.test(evidence));
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 2_000 });
  });

  test("a flood of names is cut short, and one huge line is passed over", () => {
    const flood = Array.from({ length: 50_000 }, (_, index) => bash(`tool${index}`)).join("");
    expect(names("./a.sh", flood, 127)).toHaveLength(20);
    expect(names("./a.sh", "a: not found".repeat(1_000_000), 127)).toEqual([]);
  });
});
