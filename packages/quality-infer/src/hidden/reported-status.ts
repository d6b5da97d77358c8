import { isSettled } from "../observed/endings.ts";
import { answersWith } from "../shell/intent.ts";
import { type Actor, isRunner, type Scene, saysText } from "../shell/scene.ts";
import type { Evidence } from "./evidence.ts";

const STATUS = /\$\?|\$LASTEXITCODE|\$\{(?:\?|PIPESTATUS\[0\]|pipestatus\[1\])\}/;

/** An exit code that the line printed, as in `make; echo "exit=$?"`. */
export interface ReportedStatus extends Evidence {
  actor: Actor;
  code: number;
}

function printedCode(text: string, format: string): { line: string; code: number } | undefined {
  const [before = "", after = ""] = format.replaceAll("\\n", "").trim().split(STATUS);
  if (/[$`]/.test(before + after)) return undefined;
  const line = text
    .split("\n")
    .findLast(
      (l) =>
        l.startsWith(before) && l.endsWith(after) && /^\d{1,3}$/.test(l.slice(before.length, l.length - after.length)),
    );
  return line === undefined ? undefined : { line, code: Number.parseInt(line.slice(before.length), 10) };
}

/** What `echo` or `printf` prints, with its variables unexpanded. */
function template({ name, args }: Actor): string {
  if (saysText(name) && name !== "printf") return args.filter((arg) => !/^-[en]$/.test(arg)).join(" ");
  return name === "printf" && args.length === 2 ? (args[0] ?? "").replace(/%[ds]/, () => args[1] ?? "") : "";
}

/** Where the line last reads an exit code, and the text in which it prints it, at once or through a variable. */
function statusReader(actors: readonly Actor[]): { index: number; format: string } | undefined {
  const saved = (actor: Actor) => actor.command.assignments.find(({ value }) => STATUS.test(value.value));
  const index = actors.findLastIndex((actor) => STATUS.test(template(actor)) || saved(actor));
  const reader = actors[index];
  if (!reader) return undefined;
  const variable = saved(reader);
  if (!variable) return { index, format: template(reader) };
  const expand = (text: string): string =>
    text.replace(/\$\{?(\w+)\}?/g, (written, name) => (name === variable.name ? variable.value.value : written));
  const formats = actors.slice(index + 1).map((actor) => expand(template(actor)));
  const format = formats.find((text) => STATUS.test(text));
  return format === undefined ? undefined : { index, format };
}

/** The last exit code that the line printed of one of its commands. */
export function reportedStatus(scene: Scene): ReportedStatus | undefined {
  const { actors, run } = scene;
  const reader = STATUS.test(run.command) ? statusReader(actors) : undefined;
  const last = reader && actors[reader.index - 1];
  if (!reader || !last) return undefined;
  const { format } = reader;
  const actor = /pipestatus/i.test(format) ? actors.find((a) => a.command.pipeline === last.command.pipeline) : last;
  const printed = printedCode(scene.text, format);
  if (actor && isSettled(scene, actor)) return undefined;
  if (!actor || !printed || answersWith(actor, printed.code) || printed.code === 141) return undefined;
  return { ...printed, actor };
}

/** The notice of `timeout --verbose`, which stands for its exit code. */
export function reportedTimeout({ actors, text }: Scene): ReportedStatus | undefined {
  const actor = actors.find(({ hidden, helpers }) => hidden && helpers.some((name) => /^g?timeout$/.test(name)));
  const line = actor && /^g?timeout: sending signal \w+ to command .*/m.exec(text)?.[0];
  return actor && line ? { line, actor, code: 124 } : undefined;
}

/** The message of `|| echo …` after a build or a test run, which is printed only if that failed. */
export function announcedFailure(scene: Scene): Evidence | undefined {
  for (const actor of scene.actors.filter((other) => !isSettled(scene, other))) {
    if (!isRunner(actor) || actor.kind === "inline" || actor.kind === "unknown" || scene.recovered(actor)) continue;
    const fallback = scene.fallback(actor);
    if (fallback?.name !== "echo" || actor.args.some((arg) => /^(?:--?version|-[vV]|ls|list|why)$/.test(arg))) continue;
    const between = scene.actors.slice(scene.actors.indexOf(actor) + 1, scene.actors.indexOf(fallback));
    if (between.some((other) => other.name !== "echo")) continue;
    const [said = "", expanded] = fallback.args.join(" ").split("$");
    const matches = (line: string): boolean => (expanded === undefined ? line === said : line.startsWith(said));
    const line = /\w/.test(said) ? scene.text.split("\n").find(matches) : undefined;
    if (line !== undefined) return { line, actor };
  }
  return undefined;
}
