import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createCodingTools } from "@earendil-works/pi-coding-agent";
import { trace } from "@opentelemetry/api";
import { resultCases } from "@toolsense/dev/corpora";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { embedPi } from "@toolsense/dev/pi/embed";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import toolsense from "../../pi-extension/src/index.ts";
import { wrapTools } from "../src/index.ts";

const FAILING = 'import test from "node:test";\ntest("a", () => { throw new Error("no"); });\n';
const bash = (command, more) => ({ name: "bash", args: { command, ...more } });
const text = (value) => ({ content: [{ type: "text", text: value }], details: undefined });
const tool = (execute, more) => ({
  name: "probe",
  label: "Probe",
  description: "",
  parameters: { type: "object" },
  execute,
  ...more,
});
const quiet = (options) => ({ cwd: scratch({ a: "" }), onNotice: () => {}, ...options });

async function prompt(script, options = {}, { files, ...session } = {}) {
  const cwd = scratch({ "a.test.mjs": FAILING, "notes.txt": "note\n", ...files });
  const customTools = wrapTools(createCodingTools(cwd), quiet({ ...options, cwd }));
  const embedded = await embedPi({ cwd, script, noTools: "builtin", customTools, ...session });
  onTestFinished(embedded.close);
  await embedded.session.prompt("Go.");
  const stored = embedded.session.messages.filter(({ role }) => role === "toolResult");
  return { cwd, stored, sent: embedded.model.calls().map((call) => call.text), requests: embedded.model.requests };
}

describe("in a real createAgentSession", () => {
  test("a silent failure is known from the shell, also with the extension around the tools", async () => {
    const files = { "quiet.sh": "exit $1\n" };
    const script = [[bash("sh quiet.sh 7 | tail -1"), bash("sh quiet.sh 0 | tail -1")]];
    for (const extensionFactories of [[], [toolsense]]) {
      const { sent } = await prompt(script, {}, { files, extensionFactories });
      expect(sent).toEqual([expect.stringMatching(/quiet\.sh.*\b7\b/), "(no output)"]);
    }
    expect([process.env.BASH_ENV, process.env.ZDOTDIR].join()).not.toContain("toolsense");
  });

  test("the model is told of a masked failure, and gets sound results and thrown errors as they are", async () => {
    const { sent, stored, cwd } = await prompt([
      [bash("node --test | tail -40"), bash("cat notes.txt"), { name: "read", args: { path: "absent" } }],
    ]);
    expect(sent).toEqual([
      expect.stringMatching(/^⚠️ \[bash\] conf:30% failure\n/),
      "note\n",
      expect.stringMatching(/^ENOENT/),
    ]);
    expect(stored.map(({ isError, details }) => [isError, details._awareness.status])).toEqual([
      [false, "failure"],
      [false, "success"],
      [true, "failure"],
    ]);
    expect(readLog(cwd)).toHaveLength(3);
  });

  test.each([true, false])("approve answers %s", async (answer) => {
    const { cwd, stored } = await prompt([bash("rm notes.txt")], { approve: () => answer });
    expect([existsSync(path.join(cwd, "notes.txt")), stored[0].isError]).toEqual([!answer, !answer]);
  });

  test("missing.action: abort ends the run after the whole batch", async () => {
    const { stored, requests } = await prompt([[bash("zzacme"), bash("sleep 0.2; echo sibling")]], {
      config: { "missing.action": "abort" },
    });
    expect([requests.length, stored[1].content[0].text]).toEqual([1, "sibling\n"]);
  });

  test("with the extension too, it acts once, with the options of both", async () => {
    const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));
    const detectors = [
      ({ text }) => (text === "note\n" ? { code: "a-note", severity: "warning", message: "A note." } : undefined),
    ];
    const write = {
      name: "write",
      args: (results) => ({ path: ".env", content: `${/TOKEN=\S+/.exec(results[2])[0]}\nA=1\n` }),
    };
    const script = [
      bash("node --test | tail -40"),
      bash("cat notes.txt"),
      { name: "read", args: { path: ".env" } },
      write,
    ];
    const { sent, cwd } = await prompt(
      script,
      { detectors },
      { files: { ".env": `TOKEN=${secret}\n` }, extensionFactories: [toolsense] },
    );
    expect(sent.map((result) => result.match(/⚠️/g)?.length)).toEqual([1, 1, 1, undefined]);
    expect([readLog(cwd).length, readFileSync(path.join(cwd, ".env"), "utf8")]).toEqual([4, `TOKEN=${secret}\nA=1\n`]);
  });
});

test("getters and methods of a tool, and of its details, still reach their private fields", async () => {
  class Named {
    #name = "named";
    get name() {
      return this.#name;
    }
    prepareArguments(input) {
      return { ...input, by: this.#name };
    }
    execute() {
      return { ...text("ok"), details: new Named() };
    }
  }
  const [wrapped] = wrapTools([new Named()], quiet());
  const { details } = await wrapped.execute("id", {});
  expect([wrapped.name, wrapped.prepareArguments({}), details.name]).toEqual(["named", { by: "named" }, "named"]);
  expect([details instanceof Named, Object.keys(details)]).toEqual([true, ["_awareness"]]);
});

test("keeps a tool's other properties and its `this`, and forwards every argument", async () => {
  class Counter {
    #calls = 0;
    name = "counter";
    promptSnippet = "Counts.";
    seen = [];
    execute(...args) {
      this.seen.push(args);
      args[3](text("half"));
      return { ...text(`${++this.#calls}`), usage: { tokens: 1 } };
    }
  }
  const original = new Counter();
  const [wrapped] = wrapTools([original], quiet());
  const args = ["id", { a: 1 }, new AbortController().signal, vi.fn(), { cwd: "." }, "a sixth"];
  const result = await wrapped.execute(...args);
  expect([wrapped instanceof Counter, wrapped.promptSnippet, Object.hasOwn(original, "execute")]).toEqual([
    true,
    "Counts.",
    false,
  ]);
  for (const index of [0, 1, 2, 4, 5]) expect(original.seen[0][index]).toBe(args[index]);
  expect(args[3]).toHaveBeenCalledWith(text("half"));
  expect(result).toEqual({ ...text("1"), usage: { tokens: 1 }, details: { _awareness: expect.any(Object) } });
});

test("wrapped twice, it asks once and reminds once, and the stricter gate holds", async () => {
  const approve = vi.fn(() => true);
  const options = quiet({ approve });
  const shell = tool(() => text("1 failed in 0.10s\n"), { name: "bash" });
  const [twice] = wrapTools(wrapTools([shell], options), options);
  const input = { command: "git reset --hard; pytest | tail" };
  for (const round of [1, 2]) {
    expect((await twice.execute("id", input)).content[0].text.match(/⚠️/g)).toHaveLength(1);
    expect([approve.mock.calls.length, readLog(options.cwd).length]).toEqual([round, round]);
  }
  const [strictInside] = wrapTools(wrapTools([shell], quiet({ config: { "safety.mode": "read-only" } })), options);
  expect((await strictInside.execute("id", input)).content[0].text).toContain("read-only");
});

test("a Pi that knows only throws gets a throw", async () => {
  const [wrapped] = wrapTools([tool(() => Promise.reject(new Error("broken")))], quiet());
  await expect(wrapped.execute("id", {}, undefined, undefined, { sessionManager: {} })).rejects.toThrow("broken");
});

test("what is no list of tools is named", () => {
  expect(() => wrapTools({ weather: {} })).toThrow(/@toolsense\/sdk\/ai/);
  expect(() => wrapTools([{ name: "a" }])).toThrow("tools[0] needs a name and an execute function");
});

test("emits spans through the application's tracer provider, with content only if asked", async () => {
  const { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } = await import("@opentelemetry/sdk-trace");
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }));
  onTestFinished(() => trace.disable());
  for (const otel of [{}, { enabled: true }, { enabled: true, content: true }]) {
    await wrapTools([tool(() => text("answer"))], quiet({ config: { otel } }))[0].execute("id", { q: 1 });
  }
  const spans = exporter
    .getFinishedSpans()
    .map(({ name, attributes }) => [
      name,
      attributes["gen_ai.tool.call.arguments"],
      attributes["gen_ai.tool.call.result"],
    ]);
  expect(spans).toEqual([
    ["execute_tool probe", undefined, undefined],
    ["execute_tool probe", '{"q":1}', "answer"],
  ]);
});

test("every labelled result gets its verdict", async () => {
  const options = quiet({ config: { logEnvelopes: false, safety: { mode: "off" } } });
  const wrong = [];
  for (const { id, toolName, input, content, details, structuredContent, isError, expect: label } of resultCases()) {
    const recorded = {
      content,
      details: details ?? undefined,
      structuredContent: structuredContent ?? undefined,
      isError,
    };
    const result = await wrapTools([tool(() => recorded, { name: toolName })], options)[0].execute("id", input);
    const { status, limitations, findings } = result.details._awareness;
    const missing = findings.find(({ code }) => code === "missing-command")?.command ?? null;
    const reminded = result.content !== content;
    if (
      !label.status.includes(status) ||
      reminded !== (label.remind ?? reminded) ||
      limitations.truncated !== label.truncated ||
      missing !== label.missingCommand
    )
      wrong.push(id);
  }
  expect(wrong).toEqual([]);
});

test("a layer in between that copies the input does not make it act twice, unless it changes the result", async () => {
  const options = quiet();
  const [inner] = wrapTools([tool(() => text("1 failed in 0.10s\n"), { name: "bash" })], options);
  const around = (change) =>
    wrapTools([{ ...inner, execute: async (id, input) => change(await inner.execute(id, { ...input })) }], options)[0];
  const { content } = await around((result) => result).execute("id", { command: "pytest | tail" });
  expect([content[0].text.match(/⚠️/g).length, readLog(options.cwd).length]).toEqual([1, 1]);
  const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));
  const changed = await around((result) => ({ ...result, structuredContent: secret })).execute("id", { command: "ls" });
  expect(changed.structuredContent).toMatch(/^REDACTED_/);
});
