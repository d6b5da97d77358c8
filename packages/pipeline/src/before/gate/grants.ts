import { realPath } from "@toolsense/support/paths";
import { mcpSpelling } from "@toolsense/support/tool-names";
import { JsonStore } from "../../config/json-store.ts";

/** A grant for `mcp__my-db__link` also holds for Pi's spelling of that tool. */
export const spellingsOf = (form: string): string[] => [form, form.replace(/(?<=^tool: )\S+/, mcpSpelling)];

/** The forms that the user has allowed "always", for one project. */
export class Grants {
  readonly #cwd: string;
  readonly #store: JsonStore | undefined;
  #unsaved: string[] = [];

  /** Without `agentDir` they last as long as this object. */
  constructor(cwd: string, agentDir: string | undefined, onProblem: (message: string) => void) {
    this.#cwd = cwd;
    this.#store = agentDir === undefined ? undefined : new JsonStore(agentDir, "grants.json", onProblem);
  }

  /** Read anew each time, so that a grant revoked in another session is gone here too. */
  list(): string[] {
    const stored = this.#store?.get(realPath(this.#cwd, "."));
    return [
      ...new Set([
        ...(Array.isArray(stored) ? stored.filter((form) => typeof form === "string") : []),
        ...this.#unsaved,
      ]),
    ];
  }

  /** Throws if they cannot be stored; they then hold for this session. */
  add(forms: readonly string[]): void {
    this.#unsaved.push(...forms);
    this.#save(this.list());
  }

  revoke(forms: readonly string[]): void {
    this.#unsaved = this.#unsaved.filter((form) => !forms.includes(form));
    this.#save(this.list().filter((form) => !forms.includes(form)));
  }

  #save(forms: string[]): void {
    if (!this.#store) return;
    this.#store.set(realPath(this.#cwd, "."), forms.length > 0 ? forms : undefined);
    this.#unsaved = [];
  }
}
