// What the table of calls shows. It lives in the URL's fragment, so that a reload, Back and a link work.
import { day } from "../../history/format.ts";
import { type Call, hasFailed, inFamily, isFlagged } from "./model.ts";

export interface View {
  /** `flagged`, `failed`, `all`, a group, `family:NAME`, `gate:DECISION` or `seen:KIND`. */
  show?: string;
  tool?: string;
  host?: string;
  day?: string;
  session?: string;
  /** `FIRST-LAST`, by their numbers in the session. */
  calls?: string;
  /** `FROM/TO`, as ISO times. */
  time?: string;
  q?: string;
  page?: string;
  /** The call that is open. */
  call?: string;
}

export const currentView = (): View => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const addressOf = (view: View): string =>
  `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;

/** How a view was reached: a link leads to the table, while its own controls leave the focus where it is. */
type Cause = "link" | "control" | "history";

export type Render = (view: View, cause: Cause) => void;

let render: Render = () => {};

/** `replace` is for a change that is not worth a step of Back, such as one more letter in the search box. */
export function go(view: View, cause: Cause, { replace = false } = {}): void {
  const address = addressOf(view);
  history[replace || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  render(currentView(), cause);
}

export function onView(listener: Render): void {
  render = listener;
  addEventListener("popstate", () => render(currentView(), "history"));
}

function isShown(call: Call, show: string): boolean {
  const [kind, name = ""] = show.split(":");
  if (kind === "all") return true;
  if (kind === "flagged") return isFlagged(call);
  if (kind === "failed") return hasFailed(call);
  if (kind === "family") return inFamily(call, name);
  if (kind === "gate") return call.decision === name;
  return kind === "seen" ? call.detail?.seen === name : call.groups.some(({ id }) => id === show);
}

const texts = new WeakMap<Call, string>();

/** All that the page shows of a call itself. Its file and session are the same for many, and have their own filter. */
function searchText(call: Call): string {
  const { tool, command, status, groups, detail } = call;
  const found = detail?.findings.flatMap(({ code, message, evidence, suggestion }) => [
    code,
    message,
    evidence,
    suggestion,
  ]);
  const words = [tool, command, status, groups.map(({ label }) => label), found, detail?.gate, detail?.said];
  const text = texts.get(call) ?? words.flat(2).join(" ").toLowerCase();
  texts.set(call, text);
  return text;
}

export function matcherOf(view: View & { show: string }): (call: Call) => boolean {
  const words = view.q?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  const [first = 0, last = 0] = view.calls?.split("-").map(Number) ?? [];
  const [from = 0, to = 0] = view.time?.split("/").map(Date.parse) ?? [];
  return (call) =>
    isShown(call, view.show) &&
    (!view.tool || call.tool === view.tool) &&
    (!view.host || call.session.host === view.host) &&
    (!view.session || call.session.id === view.session) &&
    (!view.calls || (first <= call.nth && call.nth <= last)) &&
    (!view.time || (call.time !== null && from <= call.time && call.time < to)) &&
    (!view.day || (call.time !== null && day(call.time) === view.day)) &&
    words.every((word) => searchText(call).includes(word));
}
