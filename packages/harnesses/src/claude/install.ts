import { HOST_FOLDERS } from "../folders.ts";
import { commandHooks } from "../install/command-hooks.ts";
import type { Setup } from "../install/setup.ts";

/** Every tool but those that only keep the agent's notes, or put a question. */
const TOOLS =
  "^(?!(TodoWrite|Task(Create|Get|List|Update)|ToolSearch|Skill|AskUserQuestion|(Enter|Exit)PlanMode|ListAgents)$)";

export const CLAUDE_SETUP: Setup = {
  id: "claude",
  name: "Claude Code",
  folder: HOST_FOLDERS.claude,
  projectFolder: ".claude",
  file: "settings.json",
  reads: { liberties: ["byte order mark", "repeated key"] },
  offSwitch: { key: "disableAllHooks", value: true, localFile: "settings.local.json" },
  ...commandHooks("claude", {
    SessionStart: undefined,
    UserPromptSubmit: undefined,
    PreToolUse: TOOLS,
    PostToolUse: TOOLS,
    PostToolUseFailure: TOOLS,
    Stop: undefined,
  }),
  next: () => "Start a new session of Claude Code.",
};
