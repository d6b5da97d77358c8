import { createHash } from "node:crypto";
import { entryPath } from "@toolsense/support/paths";
import { JsonStore } from "./json-store.ts";

const digest = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Which project files the user has approved, each by its path and exact content. */
export class TrustStore {
  readonly #store: JsonStore;

  constructor(agentDir: string, onProblem: (message: string) => void = () => {}) {
    this.#store = new JsonStore(agentDir, "trust.json", onProblem);
  }

  has(file: string, text: string): boolean {
    const approved = this.#store.get(entryPath(".", file));
    return approved !== undefined && approved === digest(text);
  }

  /** `text` is what the user was shown, so that a file changed in the meantime is not approved. */
  add(file: string, text: string): void {
    this.#store.set(entryPath(".", file), digest(text));
  }

  remove(file: string): void {
    this.#store.set(entryPath(".", file), undefined);
  }
}
