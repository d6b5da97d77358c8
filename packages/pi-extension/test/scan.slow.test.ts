import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fakePemLines, fakeSecrets, seededDraw } from "@toolsense/dev/fake-secrets";
import { drivePi, OLD_PI } from "@toolsense/dev/pi/drive";
import { readLog } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, CODEMODE, project, script, userConfig } from "./project.ts";

const SECRETS = fakeSecrets();
const { secret: TOKEN } = SECRETS.find(({ kind }) => kind.includes("github"));
const read = (file) => ({ name: "read", args: { path: file } });

/** The secrets of which a line shows in a text. */
const leaked = (text) =>
  SECRETS.filter(({ secret }) =>
    secret
      .split(/\r?\n|\\n/)
      .some((line) => !line.startsWith("--") && line.length > 5 && text.includes(JSON.stringify(line).slice(1, -1))),
  ).map(({ kind }) => kind);

describe.concurrent("the scans in real Pi", () => {
  test.skipIf(OLD_PI)(
    "no kind of secret reaches the request, the session, the events, a script or the log",
    async () => {
      const cwd = project({
        "all.txt": `${SECRETS.map(({ text }) => text).join("\n\n")}\n`,
        ...Object.fromEntries(SECRETS.map(({ text }, index) => [`each/${index}`, text])),
      });
      const code =
        'const r = await tools.bash({ command: "cat all.txt" }); const all = JSON.stringify([r, await tools.read({ path: "all.txt" })]); await tools.write({ path: "view", content: [...all].reverse().join("") });';
      const run = await drivePi({
        cwd,
        args: CODEMODE,
        script: [
          SECRETS.map((_, index) => read(`each/${index}`)),
          bash("seq 3000; cat all.txt; exit 1"),
          bash("cat all.txt; seq 3000"),
          script(code),
        ],
      });
      const view = [...readFileSync(path.join(cwd, "view"), "utf8")].reverse().join("");
      const fullOutput = readFileSync(/Full output: (.+)\]/.exec(run.calls.at(-2).text)[1], "utf8");
      const places = {
        requests: JSON.stringify(run.requests),
        session: JSON.stringify(run.session),
        events: run.stdout,
        view,
        log: JSON.stringify(readLog(cwd)),
        fullOutput: JSON.stringify(fullOutput),
      };
      expect(leaked(JSON.stringify(readFileSync(path.join(cwd, "all.txt"), "utf8"))).length).toBeGreaterThanOrEqual(40);
      for (const [place, text] of Object.entries(places)) expect(leaked(text), place).toEqual([]);
      expect([view.includes("REDACTED_"), readLog(cwd).filter(({ type }) => type === "seen")]).toEqual([true, []]);
    },
  );

  test("an edit across a placeholder keeps the secret; another use is stopped; reveal is the way out", async () => {
    const cwd = project({ ".env": `TOKEN=${TOKEN}\nPORT=80\n` });
    const placeholder = ([first]) => /TOKEN=(\S+)/.exec(first)[1];
    const edit = {
      name: "edit",
      args: (results) => ({
        path: ".env",
        edits: [{ oldText: `${placeholder(results)}\nPORT=80`, newText: `${placeholder(results)}\nPORT=81` }],
      }),
    };
    const misuse = { name: "bash", args: (results) => ({ command: `echo ${placeholder(results)}` }) };
    const run = await drivePi({
      cwd,
      mode: "rpc",
      prompts: ["Go.", "/toolsense reveal", "Again."],
      script: [read(".env"), edit, misuse, "Done.", read(".env")],
    });
    expect(readFileSync(path.join(cwd, ".env"), "utf8")).toBe(`TOKEN=${TOKEN}\nPORT=81\n`);
    expect([run.calls[2].text.includes("/toolsense reveal"), run.calls[3].text]).toEqual([
      true,
      `TOKEN=${TOKEN}\nPORT=81\n`,
    ]);
    expect([JSON.stringify(run.session).split(TOKEN).length, JSON.stringify(readLog(cwd)).includes(TOKEN)]).toEqual([
      2,
      false,
    ]);
  });

  test("a key is moved in one batch of calls, and a move that git would publish does not cost it", async () => {
    const cwd = project({ ".gitignore": ".env\n", "config.js": `const token = "${TOKEN}";\n` });
    execFileSync("git", ["init", "-q"], { cwd });
    const using = (name, args) => ({ name, args: ([first]) => args(/REDACTED_[\w-]+/.exec(first)[0]) });
    const write = (file) => using("write", (key) => ({ path: file, content: `TOKEN=${key}\n` }));
    const remove = (file) => using("edit", (key) => ({ path: file, edits: [{ oldText: key, newText: "" }] }));
    const slip = using("write", (key) => ({ path: ".env", content: `TOKEN=${key.slice(0, -1)}\n` }));
    const script = [read("config.js"), [remove("config.js"), write(".env")], slip, [write("ci.env"), remove(".env")]];
    const run = await drivePi({ cwd, script });
    expect(["config.js", ".env"].map((file) => readFileSync(path.join(cwd, file), "utf8"))).toEqual([
      'const token = "";\n',
      `TOKEN=${TOKEN}\n`,
    ]);
    expect(run.calls.slice(3).map(({ text }) => /faulty copy|not ignored by git|last copy/.exec(text)?.[0])).toEqual([
      "faulty copy",
      "not ignored by git",
      "last copy",
    ]);
    expect(JSON.stringify([run.requests, run.session])).not.toContain(TOKEN);
  });

  test("a key is indented anew by an edit of a file with CRLF", async () => {
    const pem = fakePemLines(seededDraw(2));
    const yaml = (indent) => ["key: |", ...pem.map((line) => indent + line), "port: 1", ""].join("\r\n");
    const cwd = project({ "a.yml": yaml("  ") });
    const args = ([first]) => {
      const [key] = /REDACTED_[\w-]+/.exec(first);
      return { path: "a.yml", edits: [{ oldText: `|\n  ${key}\n`, newText: `|\n      ${key}\n` }] };
    };
    await drivePi({ cwd, script: [read("a.yml"), { name: "edit", args }] });
    expect(readFileSync(path.join(cwd, "a.yml"), "utf8")).toBe(yaml("      "));
  });

  test("a table whose head Pi cuts off is redacted, and a copy of its full output gets a warning", async () => {
    const draw = seededDraw(5);
    const passwords = Array.from({ length: 11_000 }, () => draw(16));
    const cwd = project({ dump: `name,password\n${passwords.map((each, row) => `u${row},${each}\n`).join("")}` });
    const copy = { name: "bash", args: ([first]) => ({ command: `cp ${/Full output: (.+)\]/.exec(first)[1]} saved` }) };
    const { calls } = await drivePi({ cwd, script: [bash("cat dump"), copy] });
    expect(passwords.slice(-2000).filter((each) => calls[0].text.includes(each))).toEqual([]);
    expect(calls[1].text).toContain("saved now holds placeholders");
  });

  test("a placeholder is written back after a resume, and the session holds neither the secret nor the key", async () => {
    const [cwd, agentDir] = [project({ ".env": `TOKEN=${TOKEN}\n` }), userConfig("")];
    const keyFile = path.join(agentDir, "toolsense/placeholder-key.json");
    const first = await drivePi({ cwd, agentDir, script: [read(".env"), read(keyFile)] });
    const content = `PORT=81\n${/TOKEN=\S+/.exec(first.calls[0].text)}\n`;
    const script = [{ name: "write", args: { path: ".env", content } }];
    await drivePi({ cwd, agentDir, sessionFile: first.sessionFile, script });
    expect(readFileSync(path.join(cwd, ".env"), "utf8")).toBe(`PORT=81\nTOKEN=${TOKEN}\n`);
    for (const secret of [TOKEN, JSON.parse(readFileSync(keyFile, "utf8")).secretKey])
      expect(readFileSync(first.sessionFile, "utf8")).not.toContain(secret);
  });

  test.skipIf(OLD_PI)(
    "a scanner's warning takes a script's structured data away, and its block rejects the script's call",
    async () => {
      const scanner =
        'const { tool, text } = JSON.parse(fs.readFileSync(0)); if (tool === "bash") console.log(JSON.stringify({ decision: text.trim(), reason: "house rule" }))';
      const agentDir = userConfig(
        JSON.stringify({ "scan.scanners": [{ command: [process.execPath, "-e", scanner] }] }),
      );
      const code =
        'const run = (word) => tools.bash({ command: "echo " + word }); return [typeof (await run("allow")), (await run("warn")).includes("house rule"), await run("block").catch(() => "rejected")].join();';
      const run = await drivePi({ cwd: project(), agentDir, args: CODEMODE, script: [script(code)] });
      expect(run.calls[0].text).toMatch(/\nobject,true,rejected$/);
    },
  );
});
