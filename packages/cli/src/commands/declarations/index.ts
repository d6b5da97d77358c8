// Loaded on every start, so nothing in this folder imports a command: each is loaded when it runs.
import type { Command } from "commander";
import { HISTORY_COMMANDS } from "./history.ts";
import { HOST_COMMANDS } from "./hosts.ts";
import { LOOKUP_COMMANDS, SETUP_COMMANDS } from "./local.ts";
import { PROXY_COMMANDS } from "./proxy.ts";
import { SEEN_COMMANDS } from "./seen.ts";

const COMMANDS = [
  ...HOST_COMMANDS,
  ...HISTORY_COMMANDS,
  ...LOOKUP_COMMANDS,
  ...SEEN_COMMANDS,
  ...PROXY_COMMANDS,
  ...SETUP_COMMANDS,
];

const examplesHelp = (examples: readonly string[]): string =>
  `\nExamples:\n${examples.map((example) => `  toolsense ${example}`).join("\n")}`;

export function declareCommands(program: Command, setExitCode: (code: number) => void): void {
  for (const { usage, summary, options = [], examples, notes, load } of COMMANDS) {
    const command = program.command(usage).description(summary);
    for (const [flags, description, parse] of options) {
      if (parse) command.option(flags, description, parse);
      else command.option(flags, description);
    }
    command.addHelpText("after", `${examplesHelp(examples)}${notes ? `\n\n${notes}` : ""}`);
    command.action(async (...args) => setExitCode(await (await load()).run(...(args as never[]))));
  }
  program.addHelpText("after", examplesHelp(COMMANDS.map(({ examples }) => examples[0])));
}
