import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY, scratch } from "@toolsense/dev/scratch";
import { Pipeline } from "@toolsense/pipeline";
import { describe, expect, test } from "vitest";
import { folder, toolsense } from "./toolsense.ts";

function inProject(files = {}, userFiles = {}) {
  const [cwd, agentDir] = [scratch(files), scratch(userFiles)];
  return {
    cwd,
    agentDir,
    run: (args, more) => toolsense(args, { cwd, ...more, env: { PI_CODING_AGENT_DIR: agentDir, ...more?.env } }),
  };
}

describe("classify", () => {
  test("explains part by part, and prints no escape sequence of the command", () => {
    const { stdout, status } = inProject().run(["classify", "echo '\x1b[2J' | sort -o sorted.txt"]);
    expect(stdout).toMatch(
      /^WRITE: `sort -o` writes sorted\.txt\n {2}READ +echo '\\u001b\[2J'\n.*\n {2}WRITE +sort -o sorted\.txt\n.*\nwrites: sorted\.txt\n$/,
    );
    expect(status).toBe(0);
  });

  test("takes a dialect, and names the valid ones", () => {
    const { run } = inProject();
    expect(run(["classify", "--dialect", "powershell", "ri .\\a\\b"]).stdout).toMatch(
      /^DESTRUCTIVE: .*\nwrites: a\/b\n$/,
    );
    expect(run(["classify", "--dialect", "cmd", "dir"]).stderr).toContain("posix or powershell");
  });

  test("reads standard input, prints JSON, and applies the user's rules", () => {
    const { run } = inProject({}, { "awarenessrc.yml": 'safety.commands: { acme: { "acme list": READ } }' });
    expect(JSON.parse(run(["classify", "-", "--json"], { input: "acme list\n" }).stdout)).toMatchObject({
      level: "READ",
      destructive: false,
    });
  });
});

describe("which", () => {
  const bare = { env: { PATH: scratch(), HOME: scratch() } };

  test("takes an entry as pi-tool-missing-guard has them, and names what is wrong in one", () => {
    const acme = {
      desc: "Ships things",
      pkgs: { deb: "acme-cli acme-data", rpm: "acme-tools", arch: "acme-bin", brew: "acme" },
      alternatives: [{ how: "curl -T FILE", desc: "uploads only" }],
    };
    const tools = { acme, other: { pkgs: { debian: "other" } } };
    const { run } = inProject({}, { "awarenessrc.yml": JSON.stringify({ missing: { tools } }) });
    const hints = { apt: "acme-cli acme-data", dnf: "acme-tools", yum: "acme-tools", pacman: "acme-bin", brew: "acme" };
    for (const [manager, names] of Object.entries(hints)) {
      const { stdout, stderr } = run(["which", "acme", "--manager", manager], bare);
      expect(stdout).toMatch(new RegExp(`Ships things.*${manager}.* ${names}\n.*curl -T FILE \\(uploads only\\)`, "s"));
      expect(stderr.match(/missing\.tools\.\w+|pkgs\.debian/g)).toEqual(["missing.tools.other", "pkgs.debian"]);
    }
  });

  test("gives the package and its trap", () => {
    const { stdout, status } = inProject().run(["which", "fd", "--manager", "apt"], bare);
    expect([stdout, status]).toEqual([
      expect.stringMatching(/apt-get install fd-find\nnote: +It installs as fdfind/),
      0,
    ]);
  });

  test("gives a search for an unknown command, and names a wrong manager", () => {
    const { run } = inProject();
    const unknown = run(["which", "zzacme", "--manager", "brew", "--json"], bare);
    expect([JSON.parse(unknown.stdout).search, unknown.status]).toEqual(["brew search zzacme", 1]);
    expect(run(["which", "jq", "--manager", "zypper"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Choose from apt, dnf"),
    });
  });
});

test("doctor shows sources and what is ignored; trust puts it in force, until it is revoked", () => {
  const settings = JSON.stringify({ packages: ["npm:other", path.join(REPOSITORY, "packages/pi-extension")] });
  const { run } = inProject(
    { ".awarenessrc.yml": "safety.mode: off\nmaxWarningsInReminder: 1\n" },
    { "awarenessrc.yml": "scan.secrets: block", "settings.json": settings },
  );
  const { stdout, status } = run(["doctor"]);
  expect(status).toBe(0);
  for (const line of [
    /^Pi extension: .*pi-extension \(in /,
    /maxWarningsInReminder +project +1/,
    /scan\.secrets +user +block/,
    /safety\.mode +default +destructive/,
    /"toolsense trust":\n {2}safety\.mode/,
  ])
    expect(stdout).toMatch(line);
  const mode = () =>
    JSON.parse(run(["doctor", "--json"]).stdout).settings.find(({ key }) => key === "safety.mode").value;
  expect([run(["trust"]).stdout, mode()]).toEqual([expect.stringContaining("Now in force: safety.mode"), "off"]);
  expect([run(["trust", "--revoke"]).status, mode()]).toEqual([0, "destructive"]);
});

test("doctor fails on a faulty file, and trust on none", () => {
  expect(inProject({ ".awarenessrc.yml": "enabeld: true" }).run(["doctor"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Did you mean enabled?"),
  });
  expect(inProject().run(["trust"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("there is no .awarenessrc.yml"),
  });
});

test("init writes a file that changes nothing, is valid with every key switched on, and is never overwritten", () => {
  const { run, cwd } = inProject();
  const file = path.join(cwd, ".awarenessrc.yml");
  const doctor = () => JSON.parse(run(["doctor", "--json"]).stdout);
  expect(run(["init"]).status).toBe(0);
  expect(doctor().settings.filter(({ source }) => source !== "default")).toEqual([]);
  writeFileSync(file, readFileSync(file, "utf8").replace(/^# (?=[\w.]+: )/gm, ""));
  run(["trust"]);
  const { settings, faults } = doctor();
  expect([settings.filter(({ source }) => source !== "project"), faults]).toEqual([[], []]);
  expect(run(["init"])).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
});

test("a configuration file with bytes that are no text is named, and its settings apply", () => {
  const cwd = folder({ ".awarenessrc.yml": Buffer.from("# caf\xe9\nsafety.mode: ask\n", "latin1") });
  const { faults, settings } = JSON.parse(toolsense(["doctor", "--json"], { cwd }).stdout);
  expect(faults).toEqual([expect.stringContaining(".awarenessrc.yml has bytes that are not valid text")]);
  expect(settings).toContainEqual(expect.objectContaining({ key: "safety.mode", value: "ask" }));
});

test("undo lists a loss with its call, restores it, and names what it cannot", async () => {
  const { cwd, agentDir, run } = inProject({ "my notes.txt": "mine\n" });
  const file = path.join(cwd, "my notes.txt");
  const pipeline = await Pipeline.create({ cwd, agentDir, onNotice: () => {} });
  const { finish } = await pipeline.before({ id: "1", tool: "bash", input: { command: "make \x1b[2J" } });
  writeFileSync(file, "");
  await finish({ content: [], isError: false });

  const listed = run(["undo"]).stdout;
  expect(listed).toMatch(/make \\x1b\[2J\n {2}\w{8} {2}emptied +my notes.txt\n/);
  expect(run(["undo", "other.txt", "my notes.txt"])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("Restored my notes.txt"),
    stderr: expect.stringContaining("cannot restore other.txt"),
  });
  writeFileSync(file, "later\n");
  run(["undo", "--copy", /^ {2}(\w{8})/m.exec(listed)[1], "my notes.txt"]);
  expect(readFileSync(file, "utf8")).toBe("mine\n");
});
