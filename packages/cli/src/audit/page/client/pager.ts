import { number } from "../../history/format.ts";
import { button, h } from "./dom.ts";

/** Shows a long list a page at a time, so that its length costs nothing. */
export function pager<Item>(
  name: string,
  size: number,
  render: (items: Item[]) => void,
): { element: HTMLElement; show(items: Item[]): void } {
  let all: Item[] = [];
  let start = 0;
  const turnTo = (next: number): void => {
    if (next !== 0 && (next < 0 || next >= all.length)) return;
    start = next;
    const end = Math.min(all.length, start + size);
    render(all.slice(start, end));
    status.textContent = all.length > 0 ? `${number(start + 1)}–${number(end)} of ${number(all.length)}` : "None";
    // A disabled button would drop the keyboard's focus.
    previous.ariaDisabled = String(start === 0);
    following.ariaDisabled = String(end === all.length);
    previous.hidden = following.hidden = all.length <= size;
  };
  const status = h("span", { role: "status" });
  const previous = button({ "aria-label": `Previous ${name}` }, () => turnTo(start - size), "←");
  const following = button({ "aria-label": `Next ${name}` }, () => turnTo(start + size), "→");
  return {
    element: h("div", { class: "pager" }, status, previous, following),
    show(items) {
      all = items;
      turnTo(0);
    },
  };
}
