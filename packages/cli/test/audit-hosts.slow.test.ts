import { hash } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { REPOSITORY, writeFiles } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { folder, toolsense } from "./toolsense.ts";

/** A recorded session, as if it had run in `project`. Its ids start with `mark`. */
const sample = (name: string, project: string, mark = "a") =>
  readFileSync(join(REPOSITORY, "packages/dev/fixtures/hosts", name), "utf8")
    .replaceAll("/home/dev/project", project)
    .replace(/(?<="projectHash":")\w+/, hash("sha256", project))
    .replace(/(?<="(?:id|uuid|sessionId|session_id)": ?"(?:ses_|msg_)?)[\da-f]{8}/g, `${mark}$&`);

function writeDatabase(file: string, exports: string[]) {
  mkdirSync(join(file, ".."), { recursive: true });
  const database = new DatabaseSync(file);
  database.exec(`create table session (id, directory, title, parent_id, time_created);
    create table message (id, session_id, time_created, data); create table part (id, message_id, data)`);
  const insert = (table: string, ...values) =>
    database.prepare(`insert into ${table} values (${values.map(() => "?")})`).run(...values);
  for (const { info: session, messages } of exports.map((text) => JSON.parse(text))) {
    insert("session", session.id, session.directory, session.title, null, 1);
    for (const { info, parts } of messages) {
      insert("message", info.id, session.id, info.time.created, JSON.stringify(info));
      for (const part of parts) insert("part", part.id, info.id, JSON.stringify(part));
    }
  }
  database.close();
}

function audit(cwd: string, home: string, ...args: string[]) {
  const unset = ["PI_CODING_AGENT_DIR", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "XDG_DATA_HOME"];
  const env = { ...Object.fromEntries(unset.map((name) => [name, undefined])), HOME: home };
  const { stdout, stderr } = toolsense(["audit", "--json", ...args], { cwd, env });
  return { ...JSON.parse(stdout), stderr };
}

test("each host's sessions are found by their project, also where its path is long", () => {
  const home = folder();
  const [ours, theirs] = ["a", "b"].map((last) => join(realpathSync(home), "x".repeat(200), last));
  for (const [project, mark] of [
    [ours, "a"],
    [theirs, "b"],
  ]) {
    mkdirSync(project, { recursive: true });
    const slug = project.replace(/[^a-z\d]/gi, "-").slice(0, 200);
    writeFiles(home, {
      [`.claude/projects/${slug}-${mark}1/s.jsonl`]: sample("claude/transcript.jsonl", project, mark),
      [`.codex/sessions/2026/12/25/rollout-${mark}.jsonl`]: sample("codex/transcript.jsonl", project, mark),
      [`.gemini/tmp/${mark}/chats/session-1.jsonl`]: sample("gemini/transcript.jsonl", project, mark),
    });
  }
  const exported = "opencode/transcript-export.json";
  writeDatabase(join(home, ".local/share/opencode/opencode.db"), [
    sample(exported, ours),
    sample(exported, theirs, "b"),
  ]);
  const report = audit(ours, home);
  expect(report).toMatchObject({ sessions: 4, calls: 15, stderr: "" });
  const { findings } = audit(ours, home, "--finding", "exit-code");
  expect(findings.map(({ command }) => command)).toEqual(Array(4).fill("echo oops >&2; exit 3"));
  expect(audit(ours, home, "--all").sessions).toBe(8);
  const { file } = findings.find((finding) => finding.file.includes("opencode.db#ses_"));
  expect(audit(ours, home, file).calls).toBe(4);
});

test("a session that is one JSON object is read, and a damaged database costs only its own", () => {
  const [header, ...rows] = sample("gemini/transcript.jsonl", "/a")
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
  const messages = [...new Map(rows.filter(({ id }) => id).map((row) => [row.id, row])).values()];
  const home = folder({
    "export.json": sample("opencode/transcript-export.json", "/a"),
    ".gemini/tmp/a/chats/session-1.json": JSON.stringify({ ...header, messages }, undefined, 2),
    ".local/share/opencode/opencode.db": "no database".repeat(100),
  });
  expect(audit(home, home, "export.json").calls).toBe(4);
  expect(audit(home, home, "--all")).toMatchObject({
    calls: 4,
    stderr: expect.stringMatching(/skipped .*opencode\.db/),
  });
});
