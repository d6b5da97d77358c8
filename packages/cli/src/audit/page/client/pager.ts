import { number } from "../../history/format.ts";
import { button, h } from "./dom.ts";

export interface Pager {
  element: HTMLElement;
  /** The items of a page, from 0. A page past the end is the last. */
  turnTo<Item>(page: number, items: readonly Item[]): Item[];
}

/** Shows a long list a page at a time, so that its length costs nothing. */
export function pager(name: string, size: number, onTurn: (page: number) => void): Pager {
  let [current, last] = [0, 0];
  const status = h("span", { role: "status" });
  const previous = button({ "aria-label": `Previous ${name}` }, () => current > 0 && onTurn(current - 1), "←");
  const following = button({ "aria-label": `Next ${name}` }, () => current < last && onTurn(current + 1), "→");
  return {
    element: h("div", { class: "pager" }, status, previous, following),
    turnTo(page, items) {
      last = Math.max(0, Math.ceil(items.length / size) - 1);
      current = Math.max(0, Math.min(last, Math.floor(page) || 0));
      const [start, end] = [current * size, Math.min(items.length, (current + 1) * size)];
      status.textContent = items.length > 0 ? `${number(start + 1)}–${number(end)} of ${number(items.length)}` : "None";
      // A disabled button would drop the keyboard's focus.
      previous.ariaDisabled = String(current === 0);
      following.ariaDisabled = String(current === last);
      previous.hidden = following.hidden = last === 0;
      return items.slice(start, end);
    },
  };
}
