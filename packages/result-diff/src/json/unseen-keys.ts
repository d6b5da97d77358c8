import { attempt } from "@toolsense/support/values";
import type { Range } from "../verdict.ts";
import type { JsonDocument } from "./document.ts";
import { Listing } from "./listing.ts";

/** Keys are looked for by this much of their end. */
const KEY_REACH = 128;

/** Whatever stands before a colon as a key might: in any quotes, or bare. The text need not parse. */
function namesBeforeColons(text: string): Set<string> {
  const names = new Set<string>();
  let previous = 0;
  for (let colon = text.indexOf(":"); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    const before = text.slice(Math.max(0, colon - 2 * KEY_REACH), colon).trimEnd();
    const quote = before.at(-1);
    if (quote === '"' || quote === "'") {
      let open = before.lastIndexOf(quote, before.length - 2);
      const escaped = before.at(-2) === "\\";
      while (!escaped && open > 0 && before[open - 1] === "\\") open = before.lastIndexOf(quote, open - 1);
      names.add(unescaped(before.slice(open + 1, escaped ? -2 : -1)).slice(-KEY_REACH));
    } else {
      let start = colon;
      while (start > previous && !/[\s,{]/.test(text.charAt(start - 1))) start--;
      names.add(text.slice(start, colon).slice(-KEY_REACH));
    }
    previous = colon + 1;
  }
  return names;
}

const unescaped = (name: string): string =>
  name.includes("\\") ? (attempt(() => JSON.parse(`"${name}"`)) ?? name) : name;

/**
 * The paths that a seen text which is not JSON appears to lack, outermost first: each key whose name it does not have,
 * and, outside arrays, each key that lies in a `cut` range. A name that recurs in an array is given once.
 */
export function unseenKeys(original: JsonDocument, seen: string, cut: readonly Range[]): Listing<string> {
  const names = namesBeforeColons(seen);
  const reported = new Set<string>();
  const depths = new Int32Array(original.size);
  const inArray = new Uint8Array(original.size);
  const gone = new Uint8Array(original.size);
  const found: number[] = [];
  let range = 0;
  for (let node = 1; node < original.size; node++) {
    const parent = original.parent(node);
    const key = original.key(node);
    depths[node] = (depths[parent] as number) + 1;
    inArray[node] = key === undefined ? 1 : (inArray[parent] as number);
    if (key === undefined) continue;

    const [start] = original.memberRange(node);
    while ((cut[range]?.[1] ?? Infinity) <= start) range++;
    const [from, to] = cut[range] ?? [Infinity, 0];
    gone[node] = from <= start + 1 && start + key.length < to ? 1 : 0;
    const unseen = !names.has(key.slice(-KEY_REACH));
    if (inArray[node] ? unseen && !reported.has(key) : unseen || (gone[node] && !gone[parent])) {
      found.push(node);
      if (inArray[node]) reported.add(key);
    }
  }
  const listing = new Listing<string>();
  for (const node of found.sort((a, b) => (depths[a] as number) - (depths[b] as number))) {
    listing.add(() => original.path(node));
  }
  return listing;
}
