import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Approve, Notice, Pipeline } from "@toolsense/pipeline";
import { receiptMarks } from "@toolsense/pipeline/receipt";
import { oneLine } from "@toolsense/support/text";
import { pagesOf } from "./pages.ts";

const ONCE = "Allow once";
const ALWAYS = "Always allow this form";
const NO = "No";

/** Print and JSON modes show no notifications, and their standard output is not ours. */
export function show(ctx: ExtensionContext, { level, message }: Notice): void {
  if (ctx.hasUI) ctx.ui.notify(message.replaceAll("`toolsense undo", "`/toolsense undo"), level);
  else process.stderr.write(`${message}\n`);
}

interface Choice {
  text: string;
  /** Stands below each page of a text that needs several. */
  summary: string;
  choices: string[];
  signal?: AbortSignal;
}

/** Asks in Pi's dialog. A text that does not fit the terminal comes in pages, and Enter turns them. */
export async function choose(
  ctx: ExtensionContext,
  { text, summary, choices, signal }: Choice,
): Promise<string | undefined> {
  const pages = ctx.mode === "tui" ? pagesOf(text, process.stdout) : [text];
  if (pages.length === 1) return ctx.ui.select(text, choices, { signal });
  for (let page = 0; ; page = (page + 1) % pages.length) {
    const turn = page + 1 < pages.length ? "Show the next page" : "Show the first page again";
    const choice = await ctx.ui.select(
      `${pages[page]}\n\nPage ${page + 1} of ${pages.length}: ${summary}`,
      [turn, ...choices],
      { signal },
    );
    if (choice !== turn) return choice;
  }
}

export function askThrough(ctx: ExtensionContext): Approve | undefined {
  if (!ctx.hasUI) return undefined;
  return async ({ prompt, reason, destructive, grants, signal }) => {
    const allowing = grants.length > 0 ? [ONCE, ALWAYS] : [ONCE];
    // Enter takes the first choice.
    const choices = destructive ? [NO, ...allowing] : [...allowing, NO];
    const choice = await choose(ctx, { text: prompt, summary: oneLine(reason, 100), choices, signal });
    return choice === ALWAYS ? "always" : choice === ONCE;
  };
}

/** Nothing at all while there is nothing to say. */
export function statusLine(pipeline: Pipeline): string | undefined {
  const { tally, gate, scan } = pipeline;
  const parts = [
    ...receiptMarks(pipeline.receipt()),
    tally.flagged > tally.redacted && `${tally.flagged - tally.redacted} flagged`,
    tally.blocked > 0 && `${tally.blocked} blocked`,
    tally.redacted > 0 && `${tally.redacted} redacted`,
    tally.altered > 0 && `${tally.altered} altered`,
    gate.mode !== "destructive" && `gate ${gate.mode}`,
    scan.revealed && "secrets revealed",
  ].filter(Boolean);
  return parts.length > 0 ? `toolsense: ${parts.join(" · ")}` : undefined;
}
