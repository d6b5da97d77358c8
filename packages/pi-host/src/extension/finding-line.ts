// Pi folds a long result to its last lines, which hides the reminder at its start from the person at the terminal.
import type { ExtensionAPI, Theme, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Finding } from "@toolsense/envelope-types";
import { needsReminder } from "@toolsense/quality-infer";
import { oneLine } from "@toolsense/support/text";
import { fields } from "@toolsense/support/values";

type Component = ReturnType<NonNullable<ToolDefinition["renderResult"]>>;

/** Pi's own footer tells of a cut, and a loss has a notice that also says how to undo it. */
const SHOWN_ELSEWHERE = new Set(["output-truncated", "work-lost"]);

/** Pi gives up on a line that is too wide, so any character past the Latin ones counts as two columns. */
function fitted(text: string, width: number): string {
  let shown = "";
  let left = width - 1;
  for (const char of text) {
    left -= char < "\u1100" ? 1 : 2;
    if (left < 0) return `${shown}…`;
    shown += char;
  }
  return shown;
}

/** The gravest finding of a result, as a line for a terminal of this width. */
export function findingLine(details: unknown, theme: Pick<Theme, "fg">): ((width: number) => string) | undefined {
  const found = fields(fields(details)._awareness).findings;
  const findings = (Array.isArray(found) ? (found as Finding[]) : []).filter(
    (finding) => !SHOWN_ELSEWHERE.has(finding.code) && (needsReminder(finding) || finding.code === "missing-command"),
  );
  const isRoutine = ({ code }: Finding): boolean => code === "secret-redacted";
  const main =
    findings.find(({ severity }) => severity === "error") ?? findings.find((each) => !isRoutine(each)) ?? findings[0];
  if (!main) return undefined;
  const text = `toolsense${findings.length > 1 ? ` (1 of ${findings.length})` : ""}: ${oneLine(main.message)}`;
  const colour = main.severity === "error" ? "error" : isRoutine(main) ? "muted" : "warning";
  return (width) => theme.fg(colour, fitted(text, width));
}

/** Draws a finding below its call's result. The model is sent nothing more. Older versions of Pi have no such hook. */
export function registerFindingLine(pi: ExtensionAPI): void {
  const inside = new WeakMap<Component, Component>();
  pi.registerToolRenderer?.((_, next) => {
    const renderers = next();
    const render = renderers?.renderResult;
    if (!render) return renderers;
    return {
      ...renderers,
      renderResult(result, options, theme, context) {
        const last = context.lastComponent;
        const own = render(result, options, theme, { ...context, lastComponent: last && (inside.get(last) ?? last) });
        const line = findingLine(result.details, theme);
        if (!line) return own;
        const both: Component = {
          render: (width) => [...own.render(width), line(width)],
          invalidate: () => own.invalidate(),
        };
        inside.set(both, own);
        return both;
      },
    };
  });
}
