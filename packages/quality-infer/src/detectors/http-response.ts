import type { Finding } from "@toolsense/envelope-types";
import { wordList } from "@toolsense/shell-parse";
import { findDiagnostic } from "../hidden/diagnostics.ts";
import { bodyError, parseJson } from "../http/body.ts";
import { httpFailure, type Refusal } from "../http/failure.ts";
import { cachedFields, cachedHeaders } from "../http/freshness.ts";
import { splitResponses, withoutProgress } from "../http/headers.ts";
import { jsonError } from "../http/json-error.ts";
import { morePages, nextPage, nextPageInText } from "../http/pages.ts";
import { headerStatuses, printedStatus, WRITTEN_CODE, writtenStatuses } from "../http/statuses.ts";
import type { Observation } from "../observe.ts";
import { type Program, type ShellLine, shellLineOf } from "../shell/shell-line.ts";
import { isWindowed } from "../shell/window.ts";

const isFetcher = wordList("curl wget http https xh Invoke-WebRequest Invoke-RestMethod");
const TOLERATES_ERRORS = /\b(?:sleep|until|break|expect\w{0,3}|should)\b|--(?:retry|digest|anyauth|ntlm|negotiate)/i;

const REQUEST_IN_CODE = /\b(?:fetch|urlopen|(?:requests|httpx|axios)\.(?:get|post|put|patch|delete))\(/;

const fetches = ({ name, verb, kind, args }: Program): boolean =>
  (kind === "inline" && args.some((arg) => REQUEST_IN_CODE.test(arg))) ||
  (isFetcher(name) && !args.some((arg) => /^(?:--help|--version|--manual|-V)$|^file:/.test(arg))) ||
  ((name === "gh" || name === "glab") && verb === "api");

const showsHeaders = ({ name, args }: Program): boolean =>
  name !== "curl" ||
  args.some((arg) => /^-[a-zA-Z]{0,6}[iIvD]|^--(?:include|head|verbose|dump-header|show-headers)$/.test(arg));

function repeats({ command, args }: Program): boolean {
  for (let scope = command.place.scope; scope; scope = scope.parent) if (scope.kind === "loop") return true;
  return command.moreArgs === true || args.filter((arg) => /^https?:/.test(arg)).length > 1;
}

/** A request that failed before the last one, unless the line waits for a service, answers a challenge or expects it. */
function earlierFailure({ run }: ShellLine, statuses: readonly Required<Refusal>[]): Finding | undefined {
  const failed = statuses.find(({ status }) => status >= 400 && !run.command.includes(` ${status}`));
  if (!failed || TOLERATES_ERRORS.test(run.command)) return undefined;
  const finding = httpFailure(failed);
  return { ...finding, message: `Not every request succeeded. ${finding.message}`, effect: { status: "partial" } };
}

/** Whether the output is the answer of a service as it came: not filtered, not a stored file, not mixed with other text. */
const isWhole = (shellLine: ShellLine, fetchers: readonly Program[]): boolean =>
  fetchers.every(
    ({ kind, args }) => kind !== "inline" && !args.some((arg) => /\.(?:txt|log|md)$|logs?\b|^-q$/.test(arg)),
  ) &&
  shellLine.programs.every(
    (program) =>
      fetchers.includes(program) ||
      (program.args.length === 0 && program.name === "echo") ||
      /^(?:cd|sleep)$/.test(program.name) ||
      (program.name === "head" && !isWindowed(shellLine)),
  );

function judge(shellLine: ShellLine, fetchers: readonly Program[]): (Finding | undefined)[] {
  const text = withoutProgress(shellLine.text);
  const several = fetchers.length > 1 || fetchers.some(repeats);
  const hasHeaders = fetchers.some(showsHeaders);
  const { status, statusLine, headers, body } = splitResponses(text, hasHeaders, several);
  const format = fetchers.flatMap(({ args }) => args).findLast((arg) => WRITTEN_CODE.test(arg));
  const all = format === undefined ? [] : writtenStatuses(text, format);
  const printsStatus = fetchers.some(({ kind, args }) => kind === "inline" && args.some((a) => a.includes(".status")));
  const written = all.at(-1) ?? (printsStatus ? printedStatus(text) : undefined);
  const code = written?.status ?? status;
  if (code !== undefined && (code >= 400 || code === 0)) {
    return [httpFailure({ status: code, line: written?.line ?? statusLine }, `${headers}\n${body}`)];
  }
  // After a body, a number at the end of a line may be data.
  const bare = all.filter(({ line }) => line.length > 3 || !/[{<]/.test(text));
  const earlier = several ? earlierFailure(shellLine, hasHeaders && !written ? headerStatuses(text) : bare) : undefined;
  if (earlier) return [earlier];
  const whole = shellLine.run.output.length > shellLine.text.length && headers === "" ? shellLine.run.output : body;
  const data = parseJson(whole);
  // A filter such as `jq '.runs[0]'` may pick out a record that only looks like an error.
  const picked = shellLine.programs.some(
    ({ name, verb, args }) => (name === "jq" && /\[|select/.test(verb)) || args.includes("--jq"),
  );
  const refusal = picked
    ? undefined
    : data === undefined
      ? bodyError(body, isWhole(shellLine, fetchers))
      : jsonError(data);
  if (refusal && !(code !== undefined && data === undefined)) return [httpFailure(refusal, body)];
  const link = /^link:.{0,2000}rel="?next\b.*|^x-next-page: *\d+/im.exec(headers)?.[0];
  const paginates = fetchers.some(({ args }) => args.includes("--paginate"));
  const page = link ? morePages(link) : data === undefined ? nextPageInText(body) : nextPage(data);
  return [paginates ? undefined : page, cachedHeaders(headers) ?? cachedFields(data)];
}

/** What curl, wget and their like fetched behind exit 0: an error, a rate limit, one page of several, a cached copy. */
export function httpResponse({ shell }: Observation): Finding[] | undefined {
  if (shell?.exitCode !== 0 || shell.output === "") return undefined;
  const shellLine = shellLineOf(shell);
  const fetchers = shellLine.programs.filter(fetches);
  if (fetchers.length === 0) {
    const cloud = shellLine.programs.some(({ name }) => name === "aws" || name === "az");
    const page = cloud ? nextPage(parseJson(shell.output)) : undefined;
    return page && [page];
  }
  if (findDiagnostic(shellLine)) return undefined;
  return judge(shellLine, fetchers).filter((finding) => finding !== undefined);
}
