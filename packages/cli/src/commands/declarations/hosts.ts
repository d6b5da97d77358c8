import type { Declaration } from "./declaration.ts";

const HOSTS = "Hosts: claude, codex, gemini, opencode and pi. Without one, it names those on this machine.";
const OPTIONS: Declaration["options"] = [
  ["--project", "change this project's settings, not the user's"],
  ["--dry-run", "say what would change, and write nothing"],
];

export const HOST_COMMANDS: Declaration[] = [
  {
    usage: "install [host]",
    summary: "switch toolsense on in a coding agent",
    options: OPTIONS,
    examples: ["install claude", "install codex --project --dry-run"],
    notes: `${HOSTS} The rest of the settings file stays as it is.`,
    load: () => import("../install.ts"),
  },
  {
    usage: "uninstall [host]",
    summary: "switch it off again",
    options: OPTIONS,
    examples: ["uninstall claude"],
    notes: HOSTS,
    load: () => import("../uninstall.ts"),
  },
  {
    usage: "hook <host>",
    summary: "answer one event of claude, codex or gemini; install sets this up",
    options: [["--project", "the hook stands in a project's settings"]],
    examples: ["hook claude < event.json"],
    notes: "It prints nothing when all is well. Exit code: 0, or 1 if the event could not be checked.",
    load: () => import("../hook.ts"),
  },
];
