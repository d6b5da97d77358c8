import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { closestNames } from "@toolsense/tool-db/detect";

const MAX_TOOLS_LISTED = 12;

export interface ToolInventory {
  /** The tools that the model can call. */
  active: readonly string[];
  /** Tools that exist but are switched off. */
  inactive?: readonly string[];
  /** Tools that only a script can call. */
  scriptOnly?: readonly string[];
}

/** What other harnesses call the same job. */
const HABITS: [RegExp, string[]][] = [
  [/shell|terminal|^(?:run|exec|execute)(?:command|cmd)?$|^sh$/, ["bash", "powershell"]],
  [/^(?:view|cat|open)(?:file)?$/, ["read"]],
  [/^(?:create|save|new)file$/, ["write"]],
  [/replace|patch/, ["edit"]],
  [/^glob$|filesearch/, ["find", "bash"]],
  [/^(?:rg|ripgrep|search|searchfiles|codesearch)$/, ["grep", "bash"]],
  [/^list(?:dir|directory|files)$/, ["ls", "bash"]],
];

function nearest(name: string, tools: readonly string[]): string[] {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  const plain = words.join("");
  const squeezed = (tool: string): string => tool.toLowerCase().replace(/[^a-z0-9]/g, "");
  const found = [
    ...tools.filter((tool) => squeezed(tool) === plain),
    ...closestNames(name, tools, 3),
    ...tools.filter((tool) => words.includes(tool) || (plain.length > 3 && squeezed(tool).endsWith(plain))),
    ...HABITS.flatMap(([habit, meant]) =>
      habit.test(plain) ? meant.filter((tool) => tools.includes(tool)).slice(0, 1) : [],
    ),
  ];
  return [...new Set(found)].slice(0, 3);
}

export function unknownToolFinding(name: string, { active, inactive = [], scriptOnly = [] }: ToolInventory): Finding {
  const shown = quote(name, 64);
  const finding = (message: string, suggestion: string): Finding => ({
    code: "unknown-tool",
    severity: "error",
    message,
    suggestion,
  });
  const available = `Available: ${active.slice(0, MAX_TOOLS_LISTED).join(", ")}${active.length > MAX_TOOLS_LISTED ? ", …" : ""}.`;
  if (scriptOnly.includes(name))
    return finding(`${shown} cannot be called directly.`, `Call it from a codemode script, as tools.${shown}(…).`);
  if (inactive.includes(name)) {
    return finding(
      `${shown} exists, but is inactive in this session.`,
      `Use an active tool, or ask the user to enable it. ${available}`,
    );
  }
  const close = nearest(name.slice(0, 200), active);
  if (close.length > 0) return finding(`There is no tool named ${shown}.`, `Closest available: ${close.join(", ")}.`);
  return finding(
    `There is no tool named ${shown}; it would need an extension or an MCP server.`,
    `Do not pretend that it ran; if the task needs it, tell the user. ${available}`,
  );
}
