// Random sequences of overwrites, moves, deletions and scripts really run, in scratch projects, against a plain model.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { listCopies, restoreCopies } from "../src/copies/index.ts";
import { hidden, workspace } from "./workspace.ts";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, index) => FIRST_SEED + index);
const NAMES = ["a.txt", "b c.txt", "src/d.js", "src/e.js", "docs/f.md", "docs/ü.md", "g.local", "h", "new/i", "new/j"];

function randomOf(seed) {
  let state = seed * 2654435761;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const word = () => Array.from({ length: 8 }, () => "abcdefghijklmnopqrstuvwxyz"[below(26)]).join("");
  return { below, word, pick: (list) => list[below(list.length)], text: () => `${word()} ${word()}\n${word()}\n` };
}

const filesOf = (cwd) =>
  new Map(
    NAMES.filter((name) => existsSync(path.join(cwd, name))).map((name) => [
      name,
      readFileSync(path.join(cwd, name), "utf8"),
    ]),
  );

function commandOf({ pick, word, below }, present) {
  const [from, other, to] = [pick(present), pick(present), pick(NAMES)].map((name) => `'${name}'`);
  const folder = `mkdir -p '${path.dirname(to.slice(1, -1))}' && `;
  const command = pick([
    `${folder}echo ${word()} > ${to}`,
    `${folder}cp ${from} ${to}`,
    `${folder}mv ${from} ${to}`,
    `${folder}mv ${from} ${to} && mv ${other} ${to}`,
    `rm -f ${to}`,
    `rm ${from}`,
    `rm -rf ${pick(["src", "docs", "new"])}`,
    `truncate -s 0 ${from}`,
    pick(["git reset -q --hard", "git checkout -q .", "git clean -qfd", "git clean -qfdx"]),
  ]);
  return below(3) === 0 ? hidden(command) : command;
}

test.each(SEEDS)("seed %i: every loss is told and can be undone, and nothing else is told", async (seed) => {
  const random = randomOf(seed);
  const fill = (names) => Object.fromEntries(names.map((name) => [name, random.text()]));
  const committed = seed % 4 === 0 ? undefined : { ...fill(NAMES.slice(0, 5)), ".gitignore": "*.local\n" };
  const files = fill(NAMES.slice(0, 8).filter(() => random.below(2)));
  let asked = false;
  const approve = () => {
    asked = true;
    return true;
  };
  const { run, cwd, pipeline } = await workspace({ committed, files, approve, config: { logEnvelopes: false } });
  const users = new Set(Object.values(files));
  // Once the user has written over some content, another file with it may be the agent's copy or their own.
  const givenUp = new Set();
  const history = [];

  for (let step = 0; step < 12; step++) {
    if (random.below(4) === 0) {
      const written = fill([random.pick(NAMES)]);
      givenUp.add(filesOf(cwd).get(Object.keys(written)[0]));
      writeFiles(cwd, written);
      users.add(Object.values(written)[0]);
      pipeline.startTurn();
      history.push(`user: ${Object.keys(written)}`);
    }
    const before = filesOf(cwd);
    const command = commandOf(random, before.size > 0 ? [...before.keys()] : NAMES);
    if (!committed && command.startsWith("git ")) continue;
    history.push(command.startsWith("make") ? readFileSync(command.slice(9), "utf8") : command);
    asked = false;
    const { codes } = await run(command);
    const after = filesOf(cwd);
    const touched = [...before].filter(([name, content]) => users.has(content) && after.get(name) !== content);
    const lost = touched.filter(([, content]) => ![...after.values()].includes(content));
    if (lost.some(([, content]) => givenUp.has(content))) continue;
    const story = history.join("\n");

    // Deleting one of two equal files may ask: either may be the one that the user knows.
    if (lost.length > 0) expect(asked || codes.includes("work-lost"), story).toBe(true);
    else expect([codes.includes("work-lost"), asked && touched.length === 0], story).toEqual([false, false]);
    const holders = (content) => lost.filter(([, other]) => other === content).map(([name]) => name);
    for (const content of new Set(lost.map(([, each]) => each))) {
      const listed = listCopies(pipeline.loaded).map(({ file }) => path.relative(cwd, file));
      const name = listed.find((each) => holders(content).includes(each));
      expect(name, story).toBeDefined();
      if (random.below(2)) continue;
      restoreCopies(pipeline.loaded, [name]);
      history.push(`undo: ${name}`);
      expect(filesOf(cwd).get(name), story).toBe(content);
    }
  }
});

const PIPELINE = JSON.stringify(new URL("../src/index.ts", import.meta.url));

/** The code of a process that admits one call, which makes it take stock. */
const takingStock = (cwd, agentDir) => `import { Pipeline } from ${PIPELINE};
  const pipeline = await Pipeline.create(${JSON.stringify({ cwd, agentDir })});
  console.log("ready");
  const { finish } = await pipeline.before({ id: "", tool: "bash", input: { command: "make" } });
  console.log((await finish({ content: [{ type: "text", text: "the result" }], isError: false })).content[0].text);`;

async function withEarlierLoss() {
  const earlier = await workspace({ files: { "notes.txt": "mine\n" } });
  await earlier.run("echo x > notes.txt");
  const large = Object.fromEntries(
    Array.from({ length: 8 }, (_, index) => [`f${index}`, `${index}`.repeat(5_000_000)]),
  );
  return { earlier, cwd: scratch(large), content: path.join(earlier.agentDir, "toolsense/copies/content") };
}

async function expectNothingHarmed({ earlier, cwd }) {
  earlier.undo("notes.txt");
  const later = await workspace({ cwd, agentDir: earlier.agentDir });
  await later.run(hidden("rm f*"));
  later.undo(".");
  expect([
    earlier.text("notes.txt"),
    readdirSync(cwd).filter((name) => statSync(path.join(cwd, name)).size === 5_000_000).length,
  ]).toEqual(["mine\n", 8]);
}

test("a kill in mid-copy costs no earlier copy, and no later one", async () => {
  const scene = await withEarlierLoss();
  const child = spawn(process.execPath, ["--input-type=module", "-e", takingStock(scene.cwd, scene.earlier.agentDir)]);
  await once(child.stdout, "data");
  const deadline = Date.now() + 20_000;
  while (
    !readdirSync(scene.content).some((name) => name.startsWith(".")) &&
    readdirSync(scene.content).length < 5 &&
    Date.now() < deadline
  );
  child.kill("SIGKILL");
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  await expectNothingHarmed(scene);
});

test("writes that fail halfway, as on a full disk, cost no result and no earlier copy", async () => {
  const scene = await withEarlierLoss();
  const limited = 'trap "" XFSZ; ulimit -f 1; exec "$0" --input-type=module -e "$1"';
  const { stdout, stderr } = spawnSync(
    "sh",
    ["-c", limited, process.execPath, takingStock(scene.cwd, scene.earlier.agentDir)],
    { encoding: "utf8" },
  );
  expect([stdout, readdirSync(scene.content).length]).toEqual(["ready\nthe result\n", 1]);
  expect(stderr).toContain("no copy to undo from");
  await expectNothingHarmed(scene);
});
