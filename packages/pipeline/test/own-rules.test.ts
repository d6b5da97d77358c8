import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { describe, expect, test, vi } from "vitest";
import { exited, FAILING_PYTEST, start } from "./harness.ts";

const project = (text, options) => start({ files: { ".awarenessrc.yml": text }, ...options });
const observed = (...pairs) => ({ context: { statuses: pairs.map(([command, exitCode]) => ({ command, exitCode })) } });

describe("rules", () => {
  const RULE = 'rules:\n  - command: "sh sync.sh*"\n    failsWhen: "^RESULT=NOK$"\n';

  test.each(["sh sync.sh", "cd a && timeout 5 sh 'sync.sh' /srv/x 2>&1 | tail", "/bin/sh sync.sh"])(
    "flag %s",
    async (line) => {
      const { bash, notices } = await project(RULE);
      const { codes, reminder } = await bash(line, "3 rows\r\n\x1b[31mRESULT=NOK\x1b[0m\r\n");
      expect([codes, notices]).toEqual([["masked-failure"], []]);
      expect(reminder).toContain('"RESULT=NOK"');
    },
  );

  test("leave other commands and other output alone", async () => {
    const { bash } = await project(RULE);
    expect((await bash("cat sync.sh", "RESULT=NOK\n")).codes).toEqual([]);
    expect((await bash("sh sync.sh", "RESULT=OK\n")).codes).toEqual([]);
  });

  test("a rule for any way of running a script is not for viewing it", async () => {
    const { bash } = await project(RULE.replace("sh sync", "*sync"));
    expect((await bash("grep RESULT sync.sh; cat sync.sh", "RESULT=NOK\n")).codes).toEqual([]);
    expect((await bash("./sync.sh", "RESULT=NOK\n")).codes).toEqual(["masked-failure"]);
  });

  test("a pattern that never ends is dropped, and the next rule works", async () => {
    const { bash, notices } = await project(RULE.replace("\n", '\n  - { command: "*", failsWhen: "^(a+)+$" }\n'));
    const output = `${"a".repeat(60)}!\nRESULT=NOK\n`;
    await bash("sh sync.sh", output);
    expect((await bash("sh sync.sh", output)).codes).toEqual(["masked-failure"]);
    expect(notices).toEqual([expect.stringContaining("took too long")]);
  });

  test("a faulty entry is named, and the others apply", async () => {
    const { config, notices } = await project(`${RULE}  - { command: x, failsWhen: "(" }\n`);
    expect(config.rules).toHaveLength(1);
    expect(notices.join()).toMatch(/rules\[1\].*failsWhen/);
  });
});

describe("ignore", () => {
  const FLAKY = 'ignore:\n  - { code: masked-failure, command: "sh flaky.sh*" }\n';

  test("silences one command, and no other of its line", async () => {
    const { bash } = await project(FLAKY);
    const line = "sh flaky.sh; sh other.sh; echo done";
    const codes = async (flaky, other) =>
      (await bash(line, "done\n", observed(["sh flaky.sh", flaky], ["sh other.sh", other], ["echo done", 0]))).codes;
    expect([await codes(3, 0), await codes(0, 3), await codes(3, 3)]).toEqual([
      [],
      ["masked-failure"],
      ["masked-failure"],
    ]);
    expect((await bash("cd a && sh flaky.sh | tail; echo done", FAILING_PYTEST)).codes).toEqual([]);
    expect((await bash("sh flaky.sh; pytest | tail", FAILING_PYTEST)).codes).toEqual(["masked-failure"]);
  });

  test("names a misspelt code, and takes a detector's own", async () => {
    const { config, notices } = await project("ignore: [{ code: masked_failure }, { code: acme-quota }]");
    expect(config.ignore.map(({ code }) => code)).not.toContain("masked_failure");
    expect(notices.join()).toMatch(/ignore\[0\].*check code/);
    expect(notices.join()).not.toContain("ignore[1]");
  });

  test("goes by tool, and lifts the stop for a missing command", async () => {
    const { bash, notices } = await project(
      "ignore: [{ code: missing-command, tool: ba* }, { code: masked-failure, tool: x }]",
    );
    const { text } = await bash("acmectl up", exited(127, "bash: line 1: acmectl: command not found"));
    expect([text.includes("⛔"), notices]).toEqual([false, []]);
    expect((await bash("pytest | tail", FAILING_PYTEST)).codes).toEqual(["masked-failure"]);
  });

  test("only the user can silence a scan, and the secret is redacted all the same", async () => {
    const text = "ignore: [{ code: secret-redacted }, { code: work-lost }]";
    const [{ secret, text: shown }] = fakeSecrets();
    const untrusted = await project(text);
    expect((await untrusted.bash("cat a", shown)).codes).toEqual(["secret-redacted"]);
    expect(untrusted.notices.join()).toContain("ignore (secret-redacted), ignore (work-lost)");
    const own = await (await start({ user: text })).bash("cat a", shown);
    expect([own.codes, own.text.includes(secret)]).toEqual([[], false]);
  });
});

describe("a refused call that is sent again", () => {
  async function refusing() {
    const approve = vi.fn(() => false);
    const session = await start({ approve });
    const send = async (line) => expect((await session.bash(line)).text).toContain("The user said no");
    return { ...session, approve, send };
  }

  test("is asked about once for each prompt", async () => {
    const { pipeline, approve, send } = await refusing();
    pipeline.startTurn();
    for (const line of ["git push --force", "git push --force", "git push --force && ls"]) await send(line);
    expect(approve).toHaveBeenCalledTimes(1);
    await send("git push --force origin other");
    pipeline.startTurn();
    await send("git push --force");
    expect(approve).toHaveBeenCalledTimes(3);
  });

  test("is asked about twice where prompts are not known", async () => {
    const { approve, send } = await refusing();
    for (let count = 0; count < 5; count++) await send("git push --force");
    expect(approve).toHaveBeenCalledTimes(2);
  });
});

test("a rescued error is quoted, unless the reminder has quoted it", async () => {
  const { bash } = await start();
  const output = `${"1\n".repeat(40)}a.c:8:3: error: x undeclared\n${"2\n".repeat(6000)}`;
  const shown = exited(1, `${"2\n".repeat(2000)}\n[Showing lines 4042-6041 of 6041. Full output: /tmp/pi-bash-0.log]`);
  const { reminder } = await bash("sh build.sh", {
    ...shown,
    details: { truncation: { truncated: true, truncatedBy: "lines", totalLines: 6041, outputLines: 2000 } },
    structuredContent: { output, exit_code: 1 },
  });
  expect(reminder).toContain('line 41: "a.c:8:3: error: x undeclared"');
});

test("ignoring a hidden failure holds where only the text shows it", async () => {
  const codes = async (text) =>
    (await (await project(text)).bash("sh flaky.sh | tail -1", "Error: flaky failed")).codes;
  expect(await codes("")).toHaveLength(1);
  expect(await codes('ignore: [{ code: masked-failure, command: "sh flaky.sh*" }]')).toEqual([]);
});
