import { dayRange, number } from "../../history/format.ts";
import { GROUPS } from "../../history/groups.ts";
import type { PageData } from "../data.ts";
import { button, h } from "./dom.ts";
import { type Call, type Choose, FAMILIES, inFamily, isFlagged, plural } from "./model.ts";

export function masthead({ source, filtered }: PageData, calls: Call[]): HTMLElement {
  const flagged = calls.filter(isFlagged).length;
  const times = calls.flatMap(({ time }) => time ?? []);
  const [from, to] = [times[0], times.at(-1)];
  const all = plural(calls.length, filtered ? "matching call" : "tool call");
  const facts = [
    plural(new Set(calls.map(({ session }) => session)).size, "session"),
    from !== undefined && to !== undefined && dayRange(from, to),
    source === "audit" ? "replayed from transcripts" : "from the log",
  ];
  return h(
    "header",
    { class: "masthead" },
    h("p", { class: "brand" }, h("b", {}, "toolsense"), ` ${source}`),
    flagged > 0
      ? h("h1", {}, number(flagged), h("span", {}, ` of ${all} ${flagged === 1 ? "needs" : "need"} a second look`))
      : h("h1", {}, `Nothing to report in ${all}`),
    h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
  );
}

/** The headline counts. Each line leads to its calls. */
export function cards(calls: Call[], choose: Choose): HTMLElement {
  const flagged = calls.filter(isFlagged);
  const elements = FAMILIES.map(([family, title]) => {
    const lines = GROUPS.filter((group) => group.family === family).flatMap((group) => {
      const count = flagged.filter(({ groups }) => groups.includes(group)).length;
      const label = [h("b", {}, number(count)), " ", h("span", {}, group.label[count === 1 ? 0 : 1])];
      if (count > 0)
        return h(
          "li",
          {},
          button({}, () => choose({ show: group.id }), ...label),
        );
      return group.id === "other" ? [] : h("li", {}, h("div", { class: "muted" }, ...label));
    });
    const total = flagged.filter((call) => inFamily(call, family)).length;
    return h(
      "section",
      { class: `card ${family}` },
      h("h2", { class: "dot" }, title),
      h("p", { class: total > 0 ? "figure" : "figure muted" }, number(total)),
      h("ul", {}, ...lines),
    );
  });
  return h("div", { class: "cards" }, ...elements);
}
