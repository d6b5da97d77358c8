import type { RecordedCall } from "@toolsense/harnesses/transcripts";

export type Identity = Pick<RecordedCall, "key" | "shared" | "session">;

export type CopySpotter = (call: Identity) => boolean;

const ANY_SESSION = "";

/**
 * Knows a call that was met before, in a fork, a resumed session or another copy of the file. One that starts `midway`
 * has missed the first files, so it leaves open whether a fork's call is the first of its kind.
 */
export function copySpotter({ midway = false } = {}): CopySpotter {
  const met = new Map<string, string>();
  return ({ key, shared, session }) => {
    const earlier = met.get(key);
    if (earlier !== undefined && (shared || earlier === ANY_SESSION || earlier === session)) return true;
    met.set(key, shared && !midway ? ANY_SESSION : session);
    return false;
  };
}
