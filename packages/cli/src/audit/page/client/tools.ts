import { duration, number } from "../../history/format.ts";
import { countNames, groupBy, latenciesOf } from "../../history/totals.ts";
import { h, link, section } from "./dom.ts";
import { type Call, hasFailed, isFlagged, type Report } from "./model.ts";
import { pager } from "./pager.ts";

const TOOLS_A_PAGE = 6;

/** How many calls have each of these names, such as the gate's decisions. */
function note(title: string, kind: string, names: (string | undefined)[]): HTMLElement | false {
  const counts = Object.entries(countNames(names.flatMap((name) => name || [])));
  const links = counts.flatMap(([name, count], index) => [
    index === 0 ? " " : ", ",
    link({ show: `${kind}:${name}` }, {}, `${number(count)} ${name}`),
  ]);
  return links.length > 0 && h("p", { class: "note" }, h("b", {}, title), ...links);
}

function row([tool, calls]: [string, Call[]]): HTMLElement {
  const counts = { all: calls, failed: calls.filter(hasFailed), flagged: calls.filter(isFlagged) };
  const cells = Object.entries(counts).map(([show, { length }]) =>
    length > 0 ? link({ tool, show }, { "aria-label": `${tool}, ${show}: ${length}` }, number(length)) : "0",
  );
  const latency = latenciesOf(calls);
  const all = [...cells, duration(latency?.p50), duration(latency?.p95)];
  return h("tr", {}, h("th", { scope: "row" }, tool), ...all.map((cell) => h("td", {}, cell)));
}

export function tools({ calls }: Report): HTMLElement {
  const busiest = [...groupBy(calls, ({ tool }) => tool)].sort((a, b) => b[1].length - a[1].length);
  const body = h("tbody");
  const show = (page: number): void => body.replaceChildren(...pages.turnTo(page, busiest).map(row));
  const pages = pager("tools", TOOLS_A_PAGE, show);
  show(0);
  const head = ["Tool", "Calls", "Failed", "Flagged", "p50", "p95"].map((text) => h("th", { scope: "col" }, text));
  return section(
    "tools",
    "Tools",
    pages.element,
    h("div", { class: "panel" }, h("table", {}, h("thead", {}, h("tr", {}, ...head)), body)),
    note(
      "Gate",
      "gate",
      calls.map(({ decision }) => decision),
    ),
    note(
      "Not sent as returned",
      "seen",
      calls.map(({ detail }) => detail?.seen),
    ),
  );
}
