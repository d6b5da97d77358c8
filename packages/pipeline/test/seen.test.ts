import { describe, expect, test } from "vitest";
import { FAILING_PYTEST, start } from "./harness.ts";

const LONG = Array.from({ length: 200 }, (_, i) => `row ${i} of the table`).join("\n");
const CUT = LONG.slice(0, 500) + LONG.slice(-500);

async function afterCalls(texts, options) {
  const session = await start({ checksSeen: true, ...options });
  const outcomes = [];
  for (const text of texts) outcomes.push(await session.call("table", {}, text));
  const kinds = () =>
    session.records.filter(({ type }) => type === "seen").map(({ invocation_id, kind }) => `${invocation_id} ${kind}`);
  return { ...session, outcomes, kinds, sent: (results) => session.pipeline.sent(results) };
}

test("a loss is logged without its text, and told once", async () => {
  const { sent, records, notices } = await afterCalls([LONG]);
  const note = await sent([{ id: "call_1", text: CUT }]);
  expect(note).toMatchObject({
    urgent: true,
    text: expect.stringMatching(/table-1 .*CONTENT_DROPPED \(middle\), 1,000 of 4,089 characters/),
  });
  expect(await sent([{ id: "call_1", text: CUT }])).toBeUndefined();
  expect(await sent([{ id: "call_1", text: CUT.slice(200) }])).toBeUndefined();
  expect([records[1].position, notices.length, JSON.stringify(records).includes("row 1")]).toEqual([
    "middle",
    1,
    false,
  ]);
});

test("the texts are stored only if the user opts in", async () => {
  const { sent, records } = await afterCalls([LONG], { config: { seen: { storeText: true } } });
  await sent([{ id: "call_1", text: CUT }]);
  expect(records[1].text).toEqual({ original: LONG, seen: CUT });
});

test("a result that changes later is caught, and is not urgent", async () => {
  const { sent, kinds } = await afterCalls([LONG, "short"]);
  await sent([
    { id: "call_1", text: LONG },
    { id: "call_2", text: "short" },
  ]);
  expect((await sent([{ id: "call_1", text: LONG.replace("row 99", "row 98") }])).urgent).toBe(false);
  expect(kinds()).toEqual(["table-1 MODIFIED", "table-2 EMPTY_SEEN"]);
});

test("compaction is logged as that and told to nobody; another branch is not logged", async () => {
  for (const [why, logged] of [
    ["compaction", ["table-1 COMPACTED"]],
    ["moved", []],
  ]) {
    const { sent, kinds, notices, pipeline } = await afterCalls([LONG]);
    pipeline.seen.excuse(why);
    expect([await sent([]), await sent([]), kinds(), notices]).toEqual([undefined, undefined, logged, []]);
  }
});

describe("no fault", () => {
  test.each([
    ["a stand-in for no text", "", "(no tool output)"],
    ["lone surrogates that vanished", "a\ud800b", "ab"],
    ["a note that was added", "data", "data\n(tool image omitted)"],
  ])("%s", async (_, text, seen) => {
    expect(await (await afterCalls([text])).sent([{ id: "call_1", text: seen }])).toBeUndefined();
  });

  test("our own reminder, while a cut below it is measured without it", async () => {
    const { bash, sent, records } = await afterCalls([]);
    const { text, reminder } = await bash("pytest | tail -300", `${LONG}\n${FAILING_PYTEST}`);
    expect(await sent([{ id: "call_1", text }])).toBeUndefined();
    await sent([{ id: "call_1", text: `${reminder}\n\n${LONG}` }]);
    expect(records[1]).toMatchObject({ position: "tail", seen_chars: LONG.length });
  });

  test("ids that a provider shortened, or uses again", async () => {
    const { call, sent } = await afterCalls([]);
    await call("a", {}, "one", { id: "call_x|fc_1" });
    await call("a", {}, "two", { id: "functions.a:0" });
    await call("a", {}, "three", { id: "same" });
    await call("a", {}, "four", { id: "same" });
    const results = [
      ["call_x", "one"],
      ["functions_a_0", "two"],
      ["same", "three"],
      ["same", "four"],
    ];
    expect(await sent(results.map(([id, text]) => ({ id, text })))).toBeUndefined();
  });
});

test.each([
  ["no ids", () => ({ id: undefined, tool: "table" })],
  ["hashed ids", (index) => ({ id: `h${index}` })],
])("with %s, results are paired by text and then by place", async (_, identity) => {
  const { sent, kinds } = await afterCalls(["same", LONG, "same"]);
  await sent(["from before a resume", "same", CUT, "same"].map((text, index) => ({ ...identity(index), text })));
  expect(kinds()).toEqual(["table-2 CONTENT_DROPPED"]);
});

test("a result whose text is no longer held is checked by its length", async () => {
  const big = "0123456789 abcdefgh\n".repeat(450_000);
  const { sent, kinds } = await afterCalls([big, `${big}2`]);
  const request = (first) =>
    sent([
      { id: "call_1", text: first },
      { id: "call_2", text: `${big}2` },
    ]);
  await request(big);
  await request(big.slice(100));
  expect(kinds()).toEqual(["table-1 MODIFIED"]);
});

describe.each([
  ["empty", ["", "", ""], ""],
  ["repeated", ["call_0", "call_0", "call_0"], "call_0"],
  ["different only after the bar", ["call_0|fc_1", "call_0|fc_2", "call_0|fc_3"], "call_0"],
])("with ids that are %s", (_, ids, id) => {
  async function session(texts) {
    const started = await afterCalls([]);
    for (const [index, text] of texts.entries()) await started.call("table", {}, text, { id: ids[index] });
    return { ...started, send: (...sent) => started.sent(sent.map((text) => ({ id, text }))) };
  }

  test("sound results get no verdict, in whatever order they ended", async () => {
    const { pipeline, send, kinds } = await session([LONG, "short", ""]);
    await pipeline.seen.stored(["short", "", LONG].map((text, index) => ({ id: ids[(index + 1) % 3], text })));
    await send("from before the resume", "short", "(no output)", LONG);
    expect(kinds()).toEqual([]);
  });

  test("the one that was cut is named", async () => {
    const { send, kinds } = await session(["short", LONG, "short"]);
    await send("short", CUT, "short");
    expect(kinds()).toEqual(["table-2 CONTENT_DROPPED"]);
  });
});
