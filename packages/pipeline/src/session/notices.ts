import { visible } from "@toolsense/support/text";
import { callSafely } from "@toolsense/support/values";
import type { Notice } from "../call/types.ts";

function printNotice({ message }: Notice): void {
  process.stderr.write(`toolsense: ${message}\n`);
}

/** A function that tells the user, with control characters made visible. It never throws. */
export function noticesTo(
  onNotice: (notice: Notice) => void = printNotice,
): (message: string, level?: Notice["level"]) => void {
  // If telling fails, there is nobody left to tell.
  return (message, level = "warning") =>
    callSafely(
      () => onNotice({ level, message: visible(message) }),
      () => {},
    );
}
