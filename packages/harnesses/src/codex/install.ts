import { HOST_FOLDERS } from "../folders.ts";
import { commandHooks } from "../install/command-hooks.ts";
import type { Setup } from "../install/setup.ts";

const TOOLS = "^(Bash|apply_patch|mcp__.*)$";

export const CODEX_SETUP: Setup = {
  id: "codex",
  name: "Codex",
  folder: HOST_FOLDERS.codex,
  projectFolder: ".codex",
  file: "hooks.json",
  reads: { liberties: [], keys: ["description", "hooks"] },
  ...commandHooks("codex", {
    SessionStart: undefined,
    UserPromptSubmit: undefined,
    PreToolUse: TOOLS,
    PostToolUse: TOOLS,
    Stop: undefined,
  }),
  next: (scope) =>
    `Start codex in a terminal${scope === "project" ? ", trust this project," : ""} and approve the new hooks when it asks. Until then Codex skips them in silence.`,
};
