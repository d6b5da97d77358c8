#!/usr/bin/env node
// Node 22 and later keep compiled code in the temporary folder, for all that is loaded after this line.
process.getBuiltinModule("node:module").enableCompileCache?.();

const args = process.argv.slice(2);
const [command, host = "-", ...flags] = args;
const exitCode =
  command === "hook" && !host.startsWith("-") && !flags.includes("--help")
    ? import("./commands/hook.ts").then(({ run }) => run(host, { project: flags.includes("--project") }))
    : import("./program.ts").then(({ run }) => run(args));
exitCode.then((code) => {
  process.exitCode = code;
});
