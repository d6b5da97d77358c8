import { findPlaceholders, Redactor } from "@toolsense/result-scan";
import { decodeText } from "@toolsense/support/decode";
import { realPath, statOf } from "@toolsense/support/paths";
import { remember, stringsIn } from "@toolsense/support/values";
import { isFileWriter, isReader } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";
import type { Copies } from "../../copies/copies.ts";
import { keep, type Move, type SessionMemory, type ShownSecret } from "../../session/memory.ts";
import { bytesOf, filesNamed } from "./files.ts";

const MAX_REMEMBERED = 500;
/** More than this in one result are a table. They would push the others out, and their file can still take them back. */
const MAX_PER_RESULT = 200;
const MAX_FILES = 16;
const MAX_LINE_KEPT = 2000;
/** Where a host does not tell of prompts, a failed move is forgotten after this many calls. */
const MAX_CALLS_SINCE_MOVE = 30;

/** What `grep -r` and `git diff` call the file that a line is from. */
const FILE_LABEL = /^(?:(?:\+\+\+ b\/|==> )(\S.{0,299}?)(?: <==|\t)?$|([^\s:][^\n:]{0,299}):(?=.{0,2000}REDACTED_))/gm;

/** A file that holds a secret, or did. */
export interface Source {
  file: string;
  /** Its text at that time. */
  text: string;
  /** It holds the secret now. */
  present: boolean;
}

export interface Traced {
  value: string;
  /** None for what a command printed, and for a key that was shown altered, as with line numbers. */
  sources: Source[];
}

export interface SecretsOptions {
  cwd: string;
  memory: SessionMemory;
  allow: RegExp[];
  hash: (text: string) => Buffer;
  copies: Pick<Copies, "read" | "keepNow">;
}

/** Tools show a UTF-16 file either byte by byte or decoded. */
const textsOf = (bytes: Buffer | undefined): string[] =>
  bytes ? [...new Set([bytes.toString(), bytes.includes(0) ? decodeText(bytes) : bytes.toString()])] : [];

/** The secrets that a session has hidden. The memory has where each came from; the value is read again from there. */
export class Secrets {
  readonly redactor: Redactor;
  /** The session's own, and those of other layers that have judged a result for it. */
  readonly redactors: Set<Redactor>;
  /** The project, with its links resolved. */
  readonly cwd: string;
  readonly #memory: SessionMemory;
  readonly #copies: SecretsOptions["copies"];
  /** By placeholder, the lines that held it. This serves where the file is on another machine, or no copy is kept. */
  readonly #lastSeen = new Map<string, Source>();

  constructor({ cwd, memory, allow, hash, copies }: SecretsOptions) {
    this.#copies = copies;
    this.redactor = new Redactor({ allow, hash });
    this.redactors = new Set([this.redactor]);
    this.cwd = realPath(cwd, ".");
    this.#memory = memory;
  }

  /** By placeholder, what the memory has. An entry that is damaged is left out. */
  known(): Map<string, ShownSecret> {
    const isList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");
    const entries = Object.entries(this.#memory.read().secrets);
    return new Map(entries.filter(([, entry]) => isList(entry?.files) && isList(entry.marks)));
  }

  /** Learns what other processes have hidden. */
  recall(): void {
    for (const [placeholder, { marks }] of this.known()) this.redactor.recall(placeholder, marks);
  }

  /** Remembers the placeholders in a redacted result, and which of the files that it names hold their values. */
  noteShown(call: ToolCall, redacted: unknown): void {
    const shown = stringsIn(redacted).join("\n");
    const placeholders = findPlaceholders(shown).filter((each) => this.#valueOf(each) !== undefined);
    if (placeholders.length === 0 || placeholders.length > MAX_PER_RESULT) return;
    const named = filesNamed(call, this.cwd);
    const folders = [this.cwd, ...named.filter((file) => statOf(file)?.isDirectory())];
    const labels = new Set(Array.from(shown.matchAll(FILE_LABEL), ([, header, label]) => header ?? label ?? ""));
    const labelled = [...labels].flatMap((label) => folders.map((folder) => realPath(folder, label)));
    const files = [...new Set([...named, ...labelled])].filter((file) => statOf(file)?.isFile()).slice(0, MAX_FILES);
    const held = files.flatMap((file) => this.#onDisk(file));
    // A file tool's file that is not here is taken on trust.
    const [remote] = isReader(call) || isFileWriter(call) ? named.filter((file) => !statOf(file)) : [];
    if (remote) {
      const text = placeholders.reduce((all, each) => all.replaceAll(each, () => this.#valueOf(each) ?? ""), shown);
      held.push({ file: remote, text, present: false });
    }
    const traced = placeholders.map((each) => [each, this.#among(held, this.#valueOf(each) ?? "")] as const);
    this.note(new Map(traced));
  }

  /** Remembers where these secrets are, and that a call is taking them to a file. */
  note(traced: ReadonlyMap<string, Traced>, attempt?: Pick<Move, "to" | "failed">): void {
    if (traced.size === 0 || traced.size > MAX_PER_RESULT) return;
    for (const [placeholder, { value, sources }] of traced) {
      const [source] = sources;
      if (source) remember(this.#lastSeen, placeholder, linesAround(source, value), MAX_REMEMBERED);
    }
    const known = this.known();
    this.#memory.update(({ secrets, turn, calls }) => {
      for (const [placeholder, { sources }] of traced) {
        const earlier = known.get(placeholder);
        const isMove = attempt && !sources.some(({ file, present }) => present && file === attempt.to);
        const reached = isMove && !attempt.failed ? [attempt.to] : [];
        const files = [...new Set([...sources.map(({ file }) => file), ...reached, ...(earlier?.files ?? [])])];
        const marks = earlier?.marks.length ? earlier.marks : this.redactor.fingerprints(placeholder);
        const move = isMove ? { ...attempt, turn, call: calls } : earlier?.move;
        keep(secrets, placeholder, { files: files.slice(0, MAX_FILES), marks, ...(move && { move }) }, MAX_REMEMBERED);
      }
    });
  }

  /** Takes a call that was blocked or that failed, for whatever reason. */
  noteFailure(call: ToolCall): void {
    const moving = [...this.known()].filter(([, { move }]) => move && !move.failed);
    const files = moving.length > 0 && isFileWriter(call) ? filesNamed(call, this.cwd) : [];
    for (const [placeholder, { move, ...rest }] of moving)
      if (move && files.includes(move.to))
        this.#memory.update(({ secrets }) => (secrets[placeholder] = { ...rest, move: { ...move, failed: true } }));
  }

  /** Once the user has spoken again, they may want the secret gone. */
  failedLately({ failed, turn, call }: Move): boolean {
    const now = this.#memory.read();
    return failed && turn === now.turn && (turn > 0 || now.calls - call <= MAX_CALLS_SINCE_MOVE);
  }

  keepCopies(files: readonly string[]): void {
    for (const file of new Set(files)) this.#copies.keepNow(file);
  }

  /** A file's text, or what was seen of one that is not here. */
  textOf(file: string): string {
    const seen = [...this.#lastSeen.values()].filter((source) => source.file === file).map(({ text }) => text);
    return textsOf(bytesOf(file)).at(-1) ?? seen.join("\n");
  }

  /** Finds the values of placeholders, in `targets` and in the files that they came from. Those not found are left out. */
  async trace(placeholders: readonly string[], targets: readonly string[]): Promise<Map<string, Traced>> {
    const known = this.known();
    const origins = placeholders.flatMap((each) => known.get(each)?.files ?? []);
    const files = [...new Set([...targets, ...origins])];
    const traced = new Map<string, Traced>();
    const held = files.flatMap((file) => this.#onDisk(file));
    const values = new Map<string, string>();
    const isPlaced = (placeholder: string): boolean => (traced.get(placeholder)?.sources.length ?? 0) > 0;
    const search = async (sources: Source[]): Promise<void> => {
      const valueFor = (each: string): string | undefined => this.#valueOf(each) ?? values.get(each);
      for (const { text } of sources)
        if (!placeholders.every(valueFor))
          for (const found of await this.redactor.secretsIn(text)) values.set(...found);
      for (const each of placeholders.filter((placeholder) => !isPlaced(placeholder))) {
        const [value, earlier] = [valueFor(each), this.#lastSeen.get(each)];
        if (value !== undefined) traced.set(each, this.#among(earlier ? [...sources, earlier] : sources, value));
      }
    };
    await search(held);
    for (const file of files) {
      if (placeholders.every(isPlaced)) break;
      const texts = this.#copies.read(file).flatMap(textsOf);
      await search(texts.map((text) => ({ file, text, present: false })));
    }
    return traced;
  }

  /** UTF-16 that was shown byte by byte is written back as the text that it is. */
  #among(held: readonly Source[], shown: string): Traced {
    const value = shown.replaceAll("\0", "");
    return { value, sources: held.filter(({ text }) => text.includes(value)) };
  }

  #onDisk(file: string): Source[] {
    return textsOf(bytesOf(file)).map((text) => ({ file, text, present: true }));
  }

  #valueOf(placeholder: string): string | undefined {
    return [...this.redactors].map((redactor) => redactor.lookup(placeholder)).find(Boolean)?.value;
  }
}

/** A copy, because a slice would keep the whole file alive. */
function linesAround({ file, text }: Source, value: string): Source {
  const at = text.indexOf(value);
  const start = Math.max(text.lastIndexOf("\n", at) + 1, at - MAX_LINE_KEPT);
  return { file, text: structuredClone(text.slice(start, at + value.length + 2)), present: false };
}
