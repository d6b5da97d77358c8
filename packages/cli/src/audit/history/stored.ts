import type { Finding } from "@toolsense/envelope-types";

/** Copies of findings, with `clean` applied to each text. */
export async function cleanFindings(
  findings: readonly Finding[],
  clean: (text: string) => string | Promise<string>,
): Promise<Finding[]> {
  const copies = findings.map((finding) => ({ ...finding }));
  for (const copy of copies) {
    for (const key of ["message", "suggestion", "evidence", "command"] as const) {
      const text = copy[key];
      if (text !== undefined) copy[key] = await clean(text);
    }
    copy.statuses &&= await Promise.all(copy.statuses.map(async (s) => ({ ...s, command: await clean(s.command) })));
  }
  return copies;
}
