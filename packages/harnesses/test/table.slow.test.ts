// Keeps the table in docs/hosts.md true.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { REPOSITORY } from "@toolsense/dev/scratch";
import { loadConfig } from "@toolsense/pipeline/config";
import { restoreCopies } from "@toolsense/pipeline/undo";
import { expect, test } from "vitest";
import { agent } from "./agents.ts";

const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));
const ENV = `TOKEN=${secret}`;
const FAILING = "1 failed, 4 passed in 0.12s";

const WORKS = {
  "Stops a call": async (host) => (await agent(host).shell("rm notes.txt")).block,
  "Asks you in a dialog": async (host) => (await agent(host, { headless: false }).shell("rm notes.txt")).ask,
  async "Keeps copies for `toolsense undo`"(host) {
    const { write, cwd } = agent(host);
    const file = path.join(cwd, "notes.txt");
    await write("notes.txt", "new", () => writeFileSync(file, "new"));
    restoreCopies(await loadConfig({ cwd }), [file], {});
    return readFileSync(file, "utf8") === "mine\n";
  },
  "Tells of hidden failures": async (host) => (await agent(host).shell("pytest | tail", FAILING)).sent.includes("⚠️"),
  async "Takes exit statuses from the shell"(host) {
    const { shell, log } = agent(host, { files: { "quiet.sh": "exit 3" } });
    await shell("sh quiet.sh | cat", "", 0, { really: true });
    return log()[0].codes.includes("masked-failure");
  },
  "Stops at a missing command": async (host) =>
    (await agent(host).shell("nosuchtool", "bash: nosuchtool: command not found", 127)).sent.includes("Not installed"),
  async "Redacts secrets"(host) {
    const { shell, write, log } = agent(host, { files: { "conf.txt": ENV } });
    const { sent } = await shell("cat conf.txt", ENV);
    const [placeholder] = /REDACTED_[\w-]+/.exec(sent) ?? [];
    expect(log()[0].codes).toEqual([sent.includes(secret) ? "secret-exposed" : "secret-redacted"]);
    return placeholder && (await write("conf.txt", `A=1\nTOKEN=${placeholder}`)).input.content === `A=1\n${ENV}`;
  },
  "Withholds a result": async (host) =>
    !(await agent(host, { settings: "scan.secrets: block" }).shell("env", ENV)).sent.includes(secret),
  async "Corrects a false claim"(host) {
    const { prompt, shell, end } = agent(host);
    await prompt("Fix it.");
    await shell("pytest", FAILING, 1);
    return end("All tests pass.");
  },
};

const page = readFileSync(path.join(REPOSITORY, "docs/hosts.md"), "utf8");
const rows = page
  .split("## What works where")[1]
  .split("\n\n")[1]
  .split("\n")
  .slice(2)
  .map((row) =>
    row
      .replace(/\[|\]\(.*?\)/g, "")
      .split(/ *\| */)
      .slice(1, -1),
  );

test.each(rows)("%s", async (name, ...cells) => {
  const found = [];
  for (const host of ["claude", "codex", "gemini", "opencode"]) found.push((await WORKS[name](host)) ? "yes" : "no");
  expect(found).toEqual(cells.map((cell) => /^\w+/.exec(cell)[0]));
});
