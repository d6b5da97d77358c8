import type { Finding } from "@toolsense/envelope-types";
import { fields, isCount, isRecord } from "@toolsense/support/values";
import { cite, quote } from "../quote.ts";

/** How deep, and through how many keys of each object, paging fields are looked for. */
const MAX_DEPTH = 5;
const MAX_KEYS = 40;

const MORE = /^(?:has(?:more|next)(?:pages?|results|items)?|moreresults|istruncated|incompleteresults)$/;
const CURSOR =
  /^(?:next(?:page)?(?:token|cursor|url|uri|link|marker|offset)|nextpage|(?:next)?continuationtoken|@odata\.nextlink|lastevaluatedkey)$/;
const PAGING = /^(?:links|paging|pagination|meta|page|pages|cursors?)$/;

const normal = (key: string): string => key.toLowerCase().replace(/[_-]/g, "");

export function morePages(evidence: string): Finding {
  return {
    code: "more-pages",
    severity: "warning",
    message: `This is one page of several: ${cite(evidence)}`,
    suggestion: "Get the other pages before counting, or concluding that something is absent.",
    evidence: quote(evidence),
  };
}

function counted(get: (...keys: string[]) => unknown, shown: number | undefined): string | undefined {
  const page = get("page", "currentpage", "pagenumber");
  const pages = get("totalpages", "lastpage", "pagecount", "pages");
  if (isCount(pages) && get("last") === false) return `not the last of ${pages} pages`;
  if (isCount(page) && isCount(pages)) return page < pages ? `page ${page} of ${pages}` : undefined;
  const total = get("totalcount", "totalresults", "totalitems", "totalelements", "total");
  if (!isCount(total) || !shown) return undefined;
  const size = get("perpage", "pagesize", "limit", "maxresults");
  // A bare `total` beside a list may be a sum of money.
  if (get("total") === total && size === undefined && page === undefined) return undefined;
  const skipped =
    get("offset", "startat", "skip") ?? (isCount(page) && page > 1 ? (page - 1) * (isCount(size) ? size : total) : 0);
  return isCount(skipped) && skipped + shown < total ? `${shown} of ${total} items` : undefined;
}

function sign(data: Record<string, unknown>, parent: string, depth: number, countsItself: boolean): string | undefined {
  const entries = Object.entries(data).slice(0, MAX_KEYS);
  const byKey = new Map(entries.map(([key, value]) => [normal(key), value]));
  const get = (...keys: string[]): unknown => keys.map((key) => byKey.get(key)).find((value) => value !== undefined);
  const lists = entries.filter(([, value]) => Array.isArray(value));
  if ([...byKey].some(([key, value]) => value === false && MORE.test(key) && key !== "incompleteresults"))
    return undefined;
  for (const [key, value] of entries) {
    const name = normal(key);
    const next =
      name === "next" &&
      (PAGING.test(parent) || (lists.length > 0 && /[?/]/.test(String(typeof value === "string" && value))));
    if (value === false && name === "islastpage") return `${key}: false`;
    if (value === true ? MORE.test(name) : value && (next || CURSOR.test(name))) {
      return typeof value === "object" ? key : `${key}: ${value}`;
    }
  }
  const length = lists.length === 1 ? (lists[0]?.[1] as unknown[] | undefined)?.length : undefined;
  const count = countsItself ? get("count", "returned", "shown") : undefined;
  const found =
    depth === 0 || PAGING.test(parent) ? counted(get, length ?? (isCount(count) ? count : undefined)) : undefined;
  if (found || depth === MAX_DEPTH) return found;
  for (const [key, value] of entries) {
    const inner = isRecord(value) ? sign(value, normal(key), depth + 1, false) : undefined;
    if (inner) return inner;
  }
  return undefined;
}

/** Whether data says that more pages follow. With `countsItself`, its `count` is the number of items shown. */
export function nextPage(data: unknown, countsItself = false): Finding | undefined {
  const evidence = sign(fields(data), "", 0, countsItself);
  return evidence === undefined ? undefined : morePages(evidence);
}

/** The same for JSON that was cut, or is too long to parse. */
export function nextPageInText(text: string): Finding | undefined {
  if (!/^\s*[{"\]}]/.test(text)) return undefined;
  const match =
    /"(?:has_?[mM]ore|has_?[nN]ext(?:_?[pP]age)?)": ?true|"[nN]ext_?(?:[pP]age_?)?(?:[tT]oken|[cC]ursor)": ?"[^"]{1,80}/.exec(
      text,
    );
  return match ? morePages(match[0]) : undefined;
}
