import { readFileSync } from "node:fs";
import path from "node:path";
import { piDirectory } from "@toolsense/pipeline/config";
import { realPath } from "@toolsense/support/paths";
import { getNodeValue } from "jsonc-parser";
import { fieldsOf, parseFields, textOr } from "../fields.ts";
import { append, type JsonPath, remove, treeOf } from "../install/json-edit.ts";
import type { Setup } from "../install/setup.ts";

const OUR_PACKAGES = new Set(["toolsense", "@toolsense/pi-extension", "@toolsense/sage"]);
const REMOTE = /^(?:npm|git|https?|ssh):/;
/** What `toolsense install pi` writes, from the packed executable or from a clone. */
const INSTALLED = /[\\/]pi-extension[\\/](?:index\.js|extension\.ts)$/;

function packageIn(folder: string): string {
  try {
    return textOr(parseFields(readFileSync(path.join(folder, "package.json"), "utf8"))?.name, "");
  } catch {
    return "";
  }
}

function entriesIn(text: string): { source: string; at: JsonPath }[] {
  const settings = text.trim() === "" ? {} : getNodeValue(treeOf(text));
  return ["packages", "extensions"].flatMap((key) =>
    [settings[key]]
      .flat()
      .map((entry, index) => ({ source: textOr(fieldsOf(entry).source ?? entry, ""), at: [key, index] })),
  );
}

/** The entries of a settings file that name toolsense, whoever wrote them. */
export function piSources(text: string, file: string): string[] {
  const isOurs = (source: string): boolean => {
    if (REMOTE.test(source)) return /toolsense/i.test(source);
    const target = realPath(path.dirname(file), source);
    return INSTALLED.test(source) || [target, path.dirname(target)].some((root) => OUR_PACKAGES.has(packageIn(root)));
  };
  return entriesIn(text).flatMap(({ source }) => (source !== "" && isOurs(source) ? [source] : []));
}

function without(text: string): string {
  const found = entriesIn(text).find(({ source, at }) => at[0] === "extensions" && INSTALLED.test(source));
  return found ? without(remove(text, found.at)) : text;
}

export const PI_SETUP: Setup = {
  id: "pi",
  name: "Pi",
  folder: piDirectory,
  projectFolder: ".pi",
  file: "settings.json",
  reads: { liberties: ["byte order mark", "repeated key"] },
  add(text, { extension }, file) {
    if (piSources(text, file).includes(extension)) return text;
    const rest = without(text);
    // What `pi install` has put there stays the only copy.
    return piSources(rest, file).length > 0 ? rest : append(rest, ["extensions"], extension);
  },
  remove: without,
  needs(text, file) {
    const sources = piSources(text, file);
    const local = sources.filter((source) => !REMOTE.test(source));
    return sources.length > 0 ? local.map((source) => realPath(path.dirname(file), source)) : undefined;
  },
  next: () => "Start Pi again, or type /reload.",
};
