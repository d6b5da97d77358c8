import path from "node:path";
import type { Pipeline, Scanner } from "@toolsense/pipeline";
import { realPath } from "@toolsense/support/paths";
import { isRecord } from "@toolsense/support/values";
import { locate } from "./locate.ts";
import { mayRun, mentions, programName } from "./may-run.ts";

interface Cli {
  program: string;
  /** Where it was found. */
  file: string | undefined;
  isAllowed: boolean;
}

/** Keeps the shell from being a way round Sage's tools, once a scan has denied something or if the user says so. */
export function cliGuard({ scan, loaded: { cwd } }: Pipeline, { program, file, isAllowed }: Cli): Scanner {
  const real = file && realPath(cwd, file);
  const names = ["sage", program, real ?? program].map((given) => programName(path.basename(given)));
  const isLink = (given: string): boolean => {
    const found = real && locate(given, { cwd, PATH: process.env.PATH });
    return Boolean(found && realPath(cwd, found) === real);
  };
  return {
    name: "The guard on the sage CLI",
    when: "before",
    failurePolicy: "block",
    scan({ tool, input }) {
      const command = isRecord(input) ? input.command : undefined;
      if (typeof command !== "string" || (isAllowed && !scan.hasDenied)) return undefined;
      if (!(tool === "powershell" ? mentions(command, names) : mayRun(command, { names, isLink }))) return undefined;
      const because = isAllowed ? "a scan has denied something in this session" : "SAGE_ALLOW_BASH_CLI is 0";
      return { decision: "block", reason: `this command may run sage, and ${because}` };
    },
  };
}
