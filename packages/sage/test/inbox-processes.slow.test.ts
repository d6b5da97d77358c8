import { readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { drivePi } from "@toolsense/dev/pi/drive";
import { run } from "@toolsense/dev/run";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { InboxStore } from "../src/inbox/store.ts";
import { bash, inbox, SAGE, said } from "./project.ts";

const LONG = { timeout: 50_000 };
const notices = ({ dialogs }) => dialogs.filter(({ method }) => method === "notify").map(({ message }) => message);
const idOf = ({ session }) => session[0].id;

/** One user's machine, with no `sage` on it. Each Pi has its own scripted model, and all share toolsense's state. */
function machine() {
  const state = scratch();
  const root = path.join(state, "inbox");
  const pi = ({ extensions = [], ...options }) => {
    const agentDir = scratch();
    symlinkSync(state, path.join(agentDir, "toolsense"));
    const env = { SAGE_BIN: "zz-no-sage" };
    return drivePi({
      cwd: scratch(),
      script: [],
      mode: "rpc",
      agentDir,
      env,
      extensions: [SAGE, ...extensions],
      ...options,
    });
  };
  const store = new InboxStore(root);
  const online = () => store.leases().leases.filter(({ expiresAt }) => expiresAt > Date.now());
  return { pi, store, root, online };
}

/** A command of Pi's that keeps it open and idle until `release` is called. */
function hold() {
  const file = path.join(scratch(), "released");
  const wait = { type: "bash", command: `until [ -e '${file}' ]; do sleep 0.1; done`, excludeFromContext: true };
  return { wait, release: () => writeFileSync(file, "") };
}

test("two Pi processes list each other, and exchange a message and a request", async () => {
  const { pi, online, root } = machine();
  const peer = ([listing]) => JSON.parse(listing).peers[0].sessionId;
  const request = (_, sent) => /replyTo "(.*?)"/.exec(said(sent))[1];
  const answering = pi({
    prompts: [hold().wait],
    script: [
      inbox({ action: "list" }),
      inbox((...args) => ({ action: "reply", replyTo: request(...args), text: "Port 8123." })),
    ],
  });
  await expect.poll(online, LONG).toHaveLength(1);
  const cwd = scratch();
  const asker = await pi({
    cwd,
    script: [
      inbox({ action: "list" }),
      inbox((results) => ({ action: "send", to: peer(results), text: "Error: the build is broken." })),
      inbox((results) => ({ action: "ask", to: peer(results), text: "Which port?" })),
      bash("sleep 1"),
    ],
  });
  const answerer = await answering;

  expect([asker, answerer].map(({ calls }) => peer([calls[0].text]))).toEqual([idOf(answerer), idOf(asker)]);
  expect(said(answerer.requests[0])).toMatch(
    new RegExp(
      `^Message \\S+ from session ${idOf(asker)}.*the build is broken.*Request .*Which port\\?.*is waiting`,
      "s",
    ),
  );
  expect(asker.calls[2].text).toMatch(new RegExp(`^Reply to \\S+ from session ${idOf(answerer)}.*Port 8123`, "s"));
  // The reply came once, as the result, and only the request started a run.
  expect([said(asker.requests.at(-1)), answerer.requests.length]).toEqual(["Go.", 3]);
  expect(readLog(cwd).flatMap(({ codes }) => codes)).toEqual([]);
  const files = readdirSync(root, { recursive: true });
  expect([online(), files.filter((file) => file.endsWith(".message") && !file.includes("acknowledged"))]).toEqual([
    [],
    [],
  ]);
  for (const file of ["", ...files]) expect(statSync(path.join(root, file)).mode & 0o077).toBe(0);
});

test("/inbox all reaches a session that is offline, which gets the message once", async () => {
  const { pi } = machine();
  const cwd = scratch();
  const away = await pi({ cwd });
  const pickFirst = ({ type, method, id, options }) =>
    method === "select" ? { type: type.replace("request", "response"), id, value: options[0] } : undefined;
  const prompts = ["/inbox", "/inbox all", "/inbox ask all", "/inbox what"];
  const sender = await pi({ prompts, onEvent: pickFirst, answers: ["Rebase first.", "Are you done?"] });
  expect(notices(sender).slice(1)).toEqual([
    expect.stringContaining("No other session is online"),
    expect.stringContaining(`Session ${idOf(away)} is offline`),
    expect.stringContaining("Waiting up to 120 s"),
    expect.stringContaining("/inbox ask [all]"),
  ]);
  for (let count = 0; count < 2; count++) {
    const back = await pi({ cwd, sessionFile: away.sessionFile, mode: "print", script: ["The answer."] });
    expect([said(back.requests[0]).match(/Rebase first|Are you done/g), back.stdout, back.requests.length]).toEqual([
      ["Rebase first", "Are you done"],
      "The answer.\n",
      1,
    ]);
  }
});

test("a newer process fences the older one, which takes no more messages", async () => {
  const { pi, store, online } = machine();
  const cwd = scratch();
  const { sessionFile, session } = await pi({ cwd });
  const [first, second] = [hold(), hold()];
  const older = pi({ cwd, sessionFile, prompts: [first.wait, "List."], script: [inbox({ action: "list" })] });
  await expect.poll(online, LONG).toMatchObject([{ generation: 2 }]);
  const newer = pi({ cwd, sessionFile, prompts: [second.wait, "Go on."] });
  await expect.poll(online, LONG).toMatchObject([{ generation: 3 }]);
  store.send(session[0].id, { from: "other", project: "/p", text: "For the newer one." });
  first.release();
  const fenced = await older;
  expect(online()).toMatchObject([{ generation: 3 }]);
  second.release();
  expect([fenced.calls[0].text, notices(fenced).at(-1)]).toEqual(
    Array(2).fill(expect.stringContaining("session_inbox_fenced")),
  );
  expect([fenced, await newer].map(({ requests }) => said(requests.at(-1)).includes("For the newer"))).toEqual([
    false,
    true,
  ]);
});

test("with 16 senders and a receiver that is killed as it reads, each message arrives once, in its sender's order", async () => {
  const { pi, store, root } = machine();
  const cwd = scratch();
  const first = await pi({ cwd });
  const { sessionFile } = first;
  const names = Array.from({ length: 16 }, (_, index) => `s${index}`);
  const numbers = Array.from({ length: 40 }, (_, index) => index);
  const sender = path.join(import.meta.dirname, "sender.mjs");
  const sending = Promise.all(names.map((name) => run(process.execPath, [sender, root, idOf(first), name, "40"])));

  // Pi kills itself just before it stores the messages that it has read, or just after, and before it acknowledges them.
  for (const stores of [false, true, false, true]) {
    const killer = `export default (pi) => pi.on("session_start", (_, { sessionManager: manager }) => {
      const append = manager.appendCustomMessageEntry.bind(manager);
      manager.appendCustomMessageEntry = (...args) => { if (${stores}) append(...args); process.kill(process.pid, "SIGKILL"); };
    });`;
    const extensions = [path.join(scratch({ "killer.js": killer }), "killer.js")];
    const wait = { type: "bash", command: "while kill -0 $PPID; do sleep 0.1; done" };
    expect((await pi({ cwd, sessionFile, extensions, prompts: [wait] })).exitCode).toBe(null);
  }
  await sending;
  const { wait, release } = hold();
  const last = pi({ cwd, sessionFile, prompts: [wait, "Go on."] });
  await expect.poll(() => store.waiting(idOf(first)), LONG).toEqual([]);
  release();
  await last;

  const notes = [...said((await pi({ cwd, sessionFile })).requests[0]).matchAll(/note (s\d+) (\d+)\./g)];
  for (const name of names)
    expect(notes.filter((note) => note[1] === name).map((note) => Number(note[2]))).toEqual(numbers);
}, 180_000);

test("a new session that is reloaded before Pi has saved it holds its message once, and acknowledges it when saved", async () => {
  const { pi, store, online } = machine();
  const reloader = 'export default (pi) => pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });';
  const extensions = [path.join(scratch({ "again.js": reloader }), "again.js")];
  const { wait, release } = hold();
  let waitingThen: string[];
  const onEvent = ({ type, message }) => {
    if (type !== "message_end" || message.customType !== "sage-inbox") return;
    waitingThen ??= store.waiting(online()[0].sessionId);
    release();
  };
  const running = pi({ extensions, onEvent, prompts: [wait, "/again", "Go."] });
  await expect.poll(online, LONG).toHaveLength(1);
  const [{ sessionId }] = online();
  store.send(sessionId, { from: "other", project: "/p", text: "Early." });
  const { requests } = await running;
  expect([said(requests[0]).match(/Early/g).length, waitingThen.length, store.waiting(sessionId)]).toEqual([1, 1, []]);
  expect(store.leaseOf(sessionId).generation).toBe(2);
});
