// This runs only from source and during the build, which puts what it returns in its place (see tsdown.config.ts).
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The page's script and style sheet, with the chart library in them. */
export async function loadAssets(): Promise<{ script: string; style: string }> {
  const { Rolldown } = await import("tsdown");
  const { output } = await Rolldown.build({
    input: pathOf("client/main.ts"),
    platform: "browser",
    write: false,
    output: { format: "iife", minify: true },
  });
  const read = (file: string): string => readFileSync(pathOf(file), "utf8");
  const uplot = "../../../node_modules/uplot";
  return {
    script: `/*! uPlot\n${read(`${uplot}/LICENSE`)}*/\n${output[0].code}`.replaceAll("\r", ""),
    style: read(`${uplot}/dist/uPlot.min.css`) + read("client/style.css"),
  };
}
