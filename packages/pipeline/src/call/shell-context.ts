import { isRecord } from "@toolsense/support/values";
import type { ResultContext } from "./types.ts";

const EXIT_CODE_KEYS = ["exitCode", "exit_code", "returnCode", "return_code", "returncode", "code", "status"];

/** The output and exit code in a shell tool's structured result or thrown error, under their usual names. */
export function shellContext(data: unknown): Pick<ResultContext, "exitCode" | "output"> {
  if (!isRecord(data)) return {};
  const streams = [data.stdout, data.stderr].filter((text) => typeof text === "string");
  const joined = streams.length > 0 ? streams.filter(Boolean).join("\n") : undefined;
  return {
    exitCode: EXIT_CODE_KEYS.map((key) => data[key]).find((code): code is number => Number.isInteger(code)),
    output: typeof data.output === "string" ? data.output : joined,
  };
}
