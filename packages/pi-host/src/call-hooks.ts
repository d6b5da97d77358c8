import type { Admission, Approve, ResultContext, ToolCall, ToolResult } from "@toolsense/pipeline";
import { textOf } from "@toolsense/pipeline";
import { isRecord } from "@toolsense/support/values";
import type { PiSession } from "./pi-session.ts";
import { pinInput, watchCommand } from "./pin-input.ts";
import { fullOutputFileOf, piFields } from "./results.ts";

interface OpenCall {
  session: PiSession;
  call: ToolCall;
  admission: Admission;
  startedAt: number;
  streamed?: string | undefined;
}

/** Pi's `shellPath` setting can make the bash tool run PowerShell. */
export const isPowerShell = (shellPath: string | undefined): boolean =>
  /(?:pwsh|powershell)(?:\.exe)?$/i.test(shellPath ?? "");

/** Takes each call through the pipeline, from an extension's hooks or the agent's own. */
export class CallHooks {
  readonly #open = new Map<string, OpenCall>();

  /** Changes the input in place, as Pi's hooks must. Gives the block, if there is one. */
  async called(
    session: PiSession,
    call: ToolCall & { input: Record<string, unknown> },
    { approve, bashIsPowerShell }: { approve?: Approve | undefined; bashIsPowerShell: boolean },
  ): Promise<{ block: true; reason: string } | undefined> {
    const { pipeline } = session;
    const { input } = call;
    const command = call.tool === "bash" || call.tool === "powershell" ? input.command : undefined;
    if (typeof command === "string" && bashIsPowerShell) call.shell = { command, dialect: "powershell" };
    const admission = await pipeline.before(call, { approve: session.options.approve ?? approve, layer: this });
    this.#open.set(call.id, { session, call, admission, startedAt: Date.now() });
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
    const entry = this.#open.get(id);
    if (!entry || !isRecord(partialResult)) return;
    entry.streamed = Array.isArray(partialResult.content) ? textOf(partialResult.content) : undefined;
    const masked = entry.session.pipeline.mask(entry.call, partialResult);
    if (masked !== partialResult) Object.assign(partialResult, masked);
  }

  /** Gives all the fields of the result that takes this one's place, or nothing if it stays. */
  async returned(
    id: string,
    result: ToolResult,
    originalOf?: (call: Pick<OpenCall, "streamed" | "startedAt">) => ResultContext["originalText"],
  ): Promise<ToolResult | undefined> {
    const entry = this.#open.get(id);
    if (!entry || entry.admission.blocked) return undefined;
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
    const admission = this.#open.get(id)?.admission;
    this.#open.delete(id);
    if (!isRecord(result)) return;
    // A block carries only its reason, so the envelope is added here, before the result is stored.
    if (admission?.blocked) result.details = admission.blocked.details;
    else await admission?.stopped({ content: result.content as ToolResult["content"], isError: true });
  }
}
