import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { describe, expect, test, vi } from "vitest";
import { memoryStore } from "../src/session/store.ts";
import { start } from "./harness.ts";

const draw = seededDraw(14);
const TOKEN = `ghp_${draw(36)}`;
const PEM = generateKeyPairSync("ec", { namedCurve: "P-256" })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .trim();
const indented = (text, by) => text.replace(/^/gm, " ".repeat(by));
const placeholderIn = ({ text }) => /REDACTED_[a-z\d-]+_[a-z2-7]{10}/.exec(text)[0];

/** A session whose tools really act on a repository, where git ignores `.env` and `*.local`. */
async function session(files, { git = true, ...options } = {}) {
  const started = await start({ files: { ".gitignore": ".env\n*.local\n", ...files }, ...options });
  const { cwd, call } = started;
  if (git) execFileSync("git", ["init", "-q"], { cwd });
  const text = (file) => readFileSync(path.resolve(cwd, file), "utf8");
  const read = (file) => call("read", { path: file }, () => text(file));
  return {
    ...started,
    text,
    read,
    see: async (file) => placeholderIn(await read(file)),
    write: (file, content) =>
      call("write", { path: file, content }, (input) => writeFiles(cwd, { [file]: input.content }) ?? "ok"),
    edit: (file, oldText, newText) =>
      call("edit", { path: file, edits: [{ oldText, newText }] }, ({ edits: [edit] }) => {
        if (!text(file).includes(edit.oldText)) return { content: [], isError: true };
        return writeFiles(cwd, { [file]: text(file).replace(edit.oldText, () => edit.newText) }) ?? "ok";
      }),
    sh: (command) => started.bash(command, () => execFileSync("sh", ["-c", command], { cwd, encoding: "utf8" })),
  };
}

describe("moving a secret", () => {
  const CONFIG = { "src/config.js": `const token = "${TOKEN}";\n` };
  const ENV = { ".env": `A=1\nTOKEN=${TOKEN}\n` };

  test.each([
    ["read", ({ read }) => read("src/config.js")],
    ["grep -rn", ({ sh }) => sh("grep -rn token --include=*.js .")],
    ["cd and cat", ({ sh }) => sh("cd src && cat *.js config.js | head -1")],
    ["the grep tool", ({ call }) => call("grep", { path: "src" }, `config.js:1: const token = "${TOKEN}";`)],
  ])("seen through %s works in either order", async (_, show) => {
    for (const order of ["map", "toReversed"]) {
      const tools = await session(CONFIG, { git: order === "map" });
      const placeholder = placeholderIn(await show(tools));
      const steps = [
        () => tools.write(".env", `TOKEN=${placeholder}\n`),
        () => tools.edit("src/config.js", `"${placeholder}"`, "process.env.TOKEN"),
      ];
      for (const step of steps[order]((each) => each)) await step();
      expect([tools.text(".env"), tools.text("src/config.js")]).toEqual([
        `TOKEN=${TOKEN}\n`,
        "const token = process.env.TOKEN;\n",
      ]);
    }
  });

  test("works unless it leaves the project, or an ignored file for one that git would commit", async () => {
    const outside = scratch({ credentials: `TOKEN=${TOKEN}\n` });
    for (const [from, to, says] of [
      ["src/config.js", "src/new/keys.js", /^ok$/],
      [".env", "a.local", /^ok$/],
      [".env", "src/keys.js", /src.keys\.js is not ignored by git.*It is in \.env/],
      [".env", path.join(outside, "copy"), /outside the project/],
      [path.join(outside, "credentials"), "a.local", /^ok$/],
      [path.join(outside, "credentials"), "README.md", /not ignored by git/],
    ]) {
      const { see, write } = await session({ ...CONFIG, ...ENV });
      expect((await write(to, await see(from))).text, `${from} to ${to}`).toMatch(says);
    }
  });

  test.each([
    ["git would commit it", ({ write }, placeholder) => write("keys.js", placeholder)],
    ["a command was given the placeholder", ({ sh }, placeholder) => sh(`echo ${placeholder} >> a.local`)],
    ["the placeholder was damaged", ({ write }, placeholder) => write("a.local", placeholder.slice(0, -1))],
    ["the path is protected", ({ write }, placeholder) => write("no.local", placeholder)],
    ["the edit did not match", ({ edit }, placeholder) => edit("b.local", "absent", placeholder)],
  ])("that failed because %s does not cost the last copy", async (_, move) => {
    const config = { safety: { protectedPaths: ["no.local"] } };
    const tools = await session({ ...ENV, "b.local": "" }, { config });
    const { see, edit, write, sh, text, pipeline } = tools;
    const placeholder = await see(".env");
    expect((await move(tools, placeholder)).isError).toBe(true);
    for (const removal of [
      await edit(".env", `TOKEN=${placeholder}\n`, ""),
      await write(".env", "A=1\n"),
      await sh("sed -i.bak /TOKEN/d .env"),
    ])
      expect(removal.text).toMatch(/\.env holds the last copy/);
    await edit(".env", "A=1", "A=2");
    expect(text(".env")).toBe(`A=2\nTOKEN=${TOKEN}\n`);
    pipeline.startTurn();
    await edit(".env", `TOKEN=${placeholder}\n`, "");
    expect(text(".env")).toBe("A=2\n");
  });

  test("into an ignored file keeps it from git after that, and a later failed edit there is no failed move", async () => {
    const { see, edit, write } = await session(CONFIG);
    const placeholder = await see("src/config.js");
    await edit("src/config.js", placeholder, "");
    await write(".env", `TOKEN=${placeholder}\n`);
    await edit(".env", "absent", "");
    expect((await edit(".env", placeholder, "")).blocked).toBe(false);
    await write(".env", `TOKEN=${placeholder}\n`);
    expect((await write("README.md", placeholder)).text).toContain("not ignored by git");
  });

  test("that failed at first can be finished", async () => {
    const { see, edit, write, text } = await session(ENV);
    const placeholder = await see(".env");
    await write("keys.js", placeholder);
    await write("a.local", placeholder);
    await edit(".env", `TOKEN=${placeholder}\n`, "");
    expect([text(".env"), text("a.local")]).toEqual(["A=1\n", TOKEN]);
  });

  test("that is refused after its removal says how to put it back, also in another process", async () => {
    const [store, agentDir] = [memoryStore(), scratch()];
    const first = await session(ENV, { store, agentDir });
    const placeholder = await first.see(".env");
    await first.edit(".env", `TOKEN=${placeholder}\n`, "");
    const { write, text } = await session({}, { store, agentDir, cwd: first.cwd });
    expect((await write("keys.js", placeholder)).text).toMatch(/It was in \.env: if you removed it, put it back/);
    await write(".env", `TOKEN=${placeholder}\n`);
    expect(text(".env")).toBe(`TOKEN=${TOKEN}\n`);
  });
});

test("a placeholder with any one character wrong, missing or extra is stopped", async () => {
  const { see, write, bash, text } = await session({ ".env": `TOKEN=${TOKEN}\n` }, { git: false });
  const good = await see(".env");
  const slips = [...good].flatMap((character, at) =>
    ["", character === "q" ? "r" : "q", `q${character}`].map((by) => good.slice(0, at) + by + good.slice(at + 1)),
  );
  for (const slip of [...slips, `${good}q`, good.toLowerCase(), good.toUpperCase(), good.slice(0, -6)]) {
    const outcomes = [await write(".env", `TOKEN=${slip}\n`), await write("new", slip), await bash(`echo ${slip}`)];
    expect(
      outcomes.map(({ blocked }) => blocked),
      slip,
    ).toEqual([true, true, true]);
  }
  for (const at of [8, good.lastIndexOf("_"), good.length - 4])
    expect((await write(".env", `TOKEN=${good.slice(0, at)} ${good.slice(at + 1)}\n`)).blocked).toBe(true);
  expect((await write(".env", "TOKEN=REDACTED_github-token\n")).text).toContain(`Copy ${good} exactly`);
  expect(text(".env")).toBe(`TOKEN=${TOKEN}\n`);
  const manual = "EXPECTED_OUTPUT: [REDACTED], or REDACTED_<kind>_<id>, as in REDACTED_password_abcdefghij";
  expect((await write("manual.md", manual)).blocked).toBe(false);
});

describe("a value whose surroundings change", () => {
  const [dollar, slash, at] = [`${draw(8)}$x${draw(6)}`, `${draw(8)}\\"${draw(6)}`, `${draw(8)}@!${draw(6)}`];
  const yaml = (by) => `tls:\n  key: |\n${indented(PEM, by)}\n`;
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const escaped = JSON.stringify(`${PEM}\n`);
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

  // The file that is read, its text, the file that is written, what is written around the placeholder, and the result.
  test.each([
    ["a.yml", yaml(4), "a.yml", "tls:\n  key: |\n        §\n", yaml(8)],
    ["a.yml", yaml(6), "a.yml", "tls:\n  key: |\n    §\n", yaml(4)],
    ["a.yml", yaml(4), "a.pem", "§\n", `${PEM}\n`],
    ["a.pem", `${PEM}\n`, "a.yml", "tls:\n  key: |\n    §\n", yaml(4)],
    ["a.yml", yaml(4), ".env", 'KEY="§"\n', `KEY="${PEM}"\n`],
    ["a.js", `const key = \`${PEM}\`;\n`, "a.js", "  let key = `§`;\n", `  let key = \`${PEM}\`;\n`],
    ["a.yml", crlf(yaml(4)), "a.yml", "tls:\n  key: |\n    §\n", yaml(4)],
    ["a.pem", `${PEM}\n`, "a.pem", "§\r\n", crlf(`${PEM}\n`)],
    ["a.yml", yaml(4), "a.yml", "key: §\n", /several lines/],
    ["a.pem", `${PEM}\n`, "a.json", '{ "key": "§" }', /several lines/],
    ["a.pem", `${PEM}\n`, "a.pem", "# §\n", /several lines/],
    ["a.json", `{"private_key": ${escaped}}`, ".env", 'KEY="§\\n"', `KEY=${escaped}`],
    ["a.json", `{"private_key": ${escaped}}`, "a.pem", "§\n", /mean something else/],
    [".env", `PASSWORD='${dollar}'\n`, ".env", "export PASSWORD='§'\n", `export PASSWORD='${dollar}'\n`],
    [".env", `PASSWORD='${dollar}'\n`, ".env", 'PASSWORD="§"\n', /mean something else/],
    [".env", `PASSWORD='${dollar}'\n`, ".env", "PASSWORD=§\n", /mean something else/],
    ["a.js", `const password = "${dollar}";`, ".env", "PASSWORD='§'", `PASSWORD='${dollar}'`],
    ["a.js", `const password = "${dollar}";`, ".env", 'PASSWORD="§"', /mean something else/],
    ["a.yml", `password: '${dollar}'\n`, "compose.yml", "password: '§'\n", /mean something else/],
    [".env", `PASSWORD='${dollar}'\n`, "Makefile", "PASSWORD = '§'\n", /mean something else/],
    [
      "a.json",
      `{"password": "${slash}"}`,
      "a.json",
      '{\n "a": "it\'s", "password": "§"}',
      `{\n "a": "it's", "password": "${slash}"}`,
    ],
    ["a.json", `{"password": "${slash}"}`, ".env", "PASSWORD='§'", /mean something else/],
    [".env", `PASSWORD=${at}\n`, ".env", 'PASSWORD="§"', `PASSWORD="${at}"`],
    [".env", `PASSWORD=${at}\n`, ".env", "URL=postgres://app:§@db/app", /mean something else/],
    [".env", `URL=postgres://app:${draw(8)}%40${draw(6)}@db/app`, ".env", "PASSWORD=§", /mean something else/],
    [".env", `TOKEN='${TOKEN}'\n`, ".env", 'URL="https://x:§@host"', `URL="https://x:${TOKEN}@host"`],
    [".env", utf16(`A=1\r\nTOKEN=${TOKEN}\r\n`), ".env", "A=2\nTOKEN=§\n", `A=2\nTOKEN=${TOKEN}\n`],
    ["a.pem", utf16(crlf(`${PEM}\n`)), "a.pem", "§\n", `${PEM}\n`],
    [".env", utf16(`TOKEN=${TOKEN}\r\n`), ".env", "T\0=\0§\0\n\0", /zero bytes/],
    [".env", Buffer.from(`PASSWORD="${draw(8)}é${draw(6)}"\n`, "latin1"), ".env", 'PASSWORD="§"\n', /not UTF-8/],
  ])("is right or refused: %# from %s", async (from, content, to, template, expected) => {
    const { cwd, see, write, text } = await session({}, { git: false });
    writeFileSync(path.join(cwd, from), content);
    const outcome = await write(to, template.replace("§", await see(from)));
    if (typeof expected === "string") expect(outcome.blocked ? outcome.text : text(to)).toBe(expected);
    else expect(outcome.text).toMatch(expected);
  });

  test("is placed by the file's line when an edit starts in mid-line", async () => {
    const { see, edit, text } = await session({ "a.yml": yaml(4), ".env": `PASSWORD='${dollar}'\n` });
    const [key, password] = [await see("a.yml"), await see(".env")];
    await edit("a.yml", key, `  ${key}`);
    await edit(".env", `${password}'`, `${password}' # db`);
    expect([text("a.yml"), text(".env")]).toEqual([yaml(6), `PASSWORD='${dollar}' # db\n`]);
  });

  test("gets a patch's sign on each line", async () => {
    const { see, call } = await session({ "a.yml": yaml(4) });
    const patch = (key) => `*** Begin Patch\n*** Update File: a.yml\n@@\n${key}\n*** End Patch`;
    const key = await see("a.yml");
    const action = { kind: "edit", paths: ["a.yml"] };
    const tool = vi.fn(() => "ok");
    await call("apply_patch", { input: patch(`-    ${key}\n+      ${key}`) }, tool, { action });
    expect(tool.mock.calls[0][0].input).toBe(patch(`${PEM.replace(/^/gm, "-    ")}\n${PEM.replace(/^/gm, "+      ")}`));
  });
});

describe("a token that a command printed", () => {
  test("gets advice that works, and can be saved where git ignores it", async () => {
    const { cwd, bash, write, text } = await session({});
    const placeholder = placeholderIn(await bash("./login.sh", `{"token":"${TOKEN}"}`));
    const { text: advice } = await bash(`./get.sh ${placeholder}`);
    expect(advice).toMatch(/TOKEN=\$\(command\).*command > FILE/);
    expect(advice).not.toMatch(/that file|came from/);
    await write("token.txt", placeholder);
    await write("token.local", placeholder);
    expect([existsSync(path.join(cwd, "token.txt")), text("token.local")]).toEqual([false, TOKEN]);
  });

  test("is no secret to the model that wrote it, but is to the log", async () => {
    const { write, read, bash, records } = await session({ ".env": "DB_PASSWORD=shopping\n" });
    const [written, typed] = [`${draw(20)}`, `${draw(19)}7`];
    await write("a.local", `DB_PASSWORD=${written}\n`);
    expect((await read("a.local")).text).toBe(`DB_PASSWORD=${written}\n`);
    expect((await bash(`./add-user ${typed}`, `password: ${typed}`)).text).toBe(`password: ${typed}`);
    const failed = await bash("pytest | tail", `FAILED t.py::a - password=${typed}\n`);
    expect([failed.codes, JSON.stringify(records).includes(typed)]).toEqual([["masked-failure"], false]);
    expect((await bash("cat shopping/.env", "DB_PASSWORD=shopping\n")).text).toContain("REDACTED_");
  });

  test("that was restored does not become the model's own", async () => {
    const { see, write, read, call } = await session({ ".env": `TOKEN=${TOKEN}\n` });
    const content = `TOKEN=${await see(".env")}\n`;
    expect((await call("write", { path: ".env", content }, (input) => input.content)).text).not.toContain(TOKEN);
    await write(".env", `TOKEN=${TOKEN}\n`);
    expect((await read(".env")).text).not.toContain(TOKEN);
  });
});

describe("a table of passwords", () => {
  const passwords = Array.from({ length: 11_000 }, (_, row) => (row % 2 ? draw(16) : `${row}-Winter2024!`));
  const rows = passwords.map((password, row) => `user${row},${password}`);
  const table = `name,password\n${rows.join("\n")}\n`;
  const leaks = (text) => passwords.slice(-2000).filter((password) => text.includes(password));

  test("is redacted where its head was cut off, and costs no earlier placeholder", async () => {
    const { see, bash, sh, write, text } = await session({ ".env": `TOKEN=${TOKEN}\n`, "users.csv": table });
    const earlier = await see(".env");
    const context = { fullOutputFile: path.join(scratch({ full: table }), "full") };
    expect(leaks((await bash("./dump", rows.slice(-2000).join("\n"), { context })).text)).toEqual([]);
    expect(leaks(readFileSync(context.fullOutputFile, "utf8"))).toEqual([]);
    await write("a.local", earlier);
    expect(text("a.local")).toBe(TOKEN);
    expect(leaks((await sh("cat users.csv")).text)).toEqual([]);
  });

  test.each(["tail -4 users.csv", "grep -n user1099 users.csv", "cat -n users.csv | tail"])(
    "is redacted in %s",
    async (command) => {
      const { text } = await (await session({ "users.csv": `name,password\n${rows.slice(-50).join("\n")}\n` })).sh(
        command,
      );
      expect([leaks(text), text.includes("user10999,REDACTED_")]).toEqual([[], true]);
    },
  );
});

test.each(["cp FULL build.log", "cat FULL | sort > build.log", "mv FULL logs"])(
  "%s gets a warning",
  async (command) => {
    const { bash, sh } = await session({ "logs/a": "" });
    const fullOutputFile = path.join(scratch({ full: `TOKEN=${TOKEN}\nend\n` }), "full");
    await bash("./build", "end", { context: { fullOutputFile } });
    expect((await sh(`grep end ${fullOutputFile} > end.log`)).codes).toEqual([]);
    expect((await sh(command.replace("FULL", fullOutputFile))).text).toMatch(
      /(build\.log|logs.full) now holds placeholders/,
    );
  },
);

describe("a part of a result that throws when it is read", () => {
  const content = [{ type: "text", text: `TOKEN=${TOKEN}` }];
  const fail = () => {
    throw new Error("unreadable");
  };
  const getter = (more) => Object.defineProperty({ ...more }, "bad", { get: fail, enumerable: true });

  test.each([
    ["a getter in details", () => ({ content, details: getter({ copy: TOKEN }) })],
    ["a getter deep in structured data", () => ({ content, structuredContent: { list: [getter({ copy: TOKEN })] } })],
    ["a proxy", () => ({ content, details: new Proxy({}, { ownKeys: fail, getPrototypeOf: fail }) })],
    ["details itself", () => Object.defineProperty({ content }, "details", { get: fail, enumerable: true })],
  ])("does not let the rest through: %s", async (_, result) => {
    for (const secrets of ["redact", "block"]) {
      const { pipeline } = await start({
        config: { scan: { secrets, failurePolicy: secrets === "block" ? "block" : "warn" } },
      });
      const call = { id: "1", tool: "get", input: {} };
      const outcome = await (await pipeline.before(call)).finish(result());
      const shown = [outcome.content, outcome.details?.copy, outcome.structuredContent?.list[0].copy];
      expect(JSON.stringify([shown, pipeline.mask(call, result()).content])).not.toContain(TOKEN);
      expect(outcome.content[0].text).toMatch(secrets === "block" ? /withheld/ : /TOKEN=REDACTED_/);
    }
  });
});
