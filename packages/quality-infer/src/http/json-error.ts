import { wordList } from "@toolsense/shell-parse";
import { fields, isRecord } from "@toolsense/support/values";
import { NOT_AUTHENTICATED, RATE_LIMITED } from "../causes.ts";
import { complaintIn } from "../prose/complaint.ts";
import type { Refusal } from "./failure.ts";

const REASONS: [number, RegExp][] = [
  [400, /^bad request$/],
  [
    401,
    /^(?:unauthori[sz]ed|unauthenticated|bad credentials|requires authentication|authentication credentials were not provided)$/,
  ],
  [402, /^payment required$/],
  [403, /^(?:forbidden|access denied)$/],
  [404, /^(?:page |resource |route )?not found$/],
  [405, /^method not allowed$/],
  [406, /^not acceptable$/],
  [408, /^request time-?out$/],
  [409, /^conflict$/],
  [410, /^gone$/],
  [412, /^precondition failed$/],
  [413, /^(?:payload|content|request entity) too large$/],
  [415, /^unsupported media type$/],
  [422, /^(?:validation failed|unprocessable entity)$/],
  [429, /^too many requests$/],
  [500, /^(?:internal )?server error$/],
  [501, /^not implemented$/],
  [502, /^bad gateway$/],
  [503, /^service (?:temporarily )?unavailable$/],
  [504, /^gateway time-?out$/],
];

/** The status for which a text is the standard reason, such as 404 for "Not Found". */
export function statusOfReason(text: string): number | undefined {
  if (text.length > 60) return undefined;
  const reason = text.toLowerCase().replace(/^\d{3} |^"|\.?"$|\.$/g, "");
  return REASONS.find(([, pattern]) => pattern.test(reason))?.[0];
}

/** The keys of an error answer. An object with others is a record, even if it tells of something that failed. */
const isEnvelopeKey =
  wordList(`error errors errorcode errormessage errormessages errortype errordescription erroruri errmsg errcode
  message msg detail details description reason hint title type code status statuscode statustext httpstatus ok success
  iserror data result results meta extensions documentationurl docs url path method instance timestamp requestid traceid
  correlationid retryafter jsonrpc stack trace exception kind apiversion metadata suggestion retryable warnings global
  object param field`);

/** A code in words, such as `invalid_argument` or `NotFound`. */
const FAILURE_CODE =
  /invalid|(?<!no_?)error|denied|not_?found|unauth|forbidden|missing|exceeded|already|unavailable|bad_?req/i;

const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === "object" && Object.values(value).every((inner) => inner === null));

function messageOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === "string") return value || undefined;
  if (depth > 2) return undefined;
  if (Array.isArray(value)) return messageOf(value[0], depth + 1);
  const { message, msg, detail, title, code } = fields(value);
  return messageOf(message ?? msg ?? detail ?? title ?? code, depth + 1);
}

function httpStatus(...candidates: unknown[]): number | undefined {
  const found = candidates.find((value) => typeof value !== "object" && /^[45]\d\d$/.test(String(value)));
  return found === undefined ? undefined : Number(found);
}

/** The error that a JSON answer is, in the shapes that REST, GraphQL and JSON-RPC services use. */
export function jsonError(data: unknown): Refusal | undefined {
  if (!isRecord(data)) return undefined;
  const keys = Object.keys(data);
  if (keys.length > 12) return undefined;
  const strangers = keys.filter((key) => !isEnvelopeKey(key.toLowerCase().replace(/[_-]/g, "")));
  const { error, errors, ok, success, status } = data;
  if (ok === true || success === true) return undefined;
  const inner = fields(error);
  const said = messageOf(
    data.message ??
      data.msg ??
      data.detail ??
      data.errorMessages ??
      data.errorMessage ??
      data.error_message ??
      data.reason,
  );
  const kind = typeof inner.type === "string" && inner.message ? `${inner.type}: ${messageOf(error)}` : undefined;
  const line = kind ?? messageOf(error) ?? said ?? messageOf(errors) ?? messageOf(data.title);
  const code = httpStatus(
    data.statusCode,
    data.status_code,
    status,
    data.code,
    inner.code,
    inner.status,
    inner.statusCode,
  );
  const hasError = !isEmpty(error) && !/^(?:none|ok|null|0)$/i.test(typeof error === "string" ? error : "");
  const denies = ok === false || success === false || data.isError === true;

  if (strangers.length > 0) {
    const record = strangers.some((key) => /^(?:id|name|number|uuid)$/.test(key)) && !("jsonrpc" in data);
    const plain =
      (denies && (hasError || said !== undefined)) || (hasError && strangers.length <= 2 && status === undefined);
    return plain && !record ? { status: code, line: line ?? "error" } : undefined;
  }
  const failedStatus =
    typeof status === "string" &&
    (/^(?:fail|failed|failure)$/i.test(status) || FAILURE_CODE.test(status.slice(0, 100)));
  const failedList = !isEmpty(errors) && (isEmpty(data.data) || "path" in fields((errors as unknown[])[0]));
  const reason = statusOfReason(line ?? "");
  const hasPayload =
    !isEmpty(data.data ?? data.result ?? data.results) ||
    /^(?:ok|success|200)$/i.test(typeof status === "object" ? "" : String(status));
  const refusal =
    said !== undefined &&
    (RATE_LIMITED.test(said.slice(0, 400)) ||
      NOT_AUTHENTICATED.test(said.slice(0, 400)) ||
      (typeof data.code === "string" && FAILURE_CODE.test(data.code.slice(0, 100))) ||
      "documentation_url" in data ||
      (!hasPayload && said !== data.reason && complaintIn(said) !== undefined));
  const invalid =
    (Array.isArray(data.detail) && "loc" in fields(data.detail[0])) || messageOf(data.errorMessages) !== undefined;
  if (
    hasError ||
    denies ||
    failedList ||
    refusal ||
    invalid ||
    reason ||
    code ||
    (failedStatus && line !== undefined)
  ) {
    return {
      status: code ?? reason,
      line: (error && said !== line && said ? `${line}: ${said}` : line) ?? keys.join(", "),
    };
  }
  return undefined;
}
