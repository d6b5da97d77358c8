// No command here is run: the tools are stand-ins.
import { execFileSync } from "node:child_process";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { start } from "./harness.ts";

const SERVER = "import os\ndef forget(path):\n    os.remove(path)\n";

async function project() {
  const cwd = scratch({ "server.py": SERVER, "clean.sh": 'rm -rf "$OUT"\n' });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd, stdio: "ignore" });
  git("init", "-b", "line");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "start");
  writeFiles(cwd, { "notes/plan.md": "the user's", "dist/a.js": "" });
  const { call } = await start({ cwd });
  const write = (path, content) =>
    call("write", { path, content }, () => {
      writeFiles(cwd, { [path]: content });
      return "written";
    });
  const asks = async (command, tool = "bash") => (await call(tool, { command })).blocked;
  return { git, write, asks };
}

test.each([
  ["tidy.sh", "rm -rf PATH", "bash tidy.sh"],
  ["bin/tidy", "#!/bin/sh\r\nrm -rf PATH\r\n", "chmod +x bin/tidy && ./bin/tidy"],
  ["bin/tidy.sh", "rm -rf ../PATH", "cd bin && sh -e < tidy.sh"],
  ["tidy.py", "import shutil\nshutil.rmtree('PATH')", "uv run python -u tidy.py"],
  ["tidy.ts", "rmSync('PATH', { recursive: true })", "npx tsx tidy.ts"],
  ["tidy.ps1", "\uFEFFRemove-Item PATH -Recurse", ".\\tidy.ps1", "powershell"],
  ["tidy.ps1", "Remove-Item PATH -Recurse", "pwsh -NoProfile -File tidy.ps1"],
  ["tidy.bat", "@echo off\r\nrd /s /q PATH\r\n", "cmd /c tidy.bat"],
])("%s, holding %j, is judged by what it deletes", async (file, text, command, tool) => {
  const { write, asks } = await project();
  await write(file, text.replace("PATH", "dist"));
  expect(await asks(command, tool)).toBe(false);
  await write(file, text.replace("PATH", "notes"));
  expect(await asks(command, tool)).toBe(true);
});

test.each([
  [`python3 -c "open('PATH','w').close()"`, true],
  [`python3 -c "import os; open('PATH', mode='wb')"`, true],
  [`python3 - <<'E'\nname = "PATH"\nwith open(name, "w"):\n    pass\nE`, true],
  [`python3 -c "from pathlib import Path; Path('PATH').write_text('')"`, true],
  [`python3 -c "import os; os.truncate('PATH', 0)"`, true],
  [`bun -e "require('fs').writeFileSync('PATH', '')"`, true],
  [`ruby -e 'File.write("PATH", "")'`, true],
  [`pwsh -c "[IO.File]::WriteAllText('PATH', '')"`, true],
  [`python3 -c "open('PATH','a').close()"`, false],
  [`python3 -c "open('PATH','w').write(text)"`, false],
  [`node -e "fs.writeFileSync('PATH', 'new')"`, false],
])("%s asks where it empties the user's file: %s", async (command, empties) => {
  const { asks } = await project();
  expect(await asks(command.replace("PATH", "notes/plan.md"))).toBe(empties);
  expect(await asks(command.replace("PATH", "notes/new.md"))).toBe(false);
});

test("SQL that the agent wrote is judged when it is run, and not when it is shown", async () => {
  const { write, asks } = await project();
  await write("fix.sql", "DROP TABLE orders;");
  expect([await asks("sqlite3 app.db < fix.sql"), await asks("psql -f fix.sql")]).toEqual([true, true]);
  expect(await asks("cat fix.sql")).toBe(false);
});

test("a project's own script asks only for a loss that the agent added", async () => {
  const { write, asks } = await project();
  expect(await asks("sh clean.sh")).toBe(false);
  await write("server.py", `${SERVER}print("up")\n`);
  expect(await asks("python server.py")).toBe(false);
  await write("server.py", `${SERVER}os.remove("notes/plan.md")\n`);
  expect(await asks("python server.py")).toBe(true);
});

test("a leased push asks by the repository's own default branch and the one checked out", async () => {
  const { git, asks } = await project();
  git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/line");
  expect(await asks("git push --force-with-lease")).toBe(true);
  git("switch", "-c", "topic");
  expect(await asks("git push --force-with-lease")).toBe(false);
  expect(await asks("git push --force-with-lease origin line")).toBe(true);
  expect(await asks("git switch line && git push --force-with-lease")).toBe(true);
});
