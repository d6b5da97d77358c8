// Packs every package and uses it as a user would, outside the checkout. It needs the npm registry.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { docsExamples } from "../src/docs-examples.ts";
import { fakeSecrets } from "../src/fake-secrets.ts";
import { pack } from "../src/pack.ts";
import { drivePi, PI } from "../src/pi/drive.ts";
import { run } from "../src/run.ts";
import { REPOSITORY, scratch, writeFiles } from "../src/scratch.ts";
import { publishedPackages, readManifest } from "../src/workspace.ts";

const OLDEST_PI = "0.86.1";
const PI_PACKAGE = "@earendil-works/pi-coding-agent";
const LIBRARIES = [
  "support",
  "envelope-types",
  "shell-parse",
  "safety-registry",
  "quality-infer",
  "tool-db",
  "result-diff",
  "result-scan",
  "pipeline",
];
const SDK = [...LIBRARIES, "pi-host", "sdk"];

const tool = (name) => path.join(REPOSITORY, "node_modules/.bin", name);
const versions = Object.assign(
  {},
  ...["examples", "."].map((at) => readManifest(path.join(REPOSITORY, at)).devDependencies),
);
const pinned = (name) => `${name}@${versions[name]}`;
const tarballs = {};

beforeAll(async () => void Object.assign(tarballs, await pack(scratch())));

/** The PATH of a machine whose Node is 20. */
async function node20Path() {
  const given = process.env.TOOLSENSE_OLD_NODE;
  if (given && (await run(given, ["--version"])).startsWith("v20."))
    return `${path.dirname(given)}${path.delimiter}${process.env.PATH}`;
  const prefix = path.join(scratch(), "node");
  await run("micromamba", ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", "nodejs=20"]).catch((cause) => {
    throw new Error("Set TOOLSENSE_OLD_NODE to the path of Node 20, or install micromamba.", { cause });
  });
  return `${path.join(prefix, "bin")}${path.delimiter}${process.env.PATH}`;
}

async function projectWith(ids, others = [], PATH = process.env.PATH) {
  const cwd = scratch({ "package.json": '{ "type": "module", "private": true }' });
  const inside = (program, ...args) =>
    run(program, args, { cwd, env: { ...process.env, PATH, NO_COLOR: "1", FORCE_COLOR: undefined } });
  await inside("npm", "install", "--no-audit", "--no-fund", ...ids.map((id) => tarballs[id]), ...others);
  return { cwd, inside };
}

const typeCheck = ({ inside }, ...args) =>
  inside(tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "--types", "node", ...args);

/** Has real Pi, with whatever `agentDir` has installed, make calls that need each lazily loaded part. */
async function expectWorkingExtension(agentDir) {
  const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));
  const cwd = scratch({
    "a.test.mjs": 'throw new Error("broken");',
    token: secret,
    ".awarenessrc.yml": "safety.protectedPaths: [token]",
  });
  const commands = ["node --test | tail -40", "cat token", "zzacme", "echo > token"];
  writeFiles(agentDir, { "awarenessrc.yml": "otel.enabled: true" });
  const spans = createServer((socket) => socket.end("HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n").resume()).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void spans.close());
  await once(spans, "listening");
  const exported = once(spans, "connection");
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${spans.address().port}` };
  const { calls, stderr } = await drivePi({
    cwd,
    agentDir,
    env,
    extensions: [],
    script: commands.map((command) => ({ name: "bash", args: { command } })),
    timeoutMs: 200_000,
  });
  expect(
    calls.map(({ text }) => text),
    stderr,
  ).toEqual(
    [/but the pipe hid it/, /REDACTED_/, /Not installed: zzacme/, /which is protected/].map((says) =>
      expect.stringMatching(says),
    ),
  );
  expect(stderr).not.toMatch(/Error in/);
  await exported;
}

async function piInstall(source) {
  const agentDir = scratch();
  await run(process.execPath, [PI, "install", source], {
    cwd: REPOSITORY,
    env: {
      ...process.env,
      PI_CODING_AGENT_DIR: agentDir,
      PI_OFFLINE: undefined,
      PI_SKIP_VERSION_CHECK: "1",
      PI_TELEMETRY: "0",
    },
  });
  return agentDir;
}

test.each(publishedPackages())("$id passes publint and attw", async ({ id, manifest }) => {
  await run(tool("publint"), ["run", "--strict", tarballs[id]]);
  if (manifest.exports) await run(tool("attw"), [tarballs[id], "--profile", "esm-only"]);
  expect(await run("tar", ["-tzf", tarballs[id]])).toMatch(
    /^(?=[\s\S]*package\/README\.md)(?=[\s\S]*package\/LICENSE)/,
  );
});

test("on Node 20 the libraries import, type-check and run their examples, with neither Pi nor ai installed", async () => {
  const project = await projectWith(SDK, ["@types/node@20"], await node20Path());
  expect(await project.inside("node", "--version")).toMatch(/^v20\./);
  expect(["ai", PI_PACKAGE].filter((name) => existsSync(path.join(project.cwd, "node_modules", name)))).toEqual([]);
  const entries = publishedPackages()
    .filter(({ id }) => LIBRARIES.includes(id))
    .flatMap(({ folder, manifest }) =>
      Object.keys(manifest.exports)
        .flatMap((subpath) =>
          subpath === "./*"
            ? readdirSync(path.join(folder, "src")).map((name) => `./${path.parse(name).name}`)
            : subpath,
        )
        .filter((subpath) => !subpath.endsWith(".json"))
        .map((subpath) => manifest.name + subpath.slice(1)),
    );
  const examples = docsExamples().filter(({ name }) => LIBRARIES.some((id) => name.startsWith(`packages/${id}/`)));
  writeFiles(project.cwd, {
    "entries.ts": entries.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n"),
  });
  writeFiles(project.cwd, Object.fromEntries(examples.map(({ code }, index) => [`example${index}.ts`, code])));
  await typeCheck(project, "--noEmit", "false", ...readdirSync(project.cwd).filter((name) => name.endsWith(".ts")));
  await project.inside("node", "entries.js");
  const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));
  const scan =
    'import { findSecrets } from "@toolsense/result-scan"; console.log((await findSecrets(process.argv[1])).length)';
  expect(await project.inside("node", "--input-type=module", "-e", scan, secret)).toBe("1\n");
  await project.inside("node", "--input-type=module", "-e", 'import "@toolsense/sdk"');
  for (const [index, { prints }] of examples.entries())
    expect(await project.inside("node", `example${index}.js`)).toBe(prints);
  expect(examples.length).toBeGreaterThanOrEqual(LIBRARIES.length - 1);
});

test.each(["safety-registry", "quality-infer", "tool-db", "result-diff", "result-scan"])(
  "%s installs by the line in its README",
  async (id) => {
    const readme = readFileSync(path.join(REPOSITORY, "packages", id, "README.md"), "utf8");
    const [line] = /^npm install .*/m.exec(readme);
    const cwd = scratch({ "package.json": "{}" });
    await run("bash", ["-c", line.replace("/path/to/toolsense/dist", path.dirname(tarballs[id]))], { cwd });
    await run(process.execPath, ["--input-type=module", "-e", `import "@toolsense/${id}"`], { cwd });
    // Secretlint's rules make the scanner larger.
    if (id !== "result-scan")
      expect(Number.parseInt(await run("du", ["-sk", "node_modules"], { cwd }), 10) * 1024).toBeLessThan(1_500_000);
  },
);

test("the schemas work without TypeBox, and with it", async () => {
  const schemas = 'import { envelopeSchema, QualitySignalsSchema } from "@toolsense/envelope-types/schema";';
  const programs = [
    [
      [],
      "const names: string[] = QualitySignalsSchema.required;\nconsole.log(names.includes('confidence'), envelopeSchema({}).type === 'object');",
    ],
    [
      [pinned("typebox")],
      `import Type, { type Static } from "typebox";
      import { Check } from "typebox/value";
      const schema = Type.Pick(envelopeSchema(Type.Number()), ["result", "quality"]);
      const value: Static<typeof schema> = { result: 1, quality: { confidence: 1, completeness: "full" } };
      // @ts-expect-error
      const wrong: Static<typeof QualitySignalsSchema> = { confidence: 1, completeness: "half" };
      console.log(Check(schema, value), !Check(QualitySignalsSchema, wrong));`,
    ],
  ];
  for (const [others, code] of programs) {
    const project = await projectWith(["envelope-types"], [pinned("@types/node"), ...others]);
    writeFiles(project.cwd, { "main.ts": `${schemas}\n${code}` });
    await typeCheck(project, "main.ts");
    expect(await project.inside("node", "main.ts")).toBe("true true\n");
  }
});

test("on Node 20 the executable runs, with nothing else installed", async () => {
  const { cwd, inside } = await projectWith(["cli"], [], await node20Path());
  const toolsense = (...args) => inside(path.join(cwd, "node_modules/.bin/toolsense"), ...args);
  expect(readdirSync(path.join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["@toolsense"]);
  expect(await toolsense("classify", "sort -o sorted.txt a")).toContain("writes sorted.txt");
  expect(await toolsense("which", "fd", "--manager", "apt")).toContain("fd-find");
  expect(await toolsense("compare", "package.json", "package.json")).toMatch(/^OK/);
  await toolsense("init");
  expect(await toolsense("doctor")).toMatch(/safety\.mode +default +destructive/);

  const { sessionFile } = await drivePi({
    cwd: scratch({ "a.test.mjs": "throw 1;" }),
    extensions: [],
    script: [{ name: "bash", args: { command: "node --test | tail -40" } }],
  });
  expect(await toolsense("audit", sessionFile, "--html", "report.html")).toContain("node --test | tail -40");
  expect(readFileSync(path.join(cwd, "report.html"), "utf8")).toContain("masked-failure");
});

test("each example type-checks and runs against the packed packages", async () => {
  const others = [
    PI_PACKAGE,
    "@earendil-works/pi-ai",
    "ai",
    "zod",
    "typebox",
    "@types/node",
    "@modelcontextprotocol/client",
    "@modelcontextprotocol/server-filesystem",
    "langchain",
    "@langchain/core",
    "@openai/agents",
  ];
  const project = await projectWith([...SDK, "cli"], others.map(pinned));
  const examples = readdirSync(path.join(REPOSITORY, "examples")).filter((name) => name.endsWith(".ts"));
  for (const name of examples) cpSync(path.join(REPOSITORY, "examples", name), path.join(project.cwd, name));
  await typeCheck(project, "--skipLibCheck", ...examples);
  for (const name of examples) expect(await project.inside("node", name), name).toMatch(/⚠️|⛔|CONTENT_DROPPED/);
});

describe("pi install", () => {
  test("from the checkout", async () => expectWorkingExtension(await piInstall("./packages/pi-extension")));

  test("from the packed package", async () =>
    expectWorkingExtension(await piInstall(`npm:@toolsense/pi-extension@file:${tarballs["pi-extension"]}`)));

  test("from a git URL", async () => {
    const base = scratch();
    const clone = path.join(base, "org/toolsense.git");
    const files = (await run("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: REPOSITORY })).split("\0");
    for (const file of files.filter((name) => name && existsSync(path.join(REPOSITORY, name))))
      cpSync(path.join(REPOSITORY, file), path.join(clone, file));
    for (const args of [["init"], ["add", "."], ["commit", "-m", "snapshot"]]) {
      await run(
        "git",
        ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", ...args],
        { cwd: clone },
      );
    }
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await new Promise((closed) => probe.close(closed));
    const daemon = spawn(
      "git",
      ["daemon", "--export-all", "--listen=127.0.0.1", `--port=${port}`, `--base-path=${base}`],
      { stdio: "ignore", detached: true },
    );
    onTestFinished(() => void process.kill(-daemon.pid));
    const url = `git://127.0.0.1:${port}/org/toolsense.git`;
    for (let tries = 0; tries < 50 && !(await run("git", ["ls-remote", url]).catch(() => "")); tries++)
      await sleep(100);
    await expectWorkingExtension(await piInstall(`git:${url}`));
  });
});

test(`the extension's tests pass on Pi ${OLDEST_PI}`, async () => {
  const { cwd } = await projectWith([], [`${PI_PACKAGE}@${OLDEST_PI}`]);
  const env = {
    ...process.env,
    PI_BIN: path.join(cwd, "node_modules", PI_PACKAGE, "dist/bundle/cli.js"),
    NO_COLOR: "1",
  };
  expect(await run("pnpm", ["test"], { cwd: path.join(REPOSITORY, "packages/pi-extension"), env })).toMatch(
    /Tests +\d\d+ passed/,
  );
});
