/** The last response that a fetcher printed. */
export interface Response {
  status: number | undefined;
  statusLine: string;
  headers: string;
  body: string;
}

const PROGRESS =
  /^(?: +% Total +% Received.*| +Dload +Upload.*| {0,2}\d{1,3} +[\d.]+[kMG]? +\d{1,3} +[\d.]+[kMG]? +\d.{20,70}[\d:-]{7} +[\d.]+[kMG]?)\n?/gm;
export const STATUS_LINE = /^(?:< | {2})?HTTP\/\d(?:\.\d)? (\d{3})\b.*/gm;
const HEADER_BLOCK = /(?:\n(?:< | {2})?[\w-]+:.*)*/y;
const VERBOSE = /^(?:[*>] .*|[<>] ?|[{}] \[\d+ bytes data\])$/gm;

/** Output without curl's progress meter. */
export const withoutProgress = (text: string): string =>
  /% Total|--:--:--/.test(text) ? text.replace(PROGRESS, "") : text;

/**
 * Separates headers from the body. Redirects, challenges and proxies put other responses before the one that counts.
 * With `several` requests, a response may also follow another's body; with one, a status line there is the body's text.
 */
export function splitResponses(text: string, hasHeaders: boolean, several: boolean): Response {
  let response: Response = { status: undefined, statusLine: "", headers: "", body: text };
  if (!hasHeaders) return response;
  let end = 0;
  for (const match of text.matchAll(STATUS_LINE)) {
    const verbose = match[0].startsWith("<");
    const { status } = response;
    if (!several && !verbose && status !== undefined && status < 300 && text.slice(end, match.index).trim() !== "")
      break;
    HEADER_BLOCK.lastIndex = match.index + match[0].length;
    const block = HEADER_BLOCK.exec(text)?.[0] ?? "";
    end = match.index + match[0].length + block.length;
    const headers = block.replace(/^(?:< | {2})/gm, "");
    response = { status: Number(match[1]), statusLine: match[0].replace(/^< /, ""), headers, body: text.slice(end) };
  }
  return text.includes("\n< ") ? { ...response, body: response.body.replace(VERBOSE, "") } : response;
}
