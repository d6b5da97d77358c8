import type { Admission, Approve, ResultContext, ToolCall, ToolResult } from "@toolsense/pipeline";
import { textOf } from "@toolsense/pipeline";
import { dialectOf } from "@toolsense/shell-parse";
import { isRecord } from "@toolsense/support/values";
import type { PiSession } from "./pi-session.ts";
import { pinInput, watchCommand } from "./pin-input.ts";
import { fullOutputFileOf, piFields } from "./results.ts";
import { ShellEnv } from "./shell-env.ts";

interface OpenCall {
  session: PiSession;
  call: ToolCall;
  admission: Admission;
  shellEnv: ShellEnv;
  startedAt: number;
  streamed?: string | undefined;
}

/** A call from its start to its end. Providers send empty and repeated ids, so several can have one id. */
interface Slot {
  id: string;
  /** Absent while the call has not reached us. It never does if Pi rejects it, or an earlier hook blocks it. */
  open?: OpenCall;
  returned?: boolean;
}

/** Takes each call through the pipeline, from an extension's hooks or the agent's own. */
export class CallHooks {
  readonly #slots = new Set<Slot>();

  started(id: string): Slot {
    const slot = { id };
    this.#slots.add(slot);
    return slot;
  }

  /** Changes the input in place, as Pi's hooks must. Gives the block, if there is one. */
  async called(
    session: PiSession,
    call: ToolCall & { input: Record<string, unknown> },
    { approve, shellPath = "bash" }: { approve?: Approve | undefined; shellPath: string | undefined },
  ): Promise<{ block: true; reason: string } | undefined> {
    const { pipeline } = session;
    const { input } = call;
    const command = call.tool === "bash" || call.tool === "powershell" ? input.command : undefined;
    // Pi's `shellPath` setting can make the bash tool run another shell.
    if (typeof command === "string" && dialectOf(shellPath) === "powershell")
      call.shell = { command, dialect: "powershell" };
    const slot = this.#named(call.id).findLast(({ open }) => !open) ?? this.started(call.id);
    const shellEnv = new ShellEnv();
    const admission = await pipeline.before(call, {
      approve: session.options.approve ?? approve,
      layer: this,
      recorder: /(?:ba|z)sh[^/]*$/.test(shellPath) ? shellEnv.recorderFor(pipeline) : undefined,
    });
    slot.open = { session, call, admission, shellEnv, startedAt: Date.now() };
    if (admission.blocked) return { block: true, reason: textOf(admission.blocked.content) };

    if (admission.input !== input && JSON.stringify(admission.input) !== JSON.stringify(input))
      Object.assign(input, admission.input);
    if (admission.approved) pinInput(input);
    else if (typeof command === "string") {
      watchCommand(input, (next) =>
        pipeline.mayBecome(call, {
          ...call,
          input: { ...input, command: next },
          shell: call.shell && { ...call.shell, command: next },
        }),
      );
    }
    return undefined;
  }

  /** Masks a streamed update in place. */
  updated(id: string, partialResult: unknown): void {
    if (!isRecord(partialResult)) return;
    const running = this.#named(id).flatMap(({ open }) => open ?? []);
    for (const entry of running) {
      const { content } = partialResult;
      if (running.length === 1) entry.shellEnv.release();
      entry.streamed = running.length === 1 && Array.isArray(content) ? textOf(content) : undefined;
      const masked: unknown = entry.session.pipeline.mask(entry.call, partialResult);
      if (masked !== partialResult) Object.assign(partialResult, masked);
    }
  }

  /** Gives all the fields of the result that takes this one's place, or nothing if it stays. */
  async returned(
    { id, input }: { id: string; input: unknown },
    result: ToolResult,
    originalOf?: (call: Pick<OpenCall, "streamed" | "startedAt">) => ResultContext["originalText"],
  ): Promise<ToolResult | undefined> {
    const waiting = this.#named(id).filter(({ open, returned }) => open && !returned);
    const slot = waiting.find(({ open }) => open?.call.input === input) ?? waiting[0];
    const entry = slot?.open;
    if (!entry || entry.admission.blocked) return undefined;
    slot.returned = true;
    const outcome = await entry.admission.finish(result, {
      fullOutputFile: fullOutputFileOf(result),
      originalText: entry.session.pipeline.seen.active ? originalOf?.(entry) : undefined,
    });
    entry.session.endRun ||= outcome.endRun === true;
    // Pi reads `details: undefined` as "keep", and content without structured data as "drop that data".
    return outcome.awareness && piFields(outcome);
  }

  /** Pi gives every call an end, also one that a later hook has blocked and that has no result of its own. */
  async ended(id: string, result: unknown): Promise<void> {
    // A call that does not run ends before the next one starts.
    const slot = this.#named(id).find(({ returned }) => returned) ?? this.#named(id).at(-1);
    const admission = slot?.open?.admission;
    if (slot) this.#slots.delete(slot);
    slot?.open?.shellEnv.release();
    if (!isRecord(result)) return;
    // A block carries only its reason, so the envelope is added here, before the result is stored.
    if (admission?.blocked) result.details = admission.blocked.details;
    else await admission?.stopped({ content: result.content as ToolResult["content"], isError: true });
  }

  #named(id: string): Slot[] {
    return [...this.#slots].filter((slot) => slot.id === id);
  }
}
