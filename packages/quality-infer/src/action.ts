import type { Dialect } from "@toolsense/shell-parse";
import { fields } from "@toolsense/support/values";

/** What a call does, whatever its host names the tool. */
export type Action =
  | { kind: "shell"; command: string; dialect: Dialect }
  | {
      /** `write` replaces a whole file, and `edit` a part of one. `search` lists or greps. */
      kind: "read" | "search" | "write" | "edit" | "other";
      /** The files that it names, the main one first. */
      paths: string[];
      /** Those of them that it deletes, as a patch can. */
      deletes?: string[];
      /** The tool's name only hints at the kind, so the gate does not rely on it. */
      guessed?: boolean;
    };

type FileKind = Exclude<Action["kind"], "shell">;

const PATH_KEYS = ["path", "file_path", "filePath", "filename", "file", "notebook_path", "source", "destination"];

/** Pi's names, then those that MCP servers and custom tools usually have. The first match counts. */
const TOOL_NAMES: [name: RegExp, kind: FileKind, guessed?: true][] = [
  [/^read$/, "read"],
  [/^(?:grep|find|ls)$/, "search"],
  [/^write$|(?:^|[_.-])(?:(?:write|create|save)[_-]?(?:to[_-]?)?(?:text[_-]?)?files?|file[_-]?write)$/i, "write"],
  [/^(?:multi_?)?edit$|(?:^|[_.-])(?:edit|append|patch|update)[_-]?(?:to[_-]?)?(?:text[_-]?)?files?$/i, "edit"],
  [/(?:^|[_.-])(?:file[_-]?edit|apply[_-]?patch|str[_-]?replace\w*)$/i, "edit"],
  [/(?:^|[_.-])read|Read|^READ/, "read", true],
  [/grep/i, "search", true],
  [/[_.-]write(?:[_-]?text)?$/i, "write", true],
  [/[_.-]edit(?:[_-]?text)?$/i, "edit", true],
];

/** What a call does, going by its tool's name. It is for hosts that do not say. */
export function actionFromName(toolName: string, input: unknown): Action {
  const given = fields(input);
  if ((toolName === "bash" || toolName === "powershell") && typeof given.command === "string")
    return { kind: "shell", command: given.command, dialect: toolName === "bash" ? "posix" : "powershell" };
  const [, kind = "other", guessed] = TOOL_NAMES.find(([name]) => name.test(toolName)) ?? [];
  const named = [...PATH_KEYS.map((key) => given[key]), ...(Array.isArray(given.paths) ? given.paths : [])];
  const paths = named.filter((value): value is string => typeof value === "string" && value !== "");
  return { kind, paths, ...(guessed && { guessed }) };
}

/** Whether an action is of one of these kinds for certain, and not just by a hint in its tool's name. */
export const isKnown = (action: Action | undefined, ...kinds: FileKind[]): boolean =>
  action !== undefined && action.kind !== "shell" && !action.guessed && kinds.includes(action.kind);
