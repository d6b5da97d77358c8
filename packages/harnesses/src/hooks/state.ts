import type { SessionStore } from "@toolsense/pipeline";
import { fieldsOf, textOr } from "../fields.ts";

/** What the hooks keep in a session's file, beside the pipeline's memory. */
export interface HookState {
  /** The folder in which the session began. */
  project: string;
  /** Whose hooks answer, where both the user's settings and the project's have them. */
  scope: string;
  /** Stands for the start or prompt that the hooks of `scope` have answered, until the other hooks have had it too. */
  began: string;
  /** Digests of the notices that the user has had. */
  told: string[];
  /** Digests of the calls that were refused for want of someone to ask, and of those that the user has since allowed. */
  refused: string[];
  allowed: string[];
}

const MAX_KEPT = 50;

const listOf = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === "string").slice(-MAX_KEPT) : [];

function stateIn(stored: unknown): HookState {
  const { project, scope, began, told, refused, allowed } = fieldsOf(stored);
  const lists = { told: listOf(told), refused: listOf(refused), allowed: listOf(allowed) };
  return { project: textOr(project, ""), scope: textOr(scope, ""), began: textOr(began, ""), ...lists };
}

/** The pipeline reports a store that fails. The hooks then go on as in a new session. */
export function readState(store: SessionStore): HookState {
  try {
    return stateIn(store.read().hooks);
  } catch {
    return stateIn(undefined);
  }
}

/** Gives what `change` returns, or undefined if the change was not stored. */
export function updateState<Value>(store: SessionStore, change: (state: HookState) => Value): Value | undefined {
  let value: Value | undefined;
  try {
    store.update((data) => {
      const state = stateIn(data.hooks);
      value = change(state);
      data.hooks = state;
    });
    return value;
  } catch {
    return undefined;
  }
}
