import { type CompareOptions, compare, formatVerdict } from "@toolsense/result-diff";
import { EXIT, UserError } from "../exit.ts";
import { print, printJson } from "../io/print.ts";
import { readText } from "../io/read-text.ts";
import { verdictLines } from "../io/verdicts.ts";

export async function run(original: string, seen: string, options: CompareOptions & { json?: true }): Promise<number> {
  if (original === "-" && seen === "-") throw new UserError("only one of the two files can be standard input (-)");
  const verdict = compare(await readText(original), await readText(seen), options);
  if (options.json) printJson(verdict);
  else print(verdictLines(verdict.kind, formatVerdict(verdict)));
  return verdict.kind === "OK" ? EXIT.ok : EXIT.found;
}
