import { HOST_FOLDERS } from "../folders.ts";
import { commandHooks } from "../install/command-hooks.ts";
import type { Setup } from "../install/setup.ts";

/** Every tool but those that only keep the agent's notes, or put a question. */
const TOOLS = "^(?!(write_todos|update_topic|ask_user|complete_task|activate_skill|(enter|exit)_plan_mode)$)";

export const GEMINI_SETUP: Setup = {
  id: "gemini",
  name: "Gemini CLI",
  folder: HOST_FOLDERS.gemini,
  projectFolder: ".gemini",
  file: "settings.json",
  reads: { liberties: ["comment", "repeated key"] },
  offSwitch: { key: "hooksConfig.enabled", value: false },
  ...commandHooks("gemini", {
    SessionStart: undefined,
    BeforeAgent: undefined,
    BeforeTool: TOOLS,
    AfterTool: TOOLS,
    AfterAgent: undefined,
  }),
  next: () => "Start a new session of Gemini CLI. It runs hooks only in folders that you have trusted.",
};
