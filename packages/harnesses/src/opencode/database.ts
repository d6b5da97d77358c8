// OpenCode keeps all sessions in one SQLite file. They are given in the shape that `opencode export` prints.
import type { DatabaseSync } from "node:sqlite";
import { type Fields, parseFields, textOr } from "../fields.ts";

function open(file: string): DatabaseSync {
  // Node 22 calls the module experimental, which is no news for the user.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const sqlite = process.getBuiltinModule("node:sqlite");
  process.emitWarning = emitWarning;
  if (!sqlite) throw new Error("it takes Node 22.13 or later; or audit what `opencode export` prints");
  return new sqlite.DatabaseSync(file, { readOnly: true });
}

const SESSIONS = "select id, directory, title, parent_id as parentID from session";

/** The id and the first entry of each session, oldest first. */
export function sessionsIn(file: string): { id: string; header: Fields }[] {
  const database = open(file);
  try {
    const rows = database.prepare(`${SESSIONS} order by time_created`).all();
    return rows.map((info) => ({ id: textOr(info.id, ""), header: { info } }));
  } finally {
    database.close();
  }
}

/** The session's first entry, then one for each message. */
export function* sessionEntries(file: string, id: string): Generator<Fields> {
  const database = open(file);
  const whole = ({ id, data }: Fields): Fields => ({ ...parseFields(textOr(data, "")), id });
  try {
    const info = database.prepare(`${SESSIONS} where id = ?`).get(id);
    if (!info) throw new Error("it has no such session");
    yield { info };
    const parts = database.prepare("select id, data from part where message_id = ? order by id");
    const messages = database.prepare("select id, data from message where session_id = ? order by time_created, id");
    for (const message of messages.all(id))
      yield { info: whole(message), parts: parts.all(message.id ?? "").map(whole) };
  } finally {
    database.close();
  }
}
