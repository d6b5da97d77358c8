// Hooks in a file protect nobody if the host rejects the file, or has been told to run no hooks.
import { findNodeAtLocation, getNodeValue, visit } from "jsonc-parser";
import { treeOf } from "./json-edit.ts";
import type { Liberty, Setup } from "./setup.ts";

/** Where a text first takes each liberty with JSON, by line. */
function libertiesIn(text: string): Map<Liberty, number> {
  const found = new Map<Liberty, number>(text.startsWith("\ufeff") ? [["byte order mark", 1]] : []);
  const note = (liberty: Liberty, line: number): unknown => found.has(liberty) || found.set(liberty, line + 1);
  const keys = new Set<string>();
  let commaLine = 0;
  visit(text.replace(/^\ufeff/, " "), {
    onComment: (_offset, _length, line) => note("comment", line),
    onObjectProperty(key, _offset, _length, line, _column, pathOf) {
      const place = JSON.stringify([...pathOf(), key]);
      if (keys.has(place)) note("repeated key", line);
      keys.add(place);
    },
    onSeparator(_separator, _offset, _length, line) {
      commaLine = line;
    },
    // The only fault that `treeOf` lets pass.
    onError: () => note("trailing comma", commaLine),
  });
  return found;
}

/** What the host will not read in a settings file, such as "the comment in line 2". */
export function rejectedIn({ reads }: Setup, text: string): string[] {
  if (!reads) return [];
  const unknown = Object.keys(getNodeValue(treeOf(text))).filter((key) => reads.keys?.includes(key) === false);
  return [
    ...[...libertiesIn(text)]
      .filter(([liberty]) => !reads.liberties.includes(liberty))
      .map(([liberty, line]) => `the ${liberty} in line ${line}`),
    ...unknown.map((key) => `the key "${key}"`),
  ];
}

/** Whether a settings file switches the host's hooks off, or on. Undefined if it does not say. */
export function switchesOff({ offSwitch }: Setup, text: string): boolean | undefined {
  const value = offSwitch && findNodeAtLocation(treeOf(text), offSwitch.key.split("."))?.value;
  return value === undefined ? undefined : value === offSwitch?.value;
}
