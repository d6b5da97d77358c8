// Shared by the terminal and the page.

export const number = (value: number): string => value.toLocaleString("en-US");

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** The local date, such as 2026-03-01. */
export function day(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function clock(time: number): string {
  const date = new Date(time);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export const dayRange = (from: number, to: number): string => [...new Set([day(from), day(to)])].join(" to ");

export function duration(ms: number | null | undefined): string {
  if (ms === undefined || ms === null) return "-";
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 5_400_000 ? `${Math.round(ms / 60_000)} min` : `${(ms / 3_600_000).toFixed(1)} h`;
}

/** A command without the comment lines that open it, which say nothing of what it ran. */
export const gist = (command: string): string => command.replace(/^(?:\s*#.*\n)+\s*(?=\S)/, "");
