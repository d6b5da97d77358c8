import { digest } from "@toolsense/support/text";
import { toJson } from "@toolsense/support/values";
import type { Question } from "../../call/types.ts";
import { keep, type SessionMemory } from "../../session/memory.ts";

const MAX_REFUSALS = 20;
const WITHOUT_TURNS_MS = 60_000;

/**
 * A no stands until the user's next prompt. Where the host tells of no prompts, the user may have changed their mind
 * meanwhile, so they are asked twice, and then the no stands for a minute.
 */
export function refusalOf(
  memory: SessionMemory,
  { tool, input, command, parts }: Question,
): { stands: boolean; note(): void } {
  const key = digest(toJson([tool, command === undefined ? input : parts.map(({ text }) => text)]));
  const { refusals, turn } = memory.read();
  const earlier = refusals[key];
  const times = earlier?.turn === turn && (turn > 0 || Date.now() - earlier.at < WITHOUT_TURNS_MS) ? earlier.times : 0;
  return {
    stands: times >= (turn > 0 ? 1 : 2),
    note: (): void =>
      memory.update((all) => keep(all.refusals, key, { turn, at: Date.now(), times: times + 1 }, MAX_REFUSALS)),
  };
}
