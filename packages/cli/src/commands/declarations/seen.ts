import { InvalidArgumentError } from "commander";
import { type Declaration, JSON_OPTION } from "./declaration.ts";

function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError("Give a whole number, 0 or more.");
  return Number(value);
}

const COMPARE_OPTIONS: Declaration["options"] = [
  ["--threshold <chars>", "the least loss that counts as a cut (default: 64)", wholeNumber],
  ["--ignore-ws", "disregard whitespace"],
  JSON_OPTION,
];

export const SEEN_COMMANDS: Declaration[] = [
  {
    usage: "compare <original> <seen>",
    summary: "compare a tool's result with what the model was sent",
    options: COMPARE_OPTIONS,
    examples: ["compare returned.json sent.txt", "compare returned.json - --json < sent.txt"],
    notes: "Either file may be -, for standard input.\nExit code: 0 for OK, 1 for any other verdict, 2 for an error.",
    load: () => import("../compare.ts"),
  },
  {
    usage: "report [session]",
    summary: "list what the model did not see in a session",
    options: [["--log <file>", "the Pi extension's log (default: envelopeLogPath)"], ...COMPARE_OPTIONS],
    examples: ["report", "report 3f2a", "report .awareness/envelopes.log --json"],
    notes:
      "The session is a file, an id or the start of one; by default the newest in .awareness/.\n" +
      "Exit code: 0 when every verdict is OK, 1 when one is not, 2 for an error.",
    load: () => import("../report.ts"),
  },
];
