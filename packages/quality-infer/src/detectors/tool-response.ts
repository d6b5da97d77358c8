import type { Finding } from "@toolsense/envelope-types";
import { fields, isCount } from "@toolsense/support/values";
import { isKnown } from "../action.ts";
import { parseJson } from "../http/body.ts";
import { httpFailure, type Refusal } from "../http/failure.ts";
import { cachedFields } from "../http/freshness.ts";
import { jsonError, statusOfReason } from "../http/json-error.ts";
import { morePages, nextPage } from "../http/pages.ts";
import type { Observation } from "../observe.ts";
import { cite, quote } from "../quote.ts";
import { ERROR_CHARS, textError } from "../text-error.ts";
import { LISTS_FAULTS, RETURNS_FILES, RETURNS_PAGES } from "../tool-names.ts";

const SOME_OF_MANY =
  /(?:^[[(]?(?:Showing|Displaying|Returned) (?:(?:the )?first |top |1-)?|^[[(]?Page )(\d{1,9})(?: \w{1,12})? (?:out )?of (\d{1,9})\b.{0,100}/;
const MANY_BUT_SOME = /^Found (\d{1,9}) [\w ]{1,30}[,(] ?showing (?:the )?(?:first |top )?(\d{1,9})\b.{0,100}/;
const MORE_AVAILABLE = /^[[(]?More (?:results|items|pages) (?:are )?available\b.{0,100}/;
const STATUS_LINE = /^(?:HTTP(?:\/[\d.]+| [Ss]tatus:?)?|Status(?: [Cc]ode)?:) ([45]\d\d)\b.*/m;
/** A browser's report of a visit, with the status beside the address or an error page's title. */
const VISITED =
  /^Navigated to \S{1,400} [([](?:HTTP |status:? )?([45]\d\d)\b.*|^(?:- )?(?:Page )?Title: ([45]\d\d) (.{1,40})$/m;
const OCR_FAILED = /^\(?(?:screenshot\/)?OCR (?:failed|unavailable|error|timed out).*/im;

/** What an answer holds under its only key or as its only item, as frameworks wrap a function's return value. */
function unwrapped(data: unknown, text: string): unknown {
  const { result } = fields(data);
  if (result !== undefined && Object.keys(fields(data)).length === 1) return result;
  if (text.length > ERROR_CHARS) return undefined;
  if (text.startsWith("{'"))
    return parseJson(
      text
        .replaceAll("'", '"')
        .replace(/\b(?:True|False)\b/g, (b) => b.toLowerCase())
        .replace(/\bNone\b/g, "null"),
    );
  const item = text.startsWith("[") ? parseJson(text.slice(1).trimStart()) : undefined;
  // A row of a table may have a column of that name among others.
  return Object.keys(fields(item)).join() === "error" ? item : undefined;
}

/** The answer of a tool that runs commands, where the command failed. */
function failedCommand(data: unknown): Refusal | undefined {
  const { exitCode, exit_code, returncode, stderr } = fields(data);
  const code = exitCode ?? exit_code ?? returncode;
  return isCount(code) && code > 0 && typeof stderr === "string" && stderr ? { line: stderr } : undefined;
}

function answerError(observation: Observation, data: unknown): Refusal | undefined {
  const { toolName, text, details } = observation;
  const { error } = fields(details);
  const listed = "errors" in fields(data) && LISTS_FAULTS.test(toolName);
  const reported = (listed ? undefined : jsonError(data)) ?? (error ? jsonError({ error }) : undefined);
  if (reported) return reported;
  const inner = unwrapped(data, text);
  if (inner === undefined) return failedCommand(data) ?? textError(observation, text);
  if (RETURNS_FILES.test(toolName)) return undefined;
  return typeof inner === "string" ? textError(observation, inner) : jsonError(inner);
}

function statusError({ toolName, text, details }: Observation): Finding | undefined {
  const { statusCode, httpStatus, status } = fields(details);
  const code = statusCode ?? httpStatus ?? status;
  if (isCount(code) && code >= 400 && code < 600) return httpFailure({ status: code, line: `status ${code}` });
  if (isCount(code) || !/^browser_|^ci_|fetch|http|request|navigate/i.test(toolName)) return undefined;
  if (RETURNS_PAGES.test(toolName) || RETURNS_FILES.test(toolName)) return undefined;
  const opening = text.slice(0, 500).split("\n\n", 1)[0] ?? "";
  const match = STATUS_LINE.exec(opening) ?? (/^Status: [23]/m.test(opening) ? null : VISITED.exec(opening));
  if (!match || (match[3] !== undefined && statusOfReason(match[3]) === undefined)) return undefined;
  return httpFailure({ status: Number(match[1] ?? match[2]), line: match[0] });
}

function ocrFailure({ toolName, text }: Observation): Finding | undefined {
  const line = toolName.startsWith("browser_") ? OCR_FAILED.exec(text.slice(-ERROR_CHARS))?.[0] : undefined;
  if (line === undefined) return undefined;
  return {
    code: "ocr-failed",
    severity: "warning",
    message: `The page's text could not be read: ${cite(line)}`,
    suggestion: "Do not take the page as empty. Read it another way.",
    evidence: quote(line),
  };
}

/** A list that says in its first or last line that it is a part. */
function someOfMany({ toolName, text }: Observation): Finding | undefined {
  if (RETURNS_FILES.test(toolName) || RETURNS_PAGES.test(toolName)) return undefined;
  const end = text.slice(-ERROR_CHARS).trimEnd();
  const last = end.slice(end.lastIndexOf("\n") + 1);
  const some = SOME_OF_MANY.exec(text) ?? SOME_OF_MANY.exec(last);
  if (some) return Number(some[1]) < Number(some[2]) ? morePages(some[0]) : undefined;
  const many = MANY_BUT_SOME.exec(text);
  const more = many && Number(many[2]) < Number(many[1]) ? many : MORE_AVAILABLE.exec(last);
  return more ? morePages(more[0]) : undefined;
}

/** MCP and custom tools that answer with an error, one page of several or a cached copy, and call it success. */
export function toolResponse(observation: Observation): Finding[] | undefined {
  const { toolName, text, isError, shell, details, structuredContent } = observation;
  // What these return is a file's text, or a script's own output.
  if (isKnown(observation.action, "read", "search") || /^(?:write|edit|codemode|doctor_.*)$/.test(toolName))
    return undefined;
  if (isError || shell) return undefined;
  const structured = fields(structuredContent);
  const data = RETURNS_FILES.test(toolName)
    ? undefined
    : (parseJson(text) ?? structured.structuredContent ?? ("content" in structured ? undefined : structuredContent));
  const refusal = answerError(observation, data);
  const error = statusError(observation) ?? (refusal && httpFailure(refusal));
  if (error) return [error];
  return [
    ocrFailure(observation),
    nextPage(data) ?? nextPage(details, true) ?? someOfMany(observation),
    cachedFields(details) ?? cachedFields(data),
  ].filter((finding) => finding !== undefined);
}
