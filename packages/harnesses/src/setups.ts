import { CLAUDE_SETUP } from "./claude/install.ts";
import { CODEX_SETUP } from "./codex/install.ts";
import { GEMINI_SETUP } from "./gemini/install.ts";
import type { Setup } from "./install/setup.ts";
import { OPENCODE_SETUP } from "./opencode/install.ts";
import { PI_SETUP } from "./pi/install.ts";

export { forgetFired, lastFired } from "./hooks/fired.ts";
export { rejectedIn, switchesOff } from "./install/obstacles.ts";
export type { Launch, Setup } from "./install/setup.ts";
export { piSources } from "./pi/install.ts";

export const SETUPS: Setup[] = [PI_SETUP, CLAUDE_SETUP, CODEX_SETUP, GEMINI_SETUP, OPENCODE_SETUP];
