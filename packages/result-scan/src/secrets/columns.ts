// Secrets that the head of their column names: query results, CSV files and the tables that programs print.
import { lineBefore, matchAt, type Rule } from "../anchors.ts";
import type { Candidate } from "./candidate.ts";
import { classifyName, type NameClass, reportedKind } from "./names.ts";
import { isSecretValue } from "./values.ts";

const MAX_HEAD_LENGTH = 400;

/** The end of a label, then further labels, and the end of the line if they reach it. */
const REST_OF_HEAD = /[A-Za-z_]{3,12}"?(?=[,;\t\r\n]| {2}| ?[|│\r\n])[A-Za-z\d_ \t,;|│"-]{0,400}(\r?\n)?/y;
const LABELS = /^[A-Za-z\d_ \t,;|│"-]*$/;
/** What `cat -n`, `nl`, `grep -n` and the read tools of agents put before each line. */
const LINE_NUMBER = /(?:[\w./-]{1,200}[:-](?=\d))? {0,8}\d{1,9}(?:[\t→]|[:|-] ?)/y;
const RULE = /[-+=|:─┼├┤ ]{3,2000}\r?\n/y;
const ROW = /([^\r\n]{1,4096})(?:\r?\n|$)/y;
/** What Kubernetes and its like list under `SECRET`: the name of one. */
const RESOURCE_NAME = /^[a-z]{2,}(?:-[a-z\d]+)+$/;

/** Not empty, masked or a word such as `NULL`. */
const FILLED = /^(?![*•x-]*$|[(<[].*[)>\]]$).{6}/i;
const MIN_SURE_CELLS = 3;

/** The cells of a line, for each way to part them. Unless a rule stands under it, the head must look like one. */
const FORMS: { cell: RegExp; head: RegExp; headOverRule?: RegExp }[] = [
  { cell: /(?<=^|[|│])[^|│]*/g, head: /^\w+(?:\|\w+)+$/, headOverRule: /[|│]|^ *\w+ *$/ },
  { cell: /(?<=^|\t)[^\t]*/g, head: /^\w[\w ]*(?:\t\w[\w ]*)+$/ },
  { cell: /(?<=^|,)(?:"[^"]*"|[^,]*)/g, head: /^"?\w[\w -]*"?(?:,"?\w[\w -]*"?)+$/ },
  { cell: /(?<=^|;)(?:"[^"]*"|[^;]*)/g, head: /^"?\w[\w -]*"?(?:;"?\w[\w -]*"?)+$/ },
  { cell: /\S+(?: \S+)*/g, head: /^(?=.*\S {2,}\S)[A-Z][A-Z_ -]*$/, headOverRule: /\S {2,}\S/ },
];

/** A cell's text without the spaces and quotes around it, and where in the line it starts. */
function cellsOf(line: string, cell: RegExp): { value: string; start: number }[] {
  return Array.from(line.matchAll(cell), ({ 0: whole, index }) => {
    const value = whole.trim().replace(/^"(.*)"$/, "$1");
    return { value, start: index + whole.indexOf(value) };
  });
}

interface Table {
  cell: RegExp;
  columns: (NameClass | undefined)[];
  numbered: boolean;
}

export const afterNumber = (text: string, at: number): number => at + (matchAt(LINE_NUMBER, text, at)?.[0].length ?? 0);

/**
 * Reads rows for as long as they have as many cells as the head, and returns where they end. Where most cells of a column
 * look like secrets, so are the others: a weak password is one too.
 */
function readRows(text: string, from: number, { cell, columns, numbered }: Table, hits: Candidate[]): number {
  const found = columns.map((named) => named && { named, sure: 0, unsure: [] as Candidate[] });
  let lineAt = from;
  for (;;) {
    const at = numbered ? afterNumber(text, lineAt) : lineAt;
    const [whole, line = ""] = matchAt(ROW, text, at) ?? [];
    const cells = cellsOf(line, cell);
    if (!whole || cells.length !== columns.length) break;
    for (const [index, { value, start }] of cells.entries()) {
      const column = found[index];
      if (!column || !FILLED.test(value)) continue;
      const hit = { kind: reportedKind(column.named), start: at + start, end: at + start + value.length };
      const isSure = !RESOURCE_NAME.test(value) && isSecretValue(value, { ...column.named, needs: "long" }, "literal");
      (isSure ? hits : column.unsure).push(hit);
      if (isSure) column.sure++;
    }
    lineAt = at + whole.length;
  }
  for (const { sure, unsure } of found.filter((column) => column !== undefined))
    if (sure >= MIN_SURE_CELLS && sure > unsure.length) for (const hit of unsure) hits.push(hit);
  return lineAt;
}

export const columnRule: Rule<Candidate> = {
  anchors: ["password", "passwd", "secret", "token", "_key", "apikey", "api key"],
  read(text, at, hits) {
    const rest = matchAt(REST_OF_HEAD, text, text[at + 3] === " " ? at + 4 : at);
    if (!rest) return at;
    const next = REST_OF_HEAD.lastIndex;
    if (!rest[1]) return next;
    const lineAt = at - lineBefore(text, at, MAX_HEAD_LENGTH).length;
    const numberEnd = afterNumber(text, lineAt);
    const headAt = Math.min(at, numberEnd + Number(text[numberEnd] === "\ufeff"));
    if (at - lineAt === MAX_HEAD_LENGTH || !LABELS.test(text.slice(headAt, at))) return next;
    const numbered = numberEnd > lineAt;
    const head = text.slice(headAt, next).replace(/\r?\n$/, "");
    const ruled = matchAt(RULE, text, numbered ? afterNumber(text, next) : next) !== null;
    const rowsAt = ruled ? RULE.lastIndex : next;
    const form = FORMS.find((each) => each.head.test(head) || (ruled && each.headOverRule?.test(head)));
    if (!form) return next;
    const columns = cellsOf(head, form.cell).map(({ value }) => classifyName(value.toLowerCase()));
    return columns.some(Boolean) ? readRows(text, rowsAt, { cell: form.cell, columns, numbered }, hits) : next;
  },
};
