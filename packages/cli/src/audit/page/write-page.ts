import { createHash } from "node:crypto";
import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileError, UserError } from "../../exit.ts";
import { warn } from "../../io/print.ts";
import { readLines } from "../../io/read-lines.ts";
import { safeText } from "../../io/safe-text.ts";
import { encode, type Report } from "./encode.ts";

/** Fails before the long work. In `audit --html a.jsonl`, the transcript was meant as input, and must not be lost. */
export function checkPageTarget(file: string): void {
  if (file === "" || file.startsWith("-")) throw new UserError("--html takes the name of a file, such as report.html");
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    accessSync(stats ? file : dirname(file), constants.W_OK);
    if (stats?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (!stats?.isFile() || stats.size === 0 || /\.html?$/i.test(file)) return;
  } catch (error) {
    throw fileError("write", file, error);
  }
  const [first = ""] = readLines(file);
  if (!/^<!doctype html/i.test(first)) throw new UserError(`--html would overwrite ${file}, which is not a page`);
}

/** Writes the report as one file that loads nothing else. Only its own script may run in it. */
export async function writePage(file: string, report: Report): Promise<void> {
  const { script, style } = await (await import("./assets.ts")).loadAssets();
  const data = JSON.stringify(encode(report), (_, value) => (typeof value === "string" ? safeText(value) : value));
  const hash = createHash("sha256").update(script).digest("base64");
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<title>toolsense ${report.source}</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. It loads nothing and sends nothing.</noscript>
<script type="application/json" id="data">${data.replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
  try {
    writeFileSync(file, page, { mode: 0o600 });
  } catch (error) {
    throw fileError("write", file, error);
  }
  warn(`wrote ${file}`);
}
