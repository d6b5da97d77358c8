import { readFileSync } from "node:fs";
import { findPlaceholders, type Redactor } from "@toolsense/result-scan";
import { realPath, statOf } from "@toolsense/support/paths";
import { mapStrings, stringsIn } from "@toolsense/support/values";
import { isFileWriter, pathsOf } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";

const MAX_FILE_BYTES = 16_000_000;

const WAY_OUT = "If the value is needed, ask the user to add it to scan.allow, or to run /toolsense reveal in Pi.";

const REVEALED = "Secrets are revealed now: read it again to get the value.";

export interface Restoring {
  /** Those that may have issued a placeholder in the call. */
  redactors: Iterable<Redactor>;
  cwd: string;
  /** The user lets secrets pass. */
  revealed: boolean;
}

function contentOf(file: string): string | undefined {
  try {
    const stats = statOf(file);
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether the secrets behind the placeholders in `shown` stand in `file` as they were shown. A key that was printed with
 * line numbers does not, and would ruin the file if it were put back. A file that is not here is taken on trust.
 */
export function holdsAsShown(file: string, shown: unknown, redactor: Redactor): boolean {
  const content = contentOf(file);
  const isHeld = (placeholder: string): boolean => content?.includes(redactor.lookup(placeholder)?.value ?? "") ?? true;
  return stringsIn(shown).flatMap(findPlaceholders).every(isHeld);
}

/**
 * Puts secrets back into a write or edit of the file that they came from. Any other use of a placeholder would
 * store or send the placeholder as if it were the value, and is refused.
 */
export function restorePlaceholders(
  call: ToolCall,
  restoring: Restoring | undefined,
): { input: unknown } | { refusal: string } {
  if (!restoring || call.delegates) return { input: call.input };
  const placeholders = stringsIn(call.input).flatMap(findPlaceholders);
  if (placeholders.length === 0) return { input: call.input };
  const { redactors, cwd, revealed } = restoring;
  const [target] = isFileWriter(call) ? pathsOf(call) : [];
  const file = target && findPlaceholders(target).length === 0 ? realPath(cwd, target) : undefined;
  const content = (file && contentOf(file)) ?? "";
  const wayOut = revealed ? REVEALED : WAY_OUT;
  const secrets = new Map<string, string>();
  for (const placeholder of placeholders) {
    const secret = [...redactors].map((redactor) => redactor.lookup(placeholder)).find(Boolean);
    if (file && secret && (secret.origins.includes(file) || content.includes(secret.value)))
      secrets.set(placeholder, secret.value);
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
  const restore = (text: string): string =>
    [...secrets].reduce((done, [placeholder, secret]) => done.replaceAll(placeholder, () => secret), text);
  return { input: mapStrings(call.input, restore) };
}
