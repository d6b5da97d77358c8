import { findPlaceholders } from "@toolsense/result-scan";
import { stringsIn } from "@toolsense/support/values";
import { filesWritten } from "../../after/scan/files.ts";
import type { OwnValues } from "../../after/scan/own-values.ts";
import type { Secrets, Traced } from "../../after/scan/secrets.ts";
import { isFileWriter } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";
import { meantBy, suspectsIn } from "./damaged.ts";
import { fillIn } from "./fill.ts";
import { guardLastCopy, moveRule } from "./moves.ts";
import * as say from "./wording.ts";

export interface Restoring {
  secrets: Secrets;
  /** Absent when the call is not as the model made it. */
  own?: OwnValues | undefined;
  cwd: string;
  /** The user lets secrets pass. */
  revealed: boolean;
}

type Restored = { input: unknown } | { refusal: string };

/** A file that a call writes, with its text now. */
interface Target {
  file: string;
  text: string;
}

/**
 * Puts secrets back into a write or edit: of a file that they came from, or of one that they may move to. Any other use
 * of a placeholder would store or send it as if it were the value, and is refused.
 */
export async function restorePlaceholders(call: ToolCall, restoring: Restoring | undefined): Promise<Restored> {
  if (!restoring) return { input: call.input };
  const { secrets, cwd } = restoring;
  secrets.recall();
  if (call.delegates) return { input: call.input };
  const texts = stringsIn(call.input);
  const placeholders = [...new Set(texts.flatMap(findPlaceholders))];
  const suspects = [...new Set(texts.flatMap(suspectsIn))];
  let restored: Restored = { input: call.input };
  if (placeholders.length > 0 || suspects.length > 0) {
    const written = filesWritten(call, cwd);
    const isWriter = isFileWriter(call) && written.every((file) => findPlaceholders(file).length === 0);
    const targets = isWriter ? written.map((file) => ({ file, text: secrets.textOf(file) })) : [];
    const meant = await findDamaged(suspects, targets, secrets);
    const traced = await secrets.trace(meant ? [meant, ...placeholders] : placeholders, written);
    restored = meant
      ? { refusal: say.damaged(meant) }
      : await restore({ input: call.input, placeholders, traced, targets }, restoring);
    secrets.note(traced, written[0] ? { to: written[0], failed: "refusal" in restored } : undefined);
  }
  const refusal = "input" in restored ? await guardLastCopy(call, secrets, cwd) : undefined;
  return refusal ? { refusal } : restored;
}

/** The first placeholder that the call has copied wrongly. What a target holds already is no slip. */
async function findDamaged(suspects: string[], targets: Target[], secrets: Secrets): Promise<string | undefined> {
  const fresh = suspects.filter((suspect) => !targets.some(({ text }) => text.includes(suspect)));
  if (fresh.length === 0) return undefined;
  const inTarget = [...(await secrets.redactor.secretsIn(targets.map(({ text }) => text).join("\n"))).keys()];
  const shown = [...secrets.known().keys()];
  return fresh.map((suspect) => meantBy(suspect, shown, inTarget)).find(Boolean);
}

interface Use {
  input: unknown;
  placeholders: string[];
  traced: Map<string, Traced>;
  targets: Target[];
}

async function restore({ input, placeholders, traced, targets }: Use, restoring: Restoring): Promise<Restored> {
  const objectionTo = moveRule(restoring.cwd);
  const due = new Map<string, Traced>();
  for (const placeholder of placeholders) {
    const secret = traced.get(placeholder);
    const others = targets.filter(({ file }) => !secret?.sources.some((source) => source.file === file));
    // A placeholder that stands in the file as text stays text.
    if (others.length > 0 && others.length === targets.length && others.some(({ text }) => text.includes(placeholder)))
      continue;
    if (!secret) return { refusal: say.notFound(placeholder, restoring) };
    const isAltered = secret.sources.length === 0 && secret.value.includes("\n");
    if (targets.length === 0 || isAltered) return { refusal: say.misused(placeholder, secret, restoring) };
    for (const { file } of others) {
      const objection = await objectionTo(secret, file);
      if (objection)
        return { refusal: say.notMoved(placeholder, secret, { objection, file, among: targets.length }, restoring) };
    }
    due.set(placeholder, secret);
  }
  // A patch can name several files, and a secret must then fit in each.
  const filled = due.size > 0 ? targets.map((target) => fillIn(input, target, due)) : [];
  const misfit = filled.find((each) => "problem" in each);
  if (misfit) return { refusal: say.doesNotFit(misfit.placeholder, misfit.problem) };
  return filled.find((each) => "input" in each) ?? { input };
}
