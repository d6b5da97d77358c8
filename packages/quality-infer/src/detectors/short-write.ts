import type { Finding } from "@toolsense/envelope-types";
import { fields, isCount } from "@toolsense/support/values";
import type { Observation } from "../observe.ts";

/** A write or an edit that reports less than it was asked to do. */
export function shortWrite({ action, input, text, details, isError }: Observation): Finding | undefined {
  if (isError || (action?.kind !== "write" && action?.kind !== "edit")) return undefined;
  const { bytesWritten, bytes_written, expectedBytes, bytesExpected } = fields(details);
  const said = /^Successfully (?:wrote (\d+) bytes|replaced (\d+) block)/.exec(text);
  const blocks = said?.[2] !== undefined && Array.isArray(input.edits) ? input.edits.length : undefined;
  const done = blocks === undefined ? (bytesWritten ?? bytes_written ?? Number(said?.[1])) : Number(said?.[2]);
  // Some tools count UTF-16 units and call them bytes. No text has fewer bytes than units, so units are the safe bound.
  const expected =
    blocks ?? expectedBytes ?? bytesExpected ?? (typeof input.content === "string" && input.content.length);
  if (!isCount(done) || !isCount(expected) || done >= expected) return undefined;
  return {
    code: "short-write",
    severity: "error",
    message: `Only ${done} of ${expected} ${blocks === undefined ? "bytes were written" : "edits were made"}.`,
    suggestion: "Read the file to see what it holds before going on.",
  };
}
