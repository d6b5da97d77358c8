import { duration } from "../../history/format.ts";
import { GROUPS } from "../../history/groups.ts";
import { detailOf } from "./detail.ts";
import { button, h, section } from "./dom.ts";
import { type Call, type Choose, capitalised, isFlagged, moment, shortId } from "./model.ts";
import { pager } from "./pager.ts";

const CALLS_A_PAGE = 25;
const COLUMNS = ["Call", "Finding", "Time", "Took"];

function searchText({ tool, command, status, session, file, detail }: Call): string {
  const said = detail?.findings.map(({ code, message, evidence = "" }) => `${code} ${message} ${evidence}`) ?? [];
  return [tool, command, status, session, file, detail?.gate, ...said].join(" ").toLowerCase();
}

function isShown(call: Call, show: string): boolean {
  if (show === "all") return true;
  if (show === "failed") return call.status !== "success" && call.status !== "partial";
  return show === "flagged" ? isFlagged(call) : call.groups.some(({ id }) => id === show);
}

function row(call: Call): HTMLElement {
  let opened: HTMLElement | undefined;
  const toggle = h(
    "button",
    { type: "button", "aria-expanded": "false" },
    h("b", {}, call.tool),
    " ",
    h("code", {}, call.command),
  );
  const tags = call.groups.map(({ family, label }) => h("span", { class: `dot ${family}` }, capitalised(label[0])));
  const plain = call.detail?.findings[0]?.code ?? (call.status === "success" ? "" : call.status);
  const element = h(
    "tr",
    { class: "call" },
    h("td", {}, toggle),
    h("td", {}, ...(tags.length > 0 ? tags : [h("span", { class: "muted" }, plain)])),
    h("td", { class: "muted" }, moment(call.time)),
    h("td", { class: "muted" }, duration(call.latencyMs)),
  );
  element.addEventListener("click", () => {
    opened?.remove();
    opened = opened ? undefined : h("tr", { class: "detail" }, h("td", { colspan: COLUMNS.length }, detailOf(call)));
    if (opened) element.after(opened);
    toggle.ariaExpanded = String(opened !== undefined);
  });
  return element;
}

function select(label: string, options: [value: string, text: string][]): HTMLSelectElement {
  const element = h("select", { "aria-label": label });
  for (const [value, text] of options) element.add(new Option(text, value));
  return element;
}

/** The table of calls, the newest first. `choose` sets its filters and brings it into view. */
export function callTable(calls: Call[]): { element: HTMLElement; choose: Choose } {
  const newest = calls.toReversed();
  const texts: string[] = [];
  const present = new Set(calls.flatMap(({ groups }) => groups));
  const names = [...new Set(calls.map(({ tool }) => tool))].sort();
  const search = h("input", {
    type: "search",
    placeholder: "Search commands and evidence",
    "aria-label": "Search calls",
    "aria-keyshortcuts": "/",
  });
  const show = select("Which calls", [
    ["flagged", "Flagged calls"],
    ["failed", "Failed calls"],
    ["all", "All calls"],
    ...GROUPS.filter((group) => present.has(group)).map(({ id, label }): [string, string] => [
      id,
      capitalised(label[1]),
    ]),
  ]);
  const tool = select("Tool", [["", "All tools"], ...names.map((name): [string, string] => [name, name])]);
  let session: string | undefined;
  const chip = button({ class: "chip" }, () => {
    session = undefined;
    update();
    search.focus();
  });

  const body = h("tbody");
  const widen = button({}, () => choose({ show: "all" }, search.value), "Look in all calls");
  const empty = h("tr", {}, h("td", { class: "empty", colspan: COLUMNS.length }, "No call matches. ", widen));
  const pages = pager<Call>("calls", CALLS_A_PAGE, (shown) =>
    body.replaceChildren(...(shown.length > 0 ? shown.map(row) : [empty])),
  );

  function update(): void {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const [wanted, toolName] = [show.value, tool.value];
    const matches = (call: Call, index: number): boolean => {
      if (!isShown(call, wanted) || (toolName && call.tool !== toolName)) return false;
      if (session !== undefined && call.session !== session) return false;
      if (words.length === 0) return true;
      const text = texts[index] ?? searchText(call);
      texts[index] = text;
      return words.every((word) => text.includes(word));
    };
    chip.hidden = session === undefined;
    chip.textContent = `Session ${shortId(session ?? "")} ×`;
    chip.ariaLabel = `Session ${session}: remove this filter`;
    widen.hidden = wanted === "all" && !toolName && session === undefined;
    pages.show(newest.filter(matches));
  }

  function choose(choice: Parameters<Choose>[0], words = ""): void {
    [show.value, tool.value, session, search.value] = [
      choice.show ?? "flagged",
      choice.tool ?? "",
      choice.session,
      words,
    ];
    update();
    element.querySelector("h2")?.focus({ preventScroll: true });
    element.scrollIntoView();
  }

  const head = h("thead", {}, h("tr", {}, ...COLUMNS.map((text) => h("th", { scope: "col" }, text))));
  const filters = h("div", { class: "controls filters" }, search, show, tool, chip);
  const element = section(
    "calls",
    "Calls",
    pages.element,
    filters,
    h("div", { class: "panel" }, h("table", {}, head, body)),
  );
  filters.addEventListener("input", update);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
  });
  if (present.size === 0) show.value = "all";
  update();
  return { element, choose };
}
