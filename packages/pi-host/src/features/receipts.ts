import path from "node:path";
import type { Skill } from "@earendil-works/pi-coding-agent";
import { type Pipeline, pathsOf, type RecordWriter } from "@toolsense/pipeline";
import { realPath } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { stringsIn } from "@toolsense/support/values";
import type { AssistantMessage } from "../pi-events.ts";
import { SkillText } from "./skill-text.ts";
import type { FeatureOptions, SkillReceipt, SkillRecord } from "./types.ts";

const RECEIPTS_FILE = ".awareness/skills.jsonl";

type Call = Extract<AssistantMessage["content"][number], { type: "toolCall" }>;

/** One version of a skill, and the lines of it that the model has had. */
interface Progress {
  skill: Skill;
  text: SkillText;
  had: boolean[];
}

/** A part of a skill that is in the conversation, and goes out with the next request. */
interface Delivery {
  progress: Progress;
  via: "command" | "read";
  start: number;
  count: number;
  stored: string;
}

function noteOn({ skill }: Progress, had: boolean[]): string {
  const first = had.indexOf(false);
  const next = had.indexOf(true, first);
  const lines = `lines ${first + 1}-${next === -1 ? had.length : next} of ${had.length}`;
  return `[toolsense] The skill "${oneLine(skill.name, 64)}" is not loaded: ${lines} of its file have not reached you. To use it, read on with offset=${first + 1}.`;
}

/** Follows which skills reach the model whole. Pi does the discovering and the loading. */
export class Receipts {
  skills: readonly Skill[] = [];
  readonly #pipeline: Pipeline;
  readonly #promptId: () => string | undefined;
  readonly #onReceipt: FeatureOptions["onReceipt"];
  readonly #file: RecordWriter;
  readonly #progress = new Map<string, Progress>();
  readonly #loaded = new Map<string, SkillReceipt>();
  #calls: Call[] = [];
  #due: Delivery[] = [];

  constructor(pipeline: Pipeline, promptId: () => string | undefined, onReceipt: FeatureOptions["onReceipt"]) {
    this.#pipeline = pipeline;
    this.#promptId = promptId;
    this.#onReceipt = onReceipt;
    this.#file = pipeline.openRecordFile(RECEIPTS_FILE);
  }

  receiptOf(name: string): SkillReceipt | undefined {
    return this.#loaded.get(name);
  }

  async prompted(prompt: string): Promise<void> {
    for (const skill of this.skills) {
      const isNamed = prompt.includes(`<skill name="${skill.name}" location="${skill.filePath}">`);
      const progress = isNamed ? await this.#progressOf(skill) : undefined;
      if (progress?.text.hasBodyIn([prompt]))
        this.#due.push({ progress, via: "command", start: 0, count: progress.had.length, stored: prompt });
    }
  }

  /** Takes a turn's results as they were stored. Gives a note on each skill that was read in part. */
  async stored(results: readonly { id: string; text: string }[]): Promise<string | undefined> {
    const read = new Set<Progress>();
    for (const call of this.#calls.splice(0)) {
      const stored = results.find(({ id }) => id === call.id)?.text ?? "";
      const isRead = call.name === "read";
      const start = isRead ? Math.max(0, Math.floor(Number(call.arguments.offset) || 1) - 1) : 0;
      for (const skill of this.#skillsNamedBy(call)) {
        const progress = await this.#progressOf(skill);
        if (!progress?.had.includes(false)) continue;
        const count = progress.text.runIn([stored], start);
        // Of another tool's output nothing is known but that it holds the whole file.
        if (!isRead && count < progress.had.length) continue;
        this.#due.push({ progress, via: "read", start, count, stored });
        read.add(progress);
      }
    }
    return this.#notes(read, (progress) => {
      const had = [...progress.had];
      for (const due of this.#due) if (due.progress === progress) had.fill(true, due.start, due.start + due.count);
      return had;
    });
  }

  /** The model has answered, so what the request held has reached it. Gives a note on what was cut on the way. */
  async answered(message: AssistantMessage, payload: unknown): Promise<string | undefined> {
    if (message.stopReason === "error" || message.stopReason === "aborted") return undefined;
    this.#calls = message.content.filter((block) => block.type === "toolCall");
    const due = this.#due.splice(0);
    const sent = due.length > 0 && payload !== undefined ? stringsIn(payload) : undefined;
    const cut = new Set<Progress>();
    for (const { progress, via, start, count, stored } of due) {
      const { text, had, skill } = progress;
      const texts = sent ?? [stored];
      const arrived = via === "command" ? (text.hasBodyIn(texts) ? count : 0) : text.runIn(texts, start);
      had.fill(true, start, start + Math.min(count, arrived));
      if (arrived < count) cut.add(progress);
      if (had.includes(false) || this.#loaded.get(skill.name)?.sha256 === text.sha256) continue;
      const receipt = await this.#receipt(progress);
      this.#loaded.set(skill.name, receipt);
      this.#write({ ...this.#stamp(), type: "receipt", via, ...receipt });
    }
    return this.#notes(cut, ({ had }) => had);
  }

  markUsed(skills: SkillReceipt[]): SkillRecord {
    const record: SkillRecord = { ...this.#stamp(), type: "guided-use", skills };
    this.#write(record);
    return record;
  }

  close(): void {
    this.#file.close();
  }

  #notes(touched: Set<Progress>, hadOf: (progress: Progress) => boolean[]): string | undefined {
    const notes = [...touched].flatMap((progress) => {
      const had = hadOf(progress);
      return had.includes(false) ? [noteOn(progress, had)] : [];
    });
    return notes.join("\n") || undefined;
  }

  #skillsNamedBy({ name, arguments: input }: Call): Skill[] {
    const { cwd } = this.#pipeline.loaded;
    if (name === "read") {
      const file = realPath(cwd, pathsOf({ tool: "read", input })[0] ?? "");
      return this.skills.filter(({ filePath }) => realPath(cwd, filePath) === file);
    }
    const texts = stringsIn(input);
    return this.skills.filter(({ filePath }) => texts.some((text) => text.includes(path.basename(filePath))));
  }

  /** Nothing, for a file that has gone. */
  async #progressOf(skill: Skill): Promise<Progress | undefined> {
    const text = await SkillText.read(skill.filePath, (raw) => this.#pipeline.scan.clean(raw)).catch(() => undefined);
    if (text && this.#progress.get(skill.filePath)?.text.sha256 !== text.sha256)
      this.#progress.set(skill.filePath, { skill, text, had: text.lines.map(() => false) });
    return text && this.#progress.get(skill.filePath);
  }

  async #receipt({ skill, text }: Progress): Promise<SkillReceipt> {
    const { scan } = this.#pipeline;
    return { skill: await scan.clean(skill.name), source: await scan.clean(skill.filePath), sha256: text.sha256 };
  }

  #stamp() {
    return {
      v: 1,
      session: this.#pipeline.sessionId,
      timestamp: new Date().toISOString(),
      prompt_id: this.#promptId(),
    } as const;
  }

  #write(record: SkillRecord): void {
    this.#file.append(record);
    const fault = (error: unknown): void => this.#pipeline.fault("onReceipt", error);
    new Promise((resolve) => resolve(this.#onReceipt?.(record))).catch(fault);
  }
}
