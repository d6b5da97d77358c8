// Why a call with a placeholder was not run, and what works instead.

import { shortPath } from "../../after/scan/files.ts";
import type { Traced } from "../../after/scan/secrets.ts";

interface Setting {
  cwd: string;
  revealed: boolean;
}

const wayOut = ({ revealed }: Setting): string =>
  revealed
    ? "Secrets are revealed now: read it again to get the value."
    : "If the value is needed, ask the user to add it to scan.allow, or to run /toolsense reveal in Pi.";

const CAPTURE =
  'If a command printed it, use it without printing it: TOKEN=$(command) in the line that needs it, or command > FILE and then "$(cat FILE)".';

function whereItIs({ value, sources }: Traced, { cwd }: Setting): string {
  const source = sources.find(({ present }) => present) ?? sources[0];
  if (source?.present)
    return `It is in ${shortPath(cwd, source.file)}: leave it there, and read it from there at run time.`;
  if (source)
    return `It was in ${shortPath(cwd, source.file)}: if you removed it, put it back by writing the placeholder there.`;
  return value.includes("\n")
    ? "If it is from a file, read the file as it is, without line numbers, and use the new placeholder."
    : `${CAPTURE} The write tool can also save it to a file that git ignores.`;
}

export const damaged = (meant: string): string =>
  `it has a faulty copy of a placeholder, which would be used in place of the secret. Copy ${meant} exactly, if that is the one you meant.`;

export const notFound = (placeholder: string, setting: Setting): string =>
  `${placeholder} stands for a secret that this session no longer holds. Read the file again, if it is from one, and use the new placeholder. ${CAPTURE} ${wayOut(setting)}`;

export const misused = (placeholder: string, secret: Traced, setting: Setting): string =>
  `${placeholder} stands for a secret, and is not its value. Only a write or edit of a file restores it. ${whereItIs(secret, setting)} ${wayOut(setting)}`;

export function notMoved(
  placeholder: string,
  secret: Traced,
  { objection, file, among }: { objection: "outside" | "exposed"; file: string; among: number },
  setting: Setting,
): string {
  const why = objection === "outside" ? "is outside the project" : "is not ignored by git, so it could be published";
  const apart = among > 1 ? " Change that file in a call of its own." : "";
  return `${placeholder} stands for a secret, and ${shortPath(setting.cwd, file)} ${why}.${apart} ${whereItIs(secret, setting)} ${wayOut(setting)}`;
}

export const doesNotFit = (placeholder: string, problem: string): string =>
  `${placeholder} cannot be restored where you put it: ${problem}.`;
