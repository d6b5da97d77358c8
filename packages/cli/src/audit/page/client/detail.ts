import type { Cut } from "@toolsense/harnesses/cut";
import { duration, gist, number } from "../../history/format.ts";
import type { PageFinding } from "../data.ts";
import { h, link } from "./dom.ts";
import { type Call, capitalised, plural, type Report } from "./model.ts";

const [CALLS_BEFORE, CALLS_AFTER] = [2, 3];
const MAX_SUMMARY_CHARS = 300;

/** A call in one line. Many start with the same `cd` or the project's path, so those are left out too. */
export function summaryOf({ tool, command, session: { project } }: Call): (Node | string)[] {
  const inProject = project !== "" && command.startsWith(`${project}/`) ? command.slice(project.length + 1) : command;
  const text = gist(inProject).replace(/^cd (?:"[^"]*"|\S+)(?: &&|;|\n)\s*(?=\S)/, "");
  return [h("b", {}, tool), " ", h("code", {}, gist(text).slice(0, MAX_SUMMARY_CHARS))];
}

export function tagsOf({ groups, detail, status }: Call): HTMLElement[] {
  const tags = groups.map(({ family, label }) => h("span", { class: `dot ${family}` }, capitalised(label[0])));
  const plain = detail?.findings[0]?.code ?? (status === "success" ? "" : status);
  return tags.length > 0 ? tags : [h("span", { class: "muted" }, plain)];
}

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

const quoted = (said: string | undefined): HTMLElement[] => (said ? [h("blockquote", {}, said)] : []);

/** The calls before and after one, with what the agent said between them and, if that is nothing, what it said later. */
function neighbours(call: Call): HTMLElement {
  const { session } = call;
  const thread = session.calls.filter(({ file }) => file === call.file);
  const at = thread.indexOf(call);
  const end = at + 1 + CALLS_AFTER;
  const next = thread.findIndex(({ detail }, index) => index >= at && detail?.said);
  const lines = thread.slice(Math.max(0, at - CALLS_BEFORE), end).map((each) => {
    const view = { show: "all", session: session.id, call: `${each.id}` };
    const line = link(view, { "aria-current": each === call ? "true" : undefined }, ...summaryOf(each));
    return h("li", {}, h("div", {}, line, ...tagsOf(each).slice(0, 1)), ...quoted(each.detail?.said));
  });
  const gap = h("small", {}, `After ${plural(next + 1 - end, "more call")}:`);
  return h("ol", { class: "around" }, ...lines, next >= end && h("li", {}, gap, ...quoted(thread[next]?.detail?.said)));
}

export function detailOf({ narrowedBy }: Report, call: Call): HTMLElement {
  const { command, detail, file, line, session, status, latencyMs } = call;
  const inSession = link({ show: "all", session: session.id, call: `${call.id}` }, {}, session.name);
  const facts = [session.project, session.host, session.id].filter(Boolean).join(" · ");
  const item = (term: string, ...values: (Node | string | undefined)[]): HTMLElement[] =>
    values.some(Boolean) ? [h("dt", {}, term), h("dd", {}, ...values)] : [];
  const block = (text: string | undefined): HTMLElement | undefined => (text ? h("pre", {}, text) : undefined);
  return h(
    "dl",
    {},
    ...item(call.tool === "answer" ? "Answer" : "Command", block(command)),
    ...item("Findings", ...(detail?.findings.map(findingBlock) ?? [])),
    ...item("The model got", detail?.cut && cutBar(detail.cut)),
    ...item(detail?.live ? "Reminder" : "Reminder it lacked", block(detail?.reminder)),
    ...item("Afterwards", detail?.afterwards),
    ...item("Gate", detail?.gate),
    ...item("Status", latencyMs === null ? status : `${status}, after ${duration(latencyMs)}`),
    // Calls that a filter left out may have come between those that are here.
    ...(narrowedBy ? item("Then it said", ...quoted(detail?.said)) : item("Before and after", neighbours(call))),
    ...item("Session", h("div", {}, inSession, h("small", {}, facts))),
    ...item("Source", h("code", { class: "source" }, `${file}:${line}`)),
  );
}
