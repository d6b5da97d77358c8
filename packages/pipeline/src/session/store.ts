/** What a session knows, as JSON. Its fields are toolsense's own: a store keeps them as they are. */
export type SessionData = Record<string, unknown>;

/** Where a session's memory is kept. Either method may throw, and the session then goes on from what it last read. */
export interface SessionStore {
  /** The latest data: `{}` for a new session. */
  read(): SessionData;
  /** Lets `change` alter the latest data in place, and keeps the result. It may be called again with newer data. */
  update(change: (data: SessionData) => void): void;
}

/** Keeps a session's memory for as long as this process runs. */
export function memoryStore(data: SessionData = {}): SessionStore {
  return { read: () => data, update: (change) => change(data) };
}
