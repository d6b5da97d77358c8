import { duration, number } from "../../history/format.ts";
import { groupBy } from "../../history/totals.ts";
import { button, h, section } from "./dom.ts";
import { type Call, type Choose, isFlagged, moment, plural, shortId } from "./model.ts";
import { pager } from "./pager.ts";

const SESSIONS_A_PAGE = 6;
/** A longer session has several calls to a mark. */
const MAX_MARKS = 160;

interface Session {
  id: string;
  calls: Call[];
  flagged: number;
}

/** A mark for each call, in order. Of several calls, the mark shows one that is flagged, else one that failed. */
function timeline(calls: Call[]): HTMLElement {
  const size = Math.ceil(calls.length / MAX_MARKS);
  const marks = Array.from({ length: Math.ceil(calls.length / size) }, (_, index) => {
    const some = calls.slice(index * size, (index + 1) * size);
    const call = some.find(isFlagged) ?? some.find(({ status }) => status !== "success");
    const group = call?.groups[0];
    const title = call && `${moment(call.time)} ${call.tool}: ${group?.label[0] ?? call.status}`;
    return h("i", { class: group ? `mark ${group.family}` : call && "failed", title });
  });
  return h("span", { class: "timeline", "aria-hidden": "true" }, ...marks);
}

function row({ id, calls, flagged }: Session, choose: Choose): HTMLElement {
  const [start = null, end = null] = [calls[0]?.time, calls.at(-1)?.time];
  const length = start !== null && end !== null ? ` · ${duration(end - start)}` : "";
  const entry = button(
    { title: id },
    () => choose({ session: id, show: flagged > 0 ? "flagged" : "all" }),
    h("span", { class: "name" }, h("b", {}, moment(start)), h("small", {}, shortId(id))),
    timeline(calls),
    h(
      "span",
      { class: "count" },
      h("b", { class: flagged > 0 ? undefined : "muted" }, `${number(flagged)} flagged`),
      h("small", {}, plural(calls.length, "call") + length),
    ),
  );
  return h("li", {}, entry);
}

export function sessions(calls: Call[], choose: Choose): HTMLElement {
  const newest = [...groupBy(calls, ({ session }) => session)]
    .map(([id, own]): Session => ({ id, calls: own, flagged: own.filter(isFlagged).length }))
    .reverse();
  const list = h("ul", { class: "panel" });
  const pages = pager<Session>("sessions", SESSIONS_A_PAGE, (shown) =>
    list.replaceChildren(...shown.map((session) => row(session, choose))),
  );
  const order = h(
    "select",
    { "aria-label": "Order of sessions" },
    h("option", {}, "Most flagged"),
    h("option", {}, "Newest"),
  );
  const show = (): void =>
    pages.show(order.selectedIndex === 0 ? newest.toSorted((a, b) => b.flagged - a.flagged) : newest);
  order.addEventListener("change", show);
  show();
  return section("sessions", "Sessions", h("div", { class: "controls" }, order, pages.element), list);
}
