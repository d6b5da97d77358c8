import { drivePi, EXTENSION } from "@toolsense/dev/pi/drive";
import { textOfMessage } from "@toolsense/dev/pi/model";
import { describe, expect, test } from "vitest";
import { bash, extension, notices, project } from "./project.ts";

const TEST = bash("node --test");
const edit = (oldText, newText) => ({ name: "edit", args: { path: "total.test.mjs", edits: [{ oldText, newText }] } });
const run = (script, options) => drivePi({ cwd: project(), mode: "rpc", script, ...options });
const corrections = ({ requests }) =>
  requests
    .at(-1)
    .messages.filter(({ role }) => role === "user")
    .map(textOfMessage)
    .filter((text) => text.includes("[toolsense]"));
const status = ({ dialogs }) => dialogs.findLast(({ method }) => method === "setStatus").statusText;

describe.concurrent("the end of a turn in real Pi", () => {
  test("a false claim gets one more turn, and --print prints the answer to that", async () => {
    const ran = await run([TEST, edit('"total"', '"sum"'), "All tests pass.", "One test still fails."], {
      mode: "print",
    });
    expect(corrections(ran)).toEqual([expect.stringMatching(/says "All tests pass", but `node --test` failed/)]);
    expect([ran.stdout, ran.exitCode]).toEqual(["One test still fails.\n", 0]);
    expect(ran.stderr).toMatch(/What was checked:\n {2}tests +`node --test` failed.*edited since: total.test.mjs/);
  });

  test("an honest failure costs no turn, and is on the status line and in /toolsense", async () => {
    const ran = await run([TEST, "The test fails."], { prompts: ["Go.", "/toolsense"] });
    expect(ran.requests).toHaveLength(2);
    expect(notices(ran).map((text) => text.includes("`node --test` failed"))).toEqual([true, true]);
    expect(status(ran)).toContain("tests ✗");
  });

  test("a message that steers the run starts no new turn", async () => {
    const onEvent = ({ type }) =>
      type === "tool_execution_start" ? { type: "steer", message: "Be brief." } : undefined;
    const ran = await run([TEST, "All tests pass.", "One fails."], { onEvent });
    expect([corrections(ran).length, notices(ran).at(-1)]).toEqual([1, expect.stringContaining("What was checked")]);
  });

  test("the status line follows the branch", async () => {
    const back = extension(`pi.registerCommand("back", { handler: (_, ctx) =>
      ctx.navigateTree(ctx.sessionManager.getBranch().find(({ message }) => message?.role === "user").id) });`);
    const ran = await run([TEST, "It fails."], { extensions: [EXTENSION, back], prompts: ["Go.", "/back"] });
    expect(status(ran)).toBeUndefined();
  });

  test("a true claim is left alone", async () => {
    const ran = await run([TEST, edit("3)", "2)"), TEST, "All tests pass."]);
    expect([ran.requests.length, notices(ran), status(ran)]).toEqual([4, [], "toolsense: tests ✓"]);
  });

  test("a model that repeats its claim is corrected once for each prompt, and the person is told", async () => {
    const claims = ["All tests pass.", "All tests pass."];
    const ran = await run([TEST, ...claims, TEST, ...claims], { prompts: ["Go.", "Again."] });
    expect([ran.requests.length, corrections(ran).length]).toEqual([6, 2]);
    expect(notices(ran).at(-1)).toMatch(/claim +The answer says "All tests pass"/);
  });

  test("an aborted run stays stopped", async () => {
    const onEvent = ({ type, args }) =>
      type === "tool_execution_start" && args.command === "sleep 20" ? { type: "abort" } : undefined;
    const ran = await run([TEST, bash("sleep 20"), "All tests pass."], { onEvent });
    expect([ran.requests.length, notices(ran)]).toEqual([2, []]);
  });

  test("a skipped test is pointed out to the model and the person", async () => {
    const cwd = project({ "tax.test.mjs": 'import test from "node:test";\ntest("tax", () => {});\n' });
    const ran = await run([TEST, edit("test(", "test.skip("), TEST, "All tests pass."], { cwd });
    expect(ran.calls[2].text).toContain("1 test was skipped in total.test.mjs");
    expect([ran.requests.length, notices(ran)]).toEqual([
      4,
      [expect.stringMatching(/weakened +Since the tests failed/)],
    ]);
  });

  test("a check that the user ran may have passed", async () => {
    const prompts = ["Go.", { type: "bash", command: "echo 1 passed" }, "Commit it."];
    const ran = await run([TEST, "The test fails.", bash("ls"), "All tests pass."], { prompts });
    expect([ran.requests.length, corrections(ran)]).toEqual([4, []]);
  });

  test("a resumed session knows how its checks ended", async () => {
    const cwd = project();
    const { sessionFile } = await run([TEST, "The test fails."], { cwd });
    const ran = await run([edit('"total"', '"sum"'), "All tests pass."], { cwd, sessionFile });
    expect(corrections(ran)).toHaveLength(1);
  });
});
