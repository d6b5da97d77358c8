import { day } from "../../history/format.ts";
import { button, h, select } from "./dom.ts";
import { capitalised, FAMILIES, moment, type Report } from "./model.ts";
import { currentView, go, type View } from "./view.ts";

type Choice = [value: string, text: string];

const choices = (names: string[]): Choice[] => [...new Set(names)].filter(Boolean).map((name): Choice => [name, name]);

function showChoices({ groups }: Report): Choice[] {
  const byFamily = FAMILIES.flatMap(([family, title]) => {
    const own = groups.filter((group) => group.family === family);
    const lines = own.map(({ id, label }): Choice => [id, capitalised(label[1])]);
    return own.length > 0 ? [[`family:${family}`, `${title}: all`] as Choice, ...lines] : [];
  });
  return [["flagged", "Flagged calls"], ["failed", "Failed calls"], ["all", "All calls"], ...byFamily];
}

/** The parts of a view that have no menu: how each reads, and the view without it. */
function chipsOf({ sessions }: Report, view: View): [text: string, without: View][] {
  const session = sessions.find(({ id }) => id === view.session)?.name ?? view.session;
  const times = view.time?.split("/").map((time) => moment(Date.parse(time)));
  const chips: [string | undefined, View][] = [
    [session && `Session: ${session}`, { session: "", calls: "" }],
    [view.calls && `Calls ${view.calls.replace("-", "–")}`, { calls: "" }],
    [times?.join(" to "), { time: "" }],
  ];
  return chips.flatMap(([text, change]) => (text ? [[text, { ...view, ...change, page: "" }]] : []));
}

/** The search box, the menus and the chips above the table. */
export function filters(report: Report): { element: HTMLElement; show(view: View): void } {
  const { calls, sessions } = report;
  const days = choices(calls.map(({ time }) => (time === null ? "" : day(time)))).reverse();
  const hosts = choices(sessions.map(({ host }) => host));
  const menus = {
    show: select("Which calls", showChoices(report)),
    tool: select("Tool", [["", "All tools"], ...choices(calls.map(({ tool }) => tool)).sort()]),
    day: select("Day", [["", "All days"], ...days]),
    host: select("Host", [["", "All hosts"], ...hosts]),
  };
  menus.day.hidden = days.length < 2;
  menus.host.hidden = hosts.length < 2;
  const search = h("input", {
    type: "search",
    placeholder: "Search commands and findings",
    "aria-label": "Search calls",
    "aria-keyshortcuts": "/",
  });
  const chips = h("div", { class: "chips" });

  const change = (part: View, replace = false): void =>
    go({ ...currentView(), ...part, page: "", call: "" }, "control", { replace });
  search.addEventListener("input", () => change({ q: search.value }, Boolean(currentView().q)));
  for (const [key, menu] of Object.entries(menus)) menu.addEventListener("change", () => change({ [key]: menu.value }));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
  });

  function show(view: View): void {
    for (const [key, menu] of Object.entries(menus)) {
      const value = view[key as keyof typeof menus] ?? "";
      if (![...menu.options].some((option) => option.value === value))
        menu.add(new Option(capitalised(value.replace(":", ": ")), value));
      menu.value = value;
    }
    if (search.value !== (view.q ?? "")) search.value = view.q ?? "";
    const chip = ([text, without]: [string, View]): HTMLElement => {
      const remove = (): void => {
        go(without, "control");
        search.focus();
      };
      return button({ class: "chip", "aria-label": `${text}: remove this filter` }, remove, h("span", {}, text), "×");
    };
    chips.replaceChildren(...chipsOf(report, view).map(chip));
  }
  return { element: h("div", { class: "controls filters" }, search, ...Object.values(menus), chips), show };
}
