import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { declareCommands } from "./commands/declarations/index.ts";
import { EXIT, UserError } from "./exit.ts";
import { warn } from "./io/print.ts";
import { safeText } from "./io/safe-text.ts";

const NOT_A_COMMAND = 'To allow a refused call, send "toolsense allow CODE" to the agent as a reply in its chat.';

/** A reader that has had enough, such as `head`, is no error. */
function exitOnBrokenOutput(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      if (stream === process.stdout) process.stderr.write(`toolsense: cannot write the output: ${error.message}\n`);
      process.exit(EXIT.error);
    });
  }
}

/** Runs a command line, and gives its exit code. Never rejects. */
export async function run(args: readonly string[]): Promise<number> {
  exitOnBrokenOutput();
  let exitCode: number = EXIT.ok;
  const program = new Command("toolsense")
    .description("Checks a coding agent's tool calls: what they do, what they return, and what the model is sent.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError(args[0] === "allow" ? NOT_A_COMMAND : "Add --help for usage and examples.")
    .configureOutput({ outputError: (text, write) => write(safeText(text.replace(/^error:/, "toolsense:"))) });
  declareCommands(program, (code) => {
    exitCode = code;
  });

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.error;
    if (error instanceof UserError) warn(error.message);
    else process.stderr.write(safeText(`toolsense: internal error: ${error instanceof Error ? error.stack : error}\n`));
    return EXIT.error;
  }
}
