import type { Cut } from "@toolsense/harnesses/cut";
import { duration, number } from "../../history/format.ts";
import type { PageFinding } from "../data.ts";
import { h } from "./dom.ts";
import type { Call } from "./model.ts";

/** The whole output as a bar, with the parts that the model got filled in. */
function cutBar({ unit, total, kept }: Cut): HTMLElement {
  const percent = (amount: number): number => Math.max(0, Math.min(100, (100 * amount) / total || 0));
  const got = kept.reduce((sum, [start, end]) => sum + end - start, 0);
  const noun = unit === "lines" ? "Lines" : "Characters";
  const ranges = kept.map(([start, end]) => `${number(start + 1)}–${number(end)}`).join(" and ");
  const share = got > 0 && percent(got) < 1 ? "under 1" : Math.floor(percent(got));
  const caption = kept.length > 0 ? `${noun} ${ranges} of ${number(total)} (${share}%)` : "Nothing";
  const parts = kept.map(([start, end]) => h("i", { style: `left:${percent(start)}%;width:${percent(end - start)}%` }));
  return h("div", {}, caption, h("div", { class: "cut", "aria-hidden": "true" }, ...parts));
}

function findingBlock({ code, message, suggestion, evidence }: PageFinding): HTMLElement {
  return h(
    "div",
    { class: "finding" },
    h("p", {}, h("code", {}, code), " ", message),
    evidence !== undefined && h("pre", { "aria-label": "Evidence" }, evidence),
    suggestion !== undefined && h("p", { class: "muted" }, suggestion),
  );
}

export function detailOf({ command, detail, file, line, session, status, latencyMs }: Call): HTMLElement {
  const item = (term: string, ...values: (Node | string | undefined)[]): HTMLElement[] =>
    values.some(Boolean) ? [h("dt", {}, term), h("dd", {}, ...values)] : [];
  const block = (text: string | undefined): HTMLElement | undefined => (text ? h("pre", {}, text) : undefined);
  return h(
    "dl",
    {},
    ...item("Command", block(command)),
    ...item("Findings", ...(detail?.findings.map(findingBlock) ?? [])),
    ...item("The model got", detail?.cut && cutBar(detail.cut)),
    ...item(detail?.live ? "Reminder" : "Reminder it lacked", block(detail?.reminder)),
    ...item("Gate", detail?.gate),
    ...item("Status", latencyMs === null ? status : `${status}, after ${duration(latencyMs)}`),
    ...item("Session", session),
    ...item("Source", h("code", { class: "source" }, `${file}:${line}`)),
  );
}
