import { duration, number } from "../../history/format.ts";
import type { Counts } from "../../history/totals.ts";
import type { PageData } from "../data.ts";
import { button, h, section } from "./dom.ts";
import type { Call, Choose } from "./model.ts";
import { pager } from "./pager.ts";

const TOOLS_A_PAGE = 6;

function note(title: string, counts: Counts): HTMLElement | false {
  const phrases = Object.entries(counts).map(([name, count]) => `${number(count)} ${name}`);
  return phrases.length > 0 && h("p", { class: "note" }, h("b", {}, title), ` ${phrases.join(", ")}`);
}

export function tools({ stats }: PageData, calls: Call[], choose: Choose): HTMLElement {
  const flagged = new Map<string, number>();
  for (const { tool, groups } of calls) if (groups.length > 0) flagged.set(tool, (flagged.get(tool) ?? 0) + 1);
  const body = h("tbody");
  const row = ({ tool, calls, statuses, latencyMs }: PageData["stats"]["byTool"][number]): HTMLElement => {
    const failed = calls - (statuses.success ?? 0) - (statuses.partial ?? 0);
    const counts = [calls, failed, flagged.get(tool) ?? 0].map(number);
    return h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        button({}, () => choose({ tool, show: "all" }), tool),
      ),
      ...[...counts, duration(latencyMs?.p50), duration(latencyMs?.p95)].map((text) => h("td", {}, text)),
    );
  };
  const pages = pager<Parameters<typeof row>[0]>("tools", TOOLS_A_PAGE, (shown) =>
    body.replaceChildren(...shown.map(row)),
  );
  pages.show(stats.byTool);
  const head = ["Tool", "Calls", "Failed", "Flagged", "p50", "p95"].map((text) => h("th", { scope: "col" }, text));
  return section(
    "tools",
    "Tools",
    pages.element,
    h("div", { class: "panel" }, h("table", {}, h("thead", {}, h("tr", {}, ...head)), body)),
    note("Gate", stats.gate.decisions),
    note("Not sent as returned", stats.seen),
  );
}
