// Commands here really run, in scratch folders, on files that the test has made.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { listCopies, restoreCopies } from "../src/copies/index.ts";
import { start } from "./harness.ts";

const env = {
  ...process.env,
  GIT_CONFIG_GLOBAL: "/dev/null",
  ...Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((who) => [
      [`GIT_${who}_NAME`, "t"],
      [`GIT_${who}_EMAIL`, "t@example.com"],
    ]),
  ),
};

/** A project with `committed` files in git (none: no repository), the user's `files` on top, and an agent in it. */
export async function workspace({ committed, files = {}, cwd = scratch(committed), ...options } = {}) {
  const byUser = (command) => execFileSync("bash", ["-c", command], { cwd, env, encoding: "utf8", stdio: "pipe" });
  if (committed) byUser("git init -qb main && git add -A && git commit -qm start");
  writeFiles(cwd, files);
  const session = await start({ cwd, ...options });
  const text = (file) => readFileSync(path.resolve(cwd, file), "utf8");
  return {
    ...session,
    byUser,
    text,
    run: (command) =>
      session.bash(command, () => spawnSync("bash", ["-c", command], { cwd, env, encoding: "utf8" }).stdout || "ok"),
    read: (file) => session.call("read", { path: file }, () => text(file)),
    write: (file, content) =>
      session.call("write", { path: file, content }, () => writeFiles(cwd, { [file]: content }) ?? "ok"),
    undo: (...paths) => restoreCopies(session.pipeline.loaded, paths),
    listed: () => listCopies(session.pipeline.loaded).map(({ file, how }) => `${how} ${path.relative(cwd, file)}`),
  };
}

/** A script that no rule can read: it runs its argument's file, which is outside the project. */
export const hidden = (command) =>
  `make -sf ${path.join(scratch({ Makefile: `all:\n\t${command.replaceAll("$", "$$$$")}\n` }), "Makefile")}`;
