import { utimesSync } from "node:fs";
import path from "node:path";
import { drivePi, EXTENSION, OLD_PI } from "@toolsense/dev/pi/drive";
import { readLog } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, extension, MASKED, notices, project } from "./project.ts";

const rows = (name) => Array.from({ length: 150 }, (_, id) => ({ id, name: `${name} ${id}` }));
const ORDER = JSON.stringify({ items: rows("item"), delayed: true, history: rows("event") });
const CUT = "const cut = (text) => (text.length > 2000 ? text.slice(0, 500) + text.slice(-500) : text);";
const CUTTERS = {
  tool_result: `${CUT} pi.on("tool_result", ({ content }) => ({ content: [{ type: "text", text: cut(content[0].text) }] }));`,
  context: `${CUT} pi.on("context", ({ messages }) => { for (const m of messages) if (m.role === "toolResult") m.content[0].text = cut(m.content[0].text); return { messages }; });`,
  payload: `${CUT} pi.on("before_provider_request", ({ payload }) => { for (const m of payload.messages) if (m.role === "tool") m.content = cut(m.content); return payload; });`,
};

const verdicts = (cwd) => readLog(cwd).filter(({ type }) => type === "seen");
const notesIn = ({ messages }) =>
  messages.filter((message) => message.role === "user" && JSON.stringify(message).includes("[toolsense]"));

describe.concurrent("the seen check in real Pi", () => {
  const cases = Object.keys(CUTTERS).flatMap((hook) => [
    [hook, "before"],
    [hook, "after"],
  ]);
  test.each(cases)("catches a cut in %s by an extension loaded %s ours", async (hook, order) => {
    const cwd = project({ "order.json": ORDER });
    utimesSync(path.join(cwd, "order.json"), 1, 1);
    const cutter = extension(CUTTERS[hook]);
    const run = await drivePi({
      cwd,
      mode: "rpc",
      extensions: order === "before" ? [cutter, EXTENSION] : [EXTENSION, cutter],
      prompts: ["Go.", "Thanks.", "/toolsense seen"],
      script: [[bash("cat order.json"), { name: "read", args: { path: "order.json" } }], "It is on time."],
    });
    const loss = {
      kind: "CONTENT_DROPPED",
      position: "middle",
      original_chars: ORDER.length,
      seen_chars: 1000,
      lost_keys: expect.arrayContaining(["delayed"]),
    };
    expect(verdicts(cwd)).toMatchObject([loss, loss]);
    expect(notices(run)).toEqual([
      expect.stringContaining("not sent what the tool returned"),
      expect.stringMatching(/^2 results did not reach/),
    ]);
    // The model is told once, before the first prompt is over, and nothing that it was already sent changes.
    expect([notesIn(run.requests.at(-2)).length, notesIn(run.requests.at(-1)).length]).toEqual([1, 1]);
    for (const [index, { messages }] of run.requests.slice(1).entries()) {
      expect(messages.slice(0, run.requests[index].messages.length)).toEqual(run.requests[index].messages);
    }
  });

  test("a note on an old result waits for the next prompt, so that pi --print still prints the answer", async () => {
    const cwd = project();
    const pruner = extension(
      'pi.on("context", ({ messages }) => { const [old, next] = messages.filter((m) => m.role === "toolResult"); if (next) old.content = [{ type: "text", text: "[cleared]" }]; return { messages }; });',
    );
    const options = { cwd, extensions: [EXTENSION, pruner], script: [bash("seq 100"), bash("seq 200"), "The answer."] };
    expect((await drivePi({ ...options, mode: "print" })).stdout).toBe("The answer.\n");
    expect(verdicts(cwd)).toMatchObject([{ command: "seq 100" }]);
    const { requests } = await drivePi({ ...options, mode: "rpc", prompts: ["Go.", "Go on."] });
    expect(requests.map((request) => notesIn(request).length)).toEqual([0, 0, 0, 1]);
  });

  test("200 sound calls give no verdict", async () => {
    const pixel = Buffer.from(
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
      "base64",
    );
    const cwd = project({
      "order.json": ORDER,
      "pixel.png": pixel,
      empty: "",
      "bom.txt": "\ufeffa\r\nb 🎉\r\n",
      "long.txt": "line\n".repeat(2500),
    });
    const read = (file, more) => ({ name: "read", args: { path: file, ...more } });
    const batch = (turn) => [
      ...[
        "true",
        "printf 'a\\0b\\377\\033[31mc\\r\\n'",
        "cat order.json",
        `echo ${turn}; exit 3`,
        "printf ' \\n'",
        turn === 0 ? "seq 30000" : "zzabsent",
      ].map((command) => bash(command)),
      read(["pixel.png", "empty", "bom.txt", "absent", "order.json"][turn % 5]),
      read("long.txt", turn === 0 ? {} : { offset: turn, limit: 3 }),
      { name: "write", args: { path: `out/${turn}`, content: "x" } },
      turn === 0 ? bash(MASKED) : { name: "invented" },
    ];
    const run = await drivePi({
      cwd,
      mode: "rpc",
      script: Array.from({ length: 20 }, (_, turn) => batch(turn)),
      timeoutMs: 110_000,
    });
    expect([readLog(cwd).length, verdicts(cwd), run.requests.length]).toEqual([200, [], 21]);
  });

  test.skipIf(OLD_PI).each(["before", "after"])("a compaction from turn_end, %s ours, is one too", async (order) => {
    const cwd = project();
    const compactor = extension(
      'pi.on("turn_end", ({ turnIndex }) => turnIndex === 1 ? { entries: [{ type: "compaction", summary: "So far.", firstKeptEntryId: null }] } : undefined);',
    );
    const extensions = order === "before" ? [compactor, EXTENSION] : [EXTENSION, compactor];
    const run = await drivePi({ cwd, extensions, script: [bash("seq 100"), bash("seq 200"), bash("seq 300")] });
    expect([verdicts(cwd).map(({ kind }) => kind), run.requests.flatMap(notesIn)]).toEqual([
      ["COMPACTED", "COMPACTED"],
      [],
    ]);
  });

  test("compaction is reported as compaction, and a fork as nothing", async () => {
    const cwd = project({ "order.json": ORDER });
    const run = await drivePi({
      cwd,
      mode: "rpc",
      settings: { compaction: { keepRecentTokens: 1 } },
      prompts: ["Go.", "More.", { type: "compact" }, "Go on.", "/toolsense seen", { type: "clone" }, "And on."],
      script: [bash("cat order.json"), "Done.", "Done.", bash("ls"), "Done.", bash(MASKED)],
    });
    expect(verdicts(cwd).map(({ kind }) => kind)).toEqual(["COMPACTED"]);
    expect([notices(run), run.requests.flatMap(notesIn)]).toEqual([
      [expect.stringContaining("1 result left the context by compaction"), expect.stringContaining("What was checked")],
      [],
    ]);
    expect([run.calls[2].text.startsWith("⚠️"), new Set(readLog(cwd).map(({ session }) => session)).size]).toEqual([
      true,
      2,
    ]);
  });
});
