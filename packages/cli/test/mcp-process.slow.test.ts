import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { connect, FAULTY, proxied } from "@toolsense/dev/mcp/connect";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { toolsense } from "./toolsense.ts";

const script = (source: string): string[] => [process.execPath, "-e", source];

function isRunning(pid: number): boolean {
  if (existsSync("/proc/self")) return /^\d+ \(.*\) [^Z]/.test(`${spawnSync("cat", [`/proc/${pid}/stat`]).stdout}`);
  return /^\s*[^Z\s]/.test(`${spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout}`);
}

/** A server that starts a child which ignores SIGTERM and keeps the pipes open, and then does `then`. */
async function withGrandchild(then: string) {
  const child = `process.on("SIGTERM",()=>{});console.log(JSON.stringify({jsonrpc:"2.0",method:"up",params:[process.ppid,process.pid]}));process.send(1);setTimeout(()=>{},60000)`;
  const server = `child_process.spawn(process.execPath,["-e",${JSON.stringify(child)}],{stdio:[0,1,2,"ipc"]}).on("message",()=>{${then}})`;
  const [command = "", ...args] = proxied(script(server));
  const proxy = spawn(command, args, { cwd: scratch() });
  const exit = once(proxy, "exit");
  const pids: number[] = JSON.parse((await once(proxy.stdout, "data")).toString()).params;
  expect(pids.filter(isRunning)).toContain(pids[1]);
  const gone = () => expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  return { proxy, exit, gone };
}

describe.skipIf(process.platform === "win32")("no process is left", () => {
  test("when the server exits", async () => {
    const { exit, gone } = await withGrandchild("process.exit(7)");
    expect(await exit).toEqual([7, null]);
    await gone();
  });

  test("when the input ends and the server stays", async () => {
    const { proxy, exit, gone } = await withGrandchild("");
    proxy.stdin.end();
    expect(await exit).toEqual([0, null]);
    await gone();
  });

  test.each(["SIGTERM", "SIGINT", "SIGKILL"] as const)("on %s", async (signal) => {
    const { proxy, exit, gone } = await withGrandchild("");
    proxy.kill(signal);
    expect(await exit).toEqual([null, signal]);
    await gone();
  });
});

test("the server's last words, standard error and exit code pass on", () => {
  const server = `let s="";process.stdin.on("data",d=>s+=d).on("end",()=>{console.error("bye");process.stdout.write(s);process.exitCode=3})`;
  const input = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"a"}}';
  const run = toolsense(["mcp", "--", ...script(server)], { input, cwd: scratch() });
  expect(run).toEqual({ status: 3, stdout: input, stderr: "bye\n" });
});

test.each([
  [["--", "no-such-server-8", "-y"], "cannot start no-such-server-8: no such command. A client's PATH"],
  [["--", "node server.js"], "Give the program and each argument separately"],
  [["--", "./plain.txt"], "cannot start ./plain.txt: it is not executable"],
  [["--cwd", "nowhere", "--", "node"], "--cwd nowhere: no such folder"],
])("%j is one clear message", (args, message) => {
  const { status, stdout, stderr } = toolsense(["mcp", ...args], { cwd: scratch({ "plain.txt": "" }) });
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});

describe("the log", () => {
  async function callOnce(cwd: string, flags: string[], env: Record<string, string> = {}): Promise<void> {
    const client = await connect(proxied(FAULTY, flags), { cwd, env });
    await client.callTool({ name: "error_body" });
    await client.close();
  }

  test("goes to the agent directory when the client starts us in the home folder", async () => {
    const [HOME, PI_CODING_AGENT_DIR] = [scratch({ a: "" }), scratch()];
    await callOnce(HOME, [], { HOME, PI_CODING_AGENT_DIR });
    expect(readdirSync(HOME)).toEqual(["a"]);
    expect(existsSync(join(PI_CODING_AGENT_DIR, "toolsense/mcp.log"))).toBe(true);
  });

  test("follows --cwd, --log and --no-log", async () => {
    const [start, project] = [scratch(), scratch()];
    await callOnce(start, ["--cwd", project, "--no-log"]);
    await callOnce(start, ["--cwd", "~", "--log", "calls.log"], { HOME: project });
    expect(readdirSync(project)).toEqual(["calls.log"]);
    await callOnce(start, ["--cwd", project]);
    expect([readLog(project).length, readdirSync(start)]).toEqual([1, []]);
  });
});
