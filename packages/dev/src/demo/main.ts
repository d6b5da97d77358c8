// Runs the same scripted session in real Pi without and with toolsense, and prints what the model gets for each call.
import { cpSync } from "node:fs";
import path from "node:path";
import { styleText } from "node:util";
import { drivePi, EXTENSION, type PiRun } from "../pi/drive.ts";
import { textOfMessage } from "../pi/model.ts";
import { REPOSITORY, scratch } from "../scratch.ts";
import { ENDING, generatedFiles, SCENES } from "./scenes.ts";

const SHORTENER = path.join(import.meta.dirname, "shortener.ts");
const MAX_LINES = 8;

function session(extensions: string[]): Promise<PiRun> {
  const cwd = scratch(generatedFiles());
  cpSync(path.join(REPOSITORY, "packages/dev/fixtures/shop"), cwd, { recursive: true });
  const bin = scratch({
    toolsense: `#!/bin/sh\nexec node "${path.join(REPOSITORY, "packages/cli/src/main.ts")}" "$@"\n`,
  });
  const PATH = [bin, path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
  return drivePi({
    cwd,
    extensions,
    env: { PATH },
    mode: "print",
    script: [...SCENES.map(({ call }) => call), ...ENDING],
  });
}

/** A call's result, and any note that followed it. */
function received({ requests }: PiRun, index: number): string {
  const messages = requests[index + 1]?.messages ?? [];
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "tool"))
    .map(textOfMessage)
    .join("\n\n");
}

function excerpt(text: string): string {
  const lines = text.trimEnd().split("\n");
  const ours = (line: string): boolean => /^(?:⚠️|⛔|•|→|\[toolsense\])/.test(line);
  const head = lines.findLastIndex(ours) + 3;
  const gap = styleText("dim", `(${lines.length - head - 3} more lines)`);
  const shown = lines.length - head > MAX_LINES ? [...lines.slice(0, head), gap, ...lines.slice(-3)] : lines;
  return shown.map((line) => `    ${ours(line) ? styleText("yellow", line) : line}`.trimEnd()).join("\n");
}

console.log("A scripted model makes the same calls in two real Pi sessions. This is what it gets back.");
const [without, withIt] = await Promise.all([session([SHORTENER]), session([EXTENSION, SHORTENER])]);
for (const run of [without, withIt]) if (run.exitCode !== 0) throw new Error(`pi failed:\n${run.stderr}`);

for (const [index, { title, call }] of SCENES.entries()) {
  const [before, after] = [received(without, index), received(withIt, index)];
  console.log(
    `\n${styleText("bold", `${index + 1}. ${title}`)}\n   ${styleText("cyan", `${call.name}: ${Object.values(call.args ?? {})}`)}`,
  );
  console.log(`  ${styleText("dim", "without toolsense")}\n${excerpt(before)}`);
  console.log(
    `  ${styleText("dim", "with toolsense")}\n${after === before ? styleText("green", "    the same, byte for byte") : excerpt(after)}`,
  );
}

const correction = withIt.requests.at(-1)?.messages.at(-1);
const receipt = withIt.stderr.slice(withIt.stderr.indexOf("toolsense: What was checked"));
console.log(
  `\n${styleText("bold", `${SCENES.length + 1}. A false last word`)}\n   ${styleText("cyan", `bash: ${ENDING[0].args.command}, and then "${ENDING[1]}"`)}`,
);
console.log(`  ${styleText("dim", "without toolsense, the person reads")}\n${excerpt(without.stdout)}`);
console.log(
  `  ${styleText("dim", "with toolsense, the model gets")}\n${excerpt(correction ? textOfMessage(correction) : "")}`,
);
console.log(`  ${styleText("dim", "and the person reads")}\n${excerpt(withIt.stdout + receipt)}`);
