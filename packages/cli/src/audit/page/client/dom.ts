import { addressOf, go, type View } from "./view.ts";

type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | undefined>;

/** An element. Strings become text nodes: nothing in the page is ever parsed as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** A link to the table of calls, with this view. */
export function link(view: View, attributes: Attributes, ...children: Child[]): HTMLAnchorElement {
  const element = h("a", { href: addressOf(view), ...attributes }, ...children);
  element.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(view, "link");
  });
  return element;
}

export function select(label: string, options: [value: string, text: string][]): HTMLSelectElement {
  const element = h("select", { "aria-label": label });
  for (const [value, text] of options) element.add(new Option(text, value));
  return element;
}

/** Where an arrow key, Home or End moves in a row of `count` things. Any other key is left to the browser. */
export function moveTo(event: KeyboardEvent, current: number | undefined, count: number): number | undefined {
  const moves = { ArrowLeft: (current ?? count) - 1, ArrowRight: (current ?? -1) + 1, Home: 0, End: count - 1 };
  const wanted = event.altKey ? undefined : moves[event.key as keyof typeof moves];
  if (wanted === undefined) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, wanted));
}

export function section(id: string, title: string, aside: Child, ...children: Child[]): HTMLElement {
  const heading = h("h2", { id: `${id}-title`, tabindex: -1 }, title);
  return h("section", { id, "aria-labelledby": heading.id }, h("header", {}, heading, aside), ...children);
}
