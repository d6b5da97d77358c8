import { findPlaceholders } from "@toolsense/result-scan";
import { mapStrings, stringsIn } from "@toolsense/support/values";
import { bytesOf, filesNamed } from "../after/scan/files.ts";
import type { Secrets } from "../after/scan/secrets.ts";
import { isFileWriter } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";

const WAY_OUT = "If the value is needed, ask the user to add it to scan.allow, or to run /toolsense reveal in Pi.";

const REVEALED = "Secrets are revealed now: read it again to get the value.";

export interface Restoring {
  secrets: Secrets;
  cwd: string;
  /** The user lets secrets pass. */
  revealed: boolean;
}

/**
 * Puts secrets back into a write or edit of the file that they came from. Any other use of a placeholder would
 * store or send the placeholder as if it were the value, and is refused.
 */
export async function restorePlaceholders(
  call: ToolCall,
  restoring: Restoring | undefined,
): Promise<{ input: unknown } | { refusal: string }> {
  restoring?.secrets.recall();
  if (!restoring || call.delegates) return { input: call.input };
  const placeholders = stringsIn(call.input).flatMap(findPlaceholders);
  if (placeholders.length === 0) return { input: call.input };
  const { secrets, cwd, revealed } = restoring;
  const [target] = isFileWriter(call) ? filesNamed(call, cwd) : [];
  const file = target && findPlaceholders(target).length === 0 ? target : undefined;
  const content = (file && bytesOf(file)?.toString()) ?? "";
  const wayOut = revealed ? REVEALED : WAY_OUT;
  const traced = await secrets.trace(placeholders, file ? [file] : []);
  const values = new Map<string, string>();
  for (const placeholder of placeholders) {
    const secret = traced.get(placeholder);
    if (secret?.sources.some((source) => source.file === file)) values.set(placeholder, secret.value);
    else if (content.includes(placeholder)) continue;
    else if (secret) {
      const altered =
        content &&
        " If it is from this file, read the file as it is, without line numbers, and use the new placeholder.";
      return {
        refusal: `${placeholder} stands for a secret, and is not its value. Only a write or edit of the file that it came from restores it; elsewhere, refer to that file or variable.${altered} ${wayOut}`,
      };
    } else {
      return {
        refusal: `${placeholder} stands for a secret that this session no longer holds. Read the file again and use the new placeholder. ${wayOut}`,
      };
    }
  }
  secrets.note(traced);
  const restore = (text: string): string =>
    [...values].reduce((done, [placeholder, secret]) => done.replaceAll(placeholder, () => secret), text);
  return { input: mapStrings(call.input, restore) };
}
