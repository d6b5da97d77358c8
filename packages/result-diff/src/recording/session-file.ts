import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { LineSplitter } from "@toolsense/support/lines";
import { SESSION_VERSION, SessionError, type SessionEvent } from "./events.ts";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_WRONLY } = fs.constants;

function assertPrivate(path: string, stats: fs.Stats, type: "folder" | "file"): void {
  const refuse = (why: string): never => {
    throw new SessionError(`Refusing to record tool results: ${path} ${why}`);
  };
  if (stats.isSymbolicLink()) refuse("is a symbolic link.");
  if (!(type === "folder" ? stats.isDirectory() : stats.isFile())) refuse(`is not a ${type}.`);
  // Windows has neither owner ids nor mode bits.
  if (!process.getuid) return;
  if (stats.uid !== process.getuid()) refuse("belongs to another user.");
  if (stats.mode & 0o077) {
    const mode = (stats.mode & 0o777).toString(8);
    refuse(`is open to other users (mode ${mode}). Run chmod ${type === "folder" ? 700 : 600} on it.`);
  }
}

/** An append-only file of events that only its owner can read. */
export class SessionFile {
  readonly path: string;
  private readonly directory: string;

  constructor(directory: string) {
    this.directory = resolve(directory);
    this.path = join(this.directory, `session-${randomUUID()}.jsonl`);
  }

  /** Creates the folder if need be, and throws unless it and the file are safe to write. */
  prepare(): void {
    if (!fs.lstatSync(this.directory, { throwIfNoEntry: false })) {
      fs.mkdirSync(dirname(this.directory), { recursive: true });
      // Undefined when another process got there first.
      if (fs.mkdirSync(this.directory, { recursive: true, mode: 0o700 }) !== undefined) {
        fs.writeFileSync(join(this.directory, ".gitignore"), "*\n", { flag: "wx", mode: 0o600 });
      }
    }
    assertPrivate(this.directory, fs.lstatSync(this.directory), "folder");
    const file = fs.lstatSync(this.path, { throwIfNoEntry: false });
    if (file) assertPrivate(this.path, file, "file");
  }

  append(event: SessionEvent): void {
    const line = `${JSON.stringify({ v: SESSION_VERSION, timestamp: new Date().toISOString(), ...event })}\n`;
    this.prepare();
    const descriptor = fs.openSync(this.path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW, 0o600);
    try {
      const { size } = fs.fstatSync(descriptor);
      try {
        fs.writeFileSync(descriptor, line);
      } catch (error) {
        // Half a line, as a full disk leaves, would spoil the next one too.
        fs.ftruncateSync(descriptor, size);
        throw error;
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** Decoded a line at a time, as the whole may be longer than a string can be. */
  *lines(): Generator<string> {
    if (!fs.existsSync(this.path)) return;
    const lines = new LineSplitter();
    for (const chunk of [fs.readFileSync(this.path), Buffer.alloc(0)]) {
      for (const line of lines.split(chunk)) yield line.toString().trimEnd();
    }
  }
}
