// Reads JSON that another program wrote, in which any field may be missing or of another type.
import type { Finding } from "@toolsense/envelope-types";
import { isRecord } from "@toolsense/support/values";

export type Fields = Record<string, unknown>;

const SEVERITIES: readonly unknown[] = ["info", "warning", "error"];

export const textOr = <Other>(value: unknown, other: Other): string | Other =>
  typeof value === "string" ? value : other;

export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

export const itemsOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** The well-formed part of findings that were read from a file. */
export function storedFindings(value: unknown): Finding[] {
  return itemsOf(value).flatMap(({ code, severity, message, kept, effect, ...rest }) => {
    if (typeof code !== "string" || typeof message !== "string" || !SEVERITIES.includes(severity)) return [];
    const finding = { code, severity, message } as Finding;
    for (const key of ["suggestion", "evidence", "command"] as const) {
      if (typeof rest[key] === "string") finding[key] = rest[key];
    }
    const { unit, from, to, total } = fieldsOf(kept);
    if ((unit === "lines" || unit === "chars") && [from, to, total].every(Number.isFinite)) {
      finding.kept = { unit, from: Number(from), to: Number(to), total: Number(total) };
    }
    if (fieldsOf(effect).remind === false) finding.effect = { remind: false };
    return [finding];
  });
}

/** The time of an ISO 8601 string or of milliseconds since the epoch. */
export function timeOf(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const time = typeof value === "string" ? Date.parse(value) : new Date(value).getTime();
  return Number.isNaN(time) ? undefined : time;
}

export const durationOf = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined;

/** The object that a text holds, if it is JSON. */
export function parseFields(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The text of a string, a block or a list of blocks. */
export const textIn = (content: unknown): string =>
  textOr(content, undefined) ??
  itemsOf([content].flat())
    .flatMap(({ text }) => textOr(text, []))
    .join("\n");
