import { mayHoldSecret } from "@toolsense/result-scan";
import { stringsIn } from "@toolsense/support/values";
import { isFileWriter } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";
import { keep, type SessionMemory } from "../../session/memory.ts";
import type { Secrets } from "./secrets.ts";

const MAX_REMEMBERED = 200;
/** `cat shop/.env` does not show that the model knows the password `shop`. */
const HARD_TO_GUESS = /^(?=.*\d)(?=.*[a-z]).{12}/i;

/** Values that the model wrote itself, such as a test's password. Hiding them from it would only stop its work. */
export class OwnValues {
  readonly #secrets: Secrets;
  readonly #memory: SessionMemory;
  readonly #idOf: (value: string) => string;

  constructor(secrets: Secrets, memory: SessionMemory, hash: (text: string) => Buffer) {
    this.#secrets = secrets;
    this.#memory = memory;
    this.#idOf = (value) => `_${hash(`own ${value}`).toString("base64url", 0, 9)}`;
  }

  /** Takes a call as the model made it, before any placeholder is restored. */
  async note({ input }: ToolCall): Promise<void> {
    for (const text of stringsIn(input).filter(mayHoldSecret)) {
      const [found, hidden] = [await this.#secrets.redactor.secretsIn(text), this.#secrets.known()];
      this.#remember([...found].flatMap(([placeholder, value]) => (hidden.has(placeholder) ? [] : [value])));
    }
  }

  /** Says whether a secret in this call's result is the model's own. A file tool's arguments may hold restored ones. */
  testFor(call: ToolCall): (value: string) => boolean {
    let known: { own: Record<string, true>; typed: string[] } | undefined;
    return (value) => {
      known ??= {
        own: this.#memory.read().ownValues,
        typed: isFileWriter(call) || call.parentId !== undefined ? [] : stringsIn(call.input),
      };
      if (known.own[this.#idOf(value)] === true) return true;
      const isTyped = HARD_TO_GUESS.test(value) && known.typed.some((text) => text.includes(value));
      if (isTyped) this.#remember([value]);
      return isTyped;
    };
  }

  #remember(values: string[]): void {
    const ids = values.slice(-MAX_REMEMBERED).map(this.#idOf);
    if (ids.length === 0) return;
    this.#memory.update(({ ownValues }) => {
      for (const id of ids) keep(ownValues, id, true, MAX_REMEMBERED);
    });
  }
}
