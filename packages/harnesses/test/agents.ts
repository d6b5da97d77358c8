// Plays each host's side of its hooks, with the payloads that the real host sent. A command runs only with `really`.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY, scratch } from "@toolsense/dev/scratch";
import { vi } from "vitest";
import { commandHook } from "../src/command-hook.ts";
import { openCodeHooks } from "../src/opencode/hooks.ts";

export const sample = (host: string, name: string) =>
  JSON.parse(readFileSync(path.join(REPOSITORY, "packages/dev/fixtures/hosts", host, `${name}.json`), "utf8"));

const runInBash = (command: string, cwd: string, env = {}) =>
  spawnSync("bash", ["-c", command], { cwd, env: { PATH: process.env.PATH, ...env }, stdio: "ignore" });

const WRITES = {
  claude: (file_path, content) => ["Write", { file_path, content }],
  codex: (file, content) => ["apply_patch", { command: `*** Begin Patch\n*** Add File: ${file}\n+${content}` }],
  gemini: (file_path, content) => ["write_file", { file_path, content }],
  opencode: (filePath, content) => ["write", { filePath, content }],
};

function commandAgent(host: string, cwd: string) {
  const transcript = path.join(scratch(), "rollout.jsonl");
  const notices = [];
  let count = 0;
  async function send(name: string, fields = {}, scope = "user") {
    const payload = { ...sample(host, name), session_id: "one", transcript_path: transcript, cwd, ...fields };
    const reply = JSON.parse((await commandHook(JSON.stringify(payload), { host, scope })) || "{}");
    if (reply.systemMessage) notices.push(reply.systemMessage);
    const own = reply.hookSpecificOutput ?? {};
    if (own.permissionDecision === "allow" || reply.decision === "allow") throw new Error("a hook allowed a call");
    const replaced = own.updatedToolOutput?.stdout ?? (name.startsWith("after") ? reply.reason : undefined);
    return {
      reply,
      block: own.permissionDecision === "deny" ? own.permissionDecisionReason : reply.reason,
      ask: own.permissionDecision === "ask" ? own.permissionDecisionReason : undefined,
      input: own.updatedInput ?? own.tool_input,
      note: own.additionalContext,
      replaced,
    };
  }
  function result(id: string, output: string, code: number) {
    if (host === "codex") {
      const item = { type: "CommandExecution", id, exit_code: code, aggregated_output: output };
      appendFileSync(transcript, `${JSON.stringify({ payload: { item } })}\n`);
      return { tool_response: output };
    }
    const footers = `${code ? `\nExit Code: ${code}` : ""}\nProcess Group PGID: 1`;
    if (host === "gemini")
      return {
        tool_response: { llmContent: `<untrusted_context>\nOutput: ${output}${footers}\n</untrusted_context>` },
      };
    return code ? { error: `Exit code ${code}\n${output}` } : { tool_response: { stdout: output, stderr: "" } };
  }
  return {
    send,
    notices,
    start: async () => (await send("session-start")).note,
    prompt: async (prompt) => (await send("user-prompt", { prompt })).note,
    end: async (said) => (await send("stop", { last_assistant_message: said, prompt_response: said })).block,
    async shell(command: string, output = "", code = 0, { really = false } = {}) {
      const call = { tool_input: { command }, tool_use_id: `call_${++count}` };
      const { block, ask } = await send("before-shell", call);
      if (block) return { block };
      if (really) runInBash(command, cwd);
      const fields = { ...call, ...result(call.tool_use_id, output, code) };
      const { note, replaced } = await send(code ? "after-shell-exit-3" : "after-shell-ok", fields);
      return { ask, sent: [note, replaced ?? output].filter(Boolean).join("\n\n") };
    },
    async write(file: string, content: string, run = () => {}) {
      const [tool_name, tool_input] = WRITES[host](path.join(cwd, file), content);
      const call = { tool_name, tool_input, tool_use_id: `call_${++count}` };
      const { block, input } = await send("before-shell", call);
      if (block) return { block };
      run();
      await send(host === "codex" ? "after-patch" : "after-write", call);
      return { input };
    },
  };
}

function openCodeAgent(directory: string) {
  const notices = [];
  const prompts = [];
  const client = {
    tui: { showToast: async ({ body }) => notices.push(body.message) },
    session: { promptAsync: async ({ body }) => prompts.push(body.parts[0].text) },
  };
  const hooks = openCodeHooks({ directory, client }, "user");
  const sessionID = "one";
  let count = 0;
  async function call(tool, args, output, run = () => {}) {
    const input = { tool, sessionID, callID: `call_${++count}` };
    const block = await hooks["tool.execute.before"](input, { args }).catch(({ message }) => message);
    if (block) return { block };
    const env = {};
    await hooks["shell.env"](input, { env });
    run(env);
    await hooks["tool.execute.after"]({ ...input, args }, output);
    return { sent: output.output.replace(/\n\nExit code: \d+$/, "") };
  }
  return {
    hooks,
    prompts,
    notices,
    async start() {
      const system = ["You are an agent."];
      await hooks["experimental.chat.system.transform"]({ sessionID }, { system });
      return system.join();
    },
    async prompt(text) {
      const parts = [{ type: "text", text }];
      await hooks["chat.message"]({ sessionID }, { ...sample("opencode", "user-prompt").output, parts });
      return parts[0].text.slice(text.length) || undefined;
    },
    async end(text) {
      await hooks["experimental.text.complete"]({ sessionID }, { text });
      await hooks.event({ event: { type: "session.idle", properties: { sessionID } } }, {});
      return prompts.pop();
    },
    shell: (command, output = "", exit = 0, { really = false } = {}) =>
      call("bash", { command }, { output, metadata: { exit } }, (env) => really && runInBash(command, directory, env)),
    async write(file, content, run) {
      const [tool, args] = WRITES.opencode(path.join(directory, file), content);
      const { block } = await call(tool, args, sample("opencode", "after-write").output, run);
      return block ? { block } : { input: args };
    },
  };
}

/** A session of a host in a project of its own. `settings` are the user's. */
export function agent(host: string, { files = { "notes.txt": "mine\n" }, settings = undefined, headless = true } = {}) {
  const cwd = scratch(files);
  const agentDir = scratch(settings ? { "awarenessrc.yml": settings } : {});
  vi.stubEnv("PI_CODING_AGENT_DIR", agentDir);
  vi.stubEnv("CLAUDE_PROJECT_DIR", cwd);
  vi.stubEnv("CLAUDE_CODE_ENTRYPOINT", headless ? "sdk-cli" : "cli");
  const log = () =>
    readFileSync(path.join(cwd, ".awareness/envelopes.log"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { cwd, agentDir, log, ...(host === "opencode" ? openCodeAgent(cwd) : commandAgent(host, cwd)) };
}
