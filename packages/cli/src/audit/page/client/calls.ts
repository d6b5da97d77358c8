import { duration } from "../../history/format.ts";
import { detailOf, summaryOf, tagsOf } from "./detail.ts";
import { h, link, section } from "./dom.ts";
import { filters } from "./filters.ts";
import { type Call, moment, type Report } from "./model.ts";
import { pager } from "./pager.ts";
import { currentView, go, matcherOf, type Render } from "./view.ts";

const CALLS_A_PAGE = 25;
const COLUMNS = ["Call", "Finding", "Time", "Took"];

function rowsOf(report: Report, call: Call, open: boolean, page: number): HTMLElement[] {
  const toggle = h("button", { type: "button", id: `call-${call.id}`, "aria-expanded": `${open}` }, ...summaryOf(call));
  const row = h(
    "tr",
    { class: "call" },
    h("td", {}, toggle),
    h("td", {}, ...tagsOf(call)),
    h("td", { class: "muted" }, moment(call.time)),
    h("td", { class: "muted" }, duration(call.latencyMs)),
  );
  row.addEventListener("click", () => {
    const view = { ...currentView(), page: page > 0 ? `${page + 1}` : "", call: open ? "" : `${call.id}` };
    go(view, "control", { replace: true });
    document.getElementById(toggle.id)?.focus();
  });
  if (!open) return [row];
  return [row, h("tr", { class: "detail" }, h("td", { colspan: COLUMNS.length }, detailOf(report, call)))];
}

/** The table of calls: the newest first, but those of one session in their order. */
export function callTable(report: Report): { element: HTMLElement; show: Render } {
  const usual = report.groups.length > 0 ? "flagged" : "all";
  const controls = filters(report);
  const body = h("tbody");
  const pages = pager("calls", CALLS_A_PAGE, (page) =>
    go({ ...currentView(), page: `${page + 1}`, call: "" }, "control"),
  );
  const head = h("thead", {}, h("tr", {}, ...COLUMNS.map((text) => h("th", { scope: "col" }, text))));
  const table = h("div", { class: "panel" }, h("table", {}, head, body));
  const element = section("calls", "Calls", pages.element, controls.element, table);

  const show: Render = (given, cause) => {
    const view = { ...given, show: given.show ?? usual };
    const matching = report.calls.filter(matcherOf(view));
    if (!view.session) matching.reverse();
    const opened = matching.findIndex(({ id }) => `${id}` === view.call);
    const page = opened >= 0 ? Math.floor(opened / CALLS_A_PAGE) : Number(view.page) - 1;
    const rows = pages.turnTo(page, matching).flatMap((call) => rowsOf(report, call, call === matching[opened], page));
    const isWidest = Object.entries(view).every(([key, value]) => key === "q" || value === "all");
    const widen = !isWidest && link({ show: "all", q: view.q }, {}, "Look in all calls");
    const empty = h("tr", {}, h("td", { class: "empty", colspan: COLUMNS.length }, "No call matches. ", widen));
    body.replaceChildren(...(rows.length > 0 ? rows : [empty]));
    controls.show(view);
    if (cause !== "link") return;
    const row = document.getElementById(`call-${view.call}`);
    (row ?? element.querySelector("h2"))?.focus({ preventScroll: true });
    (row && opened % CALLS_A_PAGE > 3 ? row : element).scrollIntoView();
  };
  return { element, show };
}
