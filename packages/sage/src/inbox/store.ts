// The inbox on disk, with a folder for each session:
//
//   SESSION/GENERATION.lease     the highest generation owns the session
//   SESSION/ID.message           waits until the session has stored it
//   SESSION/acknowledged/ID.message
//
// Each file appears whole by one rename or link, so no lock is needed and a kill tears nothing.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";
import { statOf } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { codeOf, messageOf } from "@toolsense/support/values";
import { isId, type Labels, type Lease, type Message, parseLease, parseMessage, VERSION } from "./records.ts";

export const LEASE_MS = 15_000;
const MAX_WAITING = 1000;
const MAX_SESSIONS_READ = 1000;
const MAX_AGE_MS = 30 * 24 * 3600 * 1000;
const ACKNOWLEDGED = "acknowledged";

let lastSentAt = 0;

/** The names in a folder, which another process may just have removed. */
function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return [];
    throw error;
  }
}

const stemsIn = (folder: string, ending: string): string[] =>
  namesIn(folder).flatMap((name) => (name.endsWith(ending) ? name.slice(0, -ending.length) : []));

const changedAt = (file: string): number => statOf(file)?.mtimeMs ?? 0;

/** `linkSync` in place of `renameSync` fails if the file is there. */
function put(file: string, record: object, place = fs.renameSync): void {
  const draft = `${file}.${randomBytes(6).toString("hex")}.draft`;
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(draft, `${JSON.stringify({ v: VERSION, ...record })}\n`, { mode: 0o600 });
    place(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export class InboxStore {
  readonly #root: string;

  /** Throws unless the folder can be kept to this user. */
  constructor(root: string) {
    this.#root = root;
    fs.mkdirSync(root, { recursive: true, mode: 0o700 });
    const { uid } = fs.statSync(root);
    if (uid !== (process.getuid?.() ?? uid)) throw new Error(`${root} belongs to another user`);
    fs.chmodSync(root, 0o700);
  }

  /** Takes a session over, from any process that has it. Gives the new generation. */
  claim(sessionId: string, labels: Labels): number {
    for (;;) {
      const earlier = this.#generations(sessionId);
      const generation = Math.max(0, ...earlier) + 1;
      const lease = { sessionId, generation, expiresAt: Date.now() + LEASE_MS, ...labels };
      try {
        put(this.#leaseFile(sessionId, generation), lease, fs.linkSync);
      } catch (error) {
        if (codeOf(error) === "EEXIST") continue;
        throw error;
      }
      // The last one stays, since another process may be about to read it.
      for (const old of earlier) if (old < generation - 1) fs.rmSync(this.#leaseFile(sessionId, old), { force: true });
      return generation;
    }
  }

  renew(lease: Lease): void {
    put(this.#leaseFile(lease.sessionId, lease.generation), lease);
  }

  isFenced(sessionId: string, generation: number): boolean {
    return this.#generations(sessionId).some((other) => other > generation);
  }

  /** Undefined for a session that is not known. Throws if its lease cannot be read. */
  leaseOf(sessionId: string): Lease | undefined {
    const generation = Math.max(0, ...this.#generations(sessionId));
    return generation > 0 ? this.#read(this.#leaseFile(sessionId, generation), parseLease) : undefined;
  }

  /** The sessions that were active last. `incomplete` says that there are more, or some that cannot be read. */
  leases(): { leases: Lease[]; incomplete: boolean } {
    const sessions = this.#sessions().sort((one, other) => other.changedAt - one.changedAt);
    let incomplete = sessions.length > MAX_SESSIONS_READ;
    const leases = sessions.slice(0, MAX_SESSIONS_READ).flatMap(({ id }) => {
      try {
        return this.leaseOf(id) ?? [];
      } catch {
        incomplete = true;
        return [];
      }
    });
    return { leases, incomplete };
  }

  send(to: string, draft: Omit<Message, "id" | "sentAt">): Message {
    if (this.waiting(to).length >= MAX_WAITING)
      throw new Error(`Nothing was sent: ${MAX_WAITING} messages are already waiting for session ${to}.`);
    lastSentAt = Math.max(lastSentAt + 1, Date.now());
    const message = {
      id: `${lastSentAt.toString(36)}-${randomBytes(5).toString("hex")}`,
      sentAt: Date.now(),
      ...draft,
    };
    put(this.#messageFile(to, message.id), message);
    return message;
  }

  /** The ids of the messages that a session has not acknowledged, oldest first. */
  waiting(sessionId: string): string[] {
    return stemsIn(this.#folder(sessionId), ".message").sort();
  }

  /** A message to this session, acknowledged or not. Throws if it cannot be read. */
  message(sessionId: string, id: string): Message | undefined {
    const file = [this.#messageFile(sessionId, id), this.#messageFile(sessionId, id, ACKNOWLEDGED)].find(fs.existsSync);
    return file === undefined ? undefined : { ...this.#read(file, parseMessage), id };
  }

  acknowledge(sessionId: string, id: string): void {
    fs.mkdirSync(path.join(this.#folder(sessionId), ACKNOWLEDGED), { recursive: true, mode: 0o700 });
    try {
      fs.renameSync(this.#messageFile(sessionId, id), this.#messageFile(sessionId, id, ACKNOWLEDGED));
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
    }
  }

  isAcknowledged(sessionId: string, id: string): boolean {
    return fs.existsSync(this.#messageFile(sessionId, id, ACKNOWLEDGED));
  }

  /** Deletes sessions that were long idle and have no message waiting, and this session's old acknowledged messages. */
  removeOld(sessionId: string): void {
    const before = Date.now() - MAX_AGE_MS;
    const idle = this.#sessions().filter(({ id, changedAt }) => changedAt < before && this.waiting(id).length === 0);
    const folder = path.join(this.#folder(sessionId), ACKNOWLEDGED);
    const read = namesIn(folder).map((name) => path.join(folder, name));
    for (const old of [...idle.map(({ id }) => this.#folder(id)), ...read.filter((file) => changedAt(file) < before)])
      fs.rmSync(old, { force: true, recursive: true });
  }

  #sessions(): { id: string; changedAt: number }[] {
    return namesIn(this.#root)
      .filter(isId)
      .map((id) => ({ id, changedAt: changedAt(this.#folder(id)) }));
  }

  #generations(sessionId: string): number[] {
    return stemsIn(this.#folder(sessionId), ".lease").map(Number).filter(Number.isSafeInteger);
  }

  #read<Stored>(file: string, parse: (text: string) => Stored): Stored {
    try {
      return parse(fs.readFileSync(file, "utf8"));
    } catch (error) {
      // A syntax error quotes the file, which nothing has scanned.
      const cause = error instanceof SyntaxError ? "it is not JSON" : messageOf(error);
      throw new Error(`${file} cannot be read: ${cause}`);
    }
  }

  #folder(sessionId: string): string {
    if (!isId(sessionId)) throw new Error(`"${oneLine(sessionId, 64)}" is not a session's id.`);
    return path.join(this.#root, sessionId);
  }

  #leaseFile(sessionId: string, generation: number): string {
    return path.join(this.#folder(sessionId), `${generation}.lease`);
  }

  #messageFile(sessionId: string, id: string, subfolder = ""): string {
    if (!isId(id)) throw new Error(`"${oneLine(id, 64)}" is not a message's id.`);
    return path.join(this.#folder(sessionId), subfolder, `${id}.message`);
  }
}
