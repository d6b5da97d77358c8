#!/usr/bin/env node
const args = process.argv.slice(2);
const [command, host = "-", ...flags] = args;

async function main(): Promise<number> {
  if (command === "hook" && !host.startsWith("-") && !flags.includes("--help"))
    return (await import("./commands/hook.ts")).run(host, { project: flags.includes("--project") });
  // Node 22 and later keep compiled code in the temporary folder, for all that is loaded after this line.
  process.getBuiltinModule("node:module").enableCompileCache?.();
  return (await import("./program.ts")).run(args);
}

main().then((code) => {
  process.exitCode = code;
});
