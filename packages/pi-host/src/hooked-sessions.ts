import type { PiSession } from "./pi-session.ts";

/** Global, because an installed extension is a separate copy of this code. */
const KEY = Symbol.for("toolsense.hooked-sessions.v2");

/** The sessions that `setupHooks` has set up, by Pi's session manager, which an extension sees too. */
export function hookedSessions(): WeakMap<object, PiSession> {
  const holder = globalThis as { [KEY]?: WeakMap<object, PiSession> };
  holder[KEY] ??= new WeakMap();
  return holder[KEY];
}
