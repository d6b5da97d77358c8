import { dayRange, number } from "../../history/format.ts";
import { h, link } from "./dom.ts";
import { FAMILIES, inFamily, isFlagged, plural, type Report, ZONE } from "./model.ts";

function headline({ calls, filter, narrowedBy }: Report): HTMLElement {
  const flagged = calls.filter(isFlagged).length;
  // An answer is in the report only if it made a claim that has a finding.
  const answers = calls.filter(({ tool }) => tool === "answer").length;
  const kinds = [
    ...(answers === 0 || answers < calls.length
      ? [plural(calls.length - answers, filter ? "matching call" : "tool call")]
      : []),
    ...(answers > 0 ? [plural(answers, "answer")] : []),
  ];
  const all = link({ show: "all" }, {}, kinds.join(" and "));
  if (narrowedBy === "finding" || (filter && calls.length === 0)) return h("h1", {}, all);
  if (flagged === 0) return h("h1", {}, "Nothing to report in ", all);
  const rest = h("span", {}, " of ", all, ` ${flagged === 1 ? "needs" : "need"} a second look`);
  return h("h1", {}, link({ show: "flagged" }, {}, number(flagged)), rest);
}

export function masthead(report: Report): HTMLElement {
  const { source, filter, calls, sessions } = report;
  const times = calls.flatMap(({ time }) => time ?? []);
  const [from, to] = [times[0], times.at(-1)];
  const hosts = [...new Set(sessions.map(({ host }) => host))].filter(Boolean);
  const facts = [
    plural(sessions.length, "session") + (hosts.length > 0 ? ` of ${hosts.join(", ")}` : ""),
    from !== undefined && to !== undefined && `${dayRange(from, to)} (times in ${ZONE})`,
    source === "audit" ? "replayed from transcripts" : "from the log",
  ];
  return h(
    "header",
    { class: "masthead" },
    h("p", { class: "brand" }, h("b", {}, "toolsense"), ` ${source}`),
    headline(report),
    h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    filter !== "" &&
      h("p", { class: "filter" }, "Made with ", h("code", {}, filter), ". It says nothing of other calls or findings."),
  );
}

/** The headline counts. Each leads to its calls. */
export function cards({ calls, groups, narrowedBy }: Report): HTMLElement {
  const flagged = calls.filter(isFlagged);
  const elements = FAMILIES.flatMap(([family, title]) => {
    const total = flagged.filter((call) => inFamily(call, family)).length;
    if (total === 0 && (narrowedBy === "finding" || family === "routine")) return [];
    const lines = groups
      .filter((group) => group.family === family)
      .map((group) => {
        const count = flagged.filter((call) => call.groups.includes(group)).length;
        const label = h("span", {}, group.label[count === 1 ? 0 : 1]);
        return h("li", {}, link({ show: group.id }, {}, h("b", {}, number(count)), " ", label));
      });
    const name = `${title}: ${plural(total, "call")}`;
    const figure = total > 0 ? link({ show: `family:${family}` }, { "aria-label": name }, number(total)) : "0";
    return h(
      "section",
      { class: `card ${family}` },
      h("h2", { class: "dot" }, title),
      h("p", { class: total > 0 ? "figure" : "figure muted" }, figure),
      h("ul", {}, ...lines),
    );
  });
  const several = flagged.filter((call) => call.groups.length > 1).length;
  const note = `${plural(several, "call")} with several kinds of finding ${several === 1 ? "counts" : "count"} under each, and once in the headline.`;
  return h("div", {}, h("div", { class: "cards" }, ...elements), several > 0 && h("p", { class: "note muted" }, note));
}
