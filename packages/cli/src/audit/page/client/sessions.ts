import { duration, number } from "../../history/format.ts";
import { h, link, moveTo, section, select } from "./dom.ts";
import { folderName, hasFailed, isFlagged, moment, plural, type Report, type Session } from "./model.ts";
import { pager } from "./pager.ts";

const SESSIONS_A_PAGE = 6;
/** A longer session has several calls to a mark. */
const MAX_MARKS = 96;

/** A mark for each call, in order. Of several calls, the mark shows one that is flagged, else one that failed. */
function timeline({ id, calls }: Session): HTMLElement {
  const size = Math.ceil(calls.length / MAX_MARKS);
  const marks = Array.from({ length: Math.ceil(calls.length / size) }, (_, index) => {
    const some = calls.slice(index * size, (index + 1) * size);
    const [first, last] = [index * size + 1, index * size + some.length];
    const notable = some.find(isFlagged) ?? some.find(hasFailed);
    const call = notable ?? (first === last ? some[0] : undefined);
    const group = call?.groups[0];
    const which = first === last ? `Call ${first}` : `Calls ${first}–${last}`;
    const title = call ? `${which}, ${moment(call.time)}, ${call.tool}: ${group?.label[0] ?? call.status}` : which;
    const view = { show: "all", session: id, calls: `${first}-${last}`, call: call && `${call.id}` };
    const kind = group ? `mark ${group.family}` : notable && "failed";
    return link(view, { class: kind, title, "aria-label": title, tabindex: index === 0 ? 0 : -1 });
  });
  const name = "Timeline. The arrow keys move between calls.";
  const element = h("div", { class: "timeline", role: "toolbar", "aria-label": name }, ...marks);
  element.addEventListener("keydown", (event) => {
    const wanted = moveTo(event, marks.indexOf(event.target as HTMLAnchorElement), marks.length);
    if (wanted === undefined) return;
    for (const [index, mark] of marks.entries()) mark.tabIndex = index === wanted ? 0 : -1;
    marks[wanted]?.focus();
  });
  return element;
}

function row(session: Session, flagged: number): HTMLElement {
  const { id, name, host, project, calls } = session;
  const [start = null, end = null] = [calls[0]?.time, calls.at(-1)?.time];
  const length = start !== null && end !== null ? ` · ${duration(end - start)}` : "";
  const all = { session: id, show: "all" };
  const facts = [folderName(project), host, moment(start)].filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    h("div", { class: "name" }, link(all, { title: name }, h("b", {}, name)), h("small", { title: project }, facts)),
    timeline(session),
    h(
      "div",
      { class: "count" },
      flagged > 0
        ? link({ session: id, show: "flagged" }, {}, h("b", {}, `${number(flagged)} flagged`))
        : h("b", { class: "muted" }, "0 flagged"),
      h("small", {}, link(all, { tabindex: -1 }, plural(calls.length, "call")), length),
    ),
  );
}

export function sessions(report: Report): HTMLElement {
  const newest = report.sessions.map((session) => [session, session.calls.filter(isFlagged).length] as const).reverse();
  const orders = [newest.toSorted((a, b) => b[1] - a[1]), newest];
  const list = h("ul", { class: "panel" });
  const order = select("Order of sessions", [
    ["flagged", "Most flagged"],
    ["newest", "Newest"],
  ]);
  const show = (page: number): void =>
    list.replaceChildren(...pages.turnTo(page, orders[order.selectedIndex] ?? []).map((entry) => row(...entry)));
  const pages = pager("sessions", SESSIONS_A_PAGE, show);
  order.addEventListener("change", () => show(0));
  show(0);
  return section("sessions", "Sessions", h("div", { class: "controls" }, order, pages.element), list);
}
