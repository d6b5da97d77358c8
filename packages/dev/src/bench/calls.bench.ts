import { createBashTool } from "@earendil-works/pi-coding-agent";
import { wrapTools } from "@toolsense/sdk";
import { type ResultCase, realResultCases, resultCases } from "../corpora.ts";
import { scratch } from "../scratch.ts";
import { type Figure, median, race } from "./measure.ts";

type Recorded = Pick<ResultCase, "input" | "content" | "structuredContent" | "details" | "isError">;

/** A session with every other default on, whose bash tool streams and returns a recorded result and runs nothing. */
function session(): (recorded: Recorded) => Promise<unknown> {
  let current: Recorded;
  let calls = 0;
  const replay = {
    name: "bash",
    execute: async (
      _id: string,
      _input: unknown,
      _signal: undefined,
      onUpdate: (update: object) => void,
    ): Promise<Recorded> => {
      onUpdate({ content: current.content });
      return current;
    },
  };
  // Asking the shell and keeping copies are measured in observe.bench.ts and copies.bench.ts.
  const config = { shell: { observe: false }, undo: { enabled: false } };
  const [tool] = wrapTools([replay], {
    config,
    cwd: scratch({ "README.md": "" }),
    agentDir: scratch(),
    onNotice: () => {},
  });
  return (recorded) => {
    current = recorded;
    return tool.execute(`call_${++calls}`, { ...recorded.input }, undefined, () => {});
  };
}

let serial = 0;

/** A passing test run. No two are equal, so that no cache answers. */
function testRun(chars: number): Recorded {
  const lines = [`> shop@1.0.${++serial} test`];
  for (let length = 0; length < chars; length += lines.at(-1)?.length ?? 0) {
    lines.push(` ✓ src/orders/checkout-${lines.length}.test.ts > totals the cart with tax (${lines.length % 90} ms)`);
  }
  const output = Buffer.from(`${lines.join("\n")}\n Tests  ${lines.length} passed (${lines.length})\n`).toString();
  const structuredContent = { output, truncated: false, exit_code: 0 };
  return {
    input: { command: "npm test 2>&1 | tail -2000" },
    content: [{ type: "text", text: output }],
    structuredContent,
    details: undefined,
    isError: false,
  };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function againstBash(): Promise<Figure[]> {
  const real = realResultCases();
  const cases = real ?? resultCases().filter(({ toolName }) => toolName === "bash");
  const bash = createBashTool(scratch());
  const call = session();
  const times = { bash: [] as number[], first: [] as number[], later: [] as number[], large: [] as number[] };
  for (const pass of [times.first, times.later, times.later]) {
    for (const [index, recorded] of cases.entries()) {
      pass.push(await timed(() => call(recorded)));
      if (index % 20 > 0) continue;
      const large = testRun(50_000);
      times.large.push(await timed(() => call(large)));
      times.bash.push(await timed(() => bash.execute("id", { command: "true" })));
    }
  }
  const common = { baselineName: "Pi's bash tool running `true`", baseline: median(times.bash), unit: "ms" } as const;
  const kind = real ? "real" : "labelled (set TOOLSENSE_CORPORA for real traffic)";
  return [
    { name: `a median ${kind} call, ${cases.length} cases`, value: median(times.later), ...common, target: 0.04 },
    { name: "the same in a new process, over its first pass", value: median(times.first), ...common },
    { name: "a 50 KB result", value: median(times.large), ...common, target: 0.5 },
  ];
}

async function tenTimesOutput(): Promise<Figure> {
  const call = session();
  const supply = (chars: number): (() => Promise<unknown>) => {
    const runs = Array.from({ length: 10 }, () => testRun(chars));
    return () => call(runs.pop() as Recorded);
  };
  const { small, large } = await race({ small: supply(500_000), large: supply(5_000_000) }, { rounds: 7, warmUp: 3 });
  return { name: "5 MB of output", value: large, baselineName: "500 KB", baseline: small, unit: "ms", target: 12 };
}

async function longSession(): Promise<Figure[]> {
  const cases = resultCases().filter(
    ({ toolName, content }) => toolName === "bash" && JSON.stringify(content).length < 1000,
  );
  const call = session();
  const heap = (): number => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const calls = (count: number): Promise<number> =>
    timed(async () => {
      for (let index = 0; index < count; index++) {
        const recorded = cases[index % cases.length] as Recorded;
        await call({ ...recorded, input: { command: `${recorded.input.command} # ${++serial}` } });
      }
    });
  const first = await calls(10_000);
  const early = heap();
  const rest = await calls(90_000);
  return [
    {
      name: "100,000 calls in one session",
      value: first + rest,
      baselineName: "its first 10,000",
      baseline: first,
      unit: "ms",
      target: 12,
    },
    {
      name: "heap after 100,000 calls",
      value: heap(),
      baselineName: "after 10,000",
      baseline: early,
      unit: "MB",
      target: 1.1,
    },
  ];
}

export default async function bench(): Promise<Figure[]> {
  return [...(await againstBash()), await tenTimesOutput(), ...(await longSession())];
}
