import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Preset } from "../features/types.ts";
import type { PiSession, SessionOptions } from "../pi-session.ts";

/** A later copy of the extension finds the earlier ones here. */
const COPIES_CHANNEL = "toolsense:copies.v2";

export interface ExtensionOptions extends Pick<SessionOptions, "openTracing"> {
  /** A session that the caller shares with other adapters, and closes. */
  shared?: PiSession;
  preset?: Preset | undefined;
}

/** What the copy that does the work offers the others. */
export interface Leader {
  session(ctx: ExtensionContext): Promise<PiSession>;
  ready(ctx: ExtensionContext): Promise<PiSession>;
  refreshStatus(ctx: ExtensionContext): Promise<void>;
}

/** The copies that were loaded together. One does the work of all, so that there is one gate and one log. */
export interface Copies {
  options: ExtensionOptions[];
  /** The API of the copy that was loaded first, which has the flag and the commands. */
  first: ExtensionAPI;
  /**
   * The first copy to be called in a session leads it. Being loaded first is not enough: a resource loader that is
   * reloaded leaves copies behind that are never called.
   */
  leaderOf(ctx: ExtensionContext, candidate: Leader): Leader;
}

interface Offer {
  options: ExtensionOptions;
  joined?: Copies;
}

export function joinCopies(pi: ExtensionAPI, own: ExtensionOptions): Copies {
  const asking: Offer = { options: own };
  pi.events.emit(COPIES_CHANNEL, asking);
  if (asking.joined) return asking.joined;

  const leaders = new WeakMap<object, Leader>();
  let isComplete = false;
  const copies: Copies = {
    options: [own],
    first: pi,
    leaderOf({ sessionManager }, candidate) {
      isComplete = true;
      const leader = leaders.get(sessionManager) ?? candidate;
      leaders.set(sessionManager, leader);
      return leader;
    },
  };
  pi.events.on(COPIES_CHANNEL, (data) => {
    const offer = data as Offer;
    const { shared } = offer.options;
    // Two applications' sessions cannot be one: each has its own rules to enforce.
    const clashes = shared && copies.options.some((copy) => (copy.shared ?? shared) !== shared);
    if (isComplete || offer.joined || clashes) return;
    copies.options.push(offer.options);
    offer.joined = copies;
  });
  return copies;
}

/** The API with hooks that run only in the sessions that `own` leads. */
export function whileLeading(pi: ExtensionAPI, copies: Copies, own: Leader): ExtensionAPI {
  type Handler = (event: unknown, ctx: ExtensionContext) => unknown;
  const register = pi.on as (name: string, handler: Handler) => unknown;
  const on = (name: string, handler: Handler): unknown =>
    register(name, (event, ctx) => (copies.leaderOf(ctx, own) === own ? handler(event, ctx) : undefined));
  return Object.create(pi, { on: { value: on } });
}
