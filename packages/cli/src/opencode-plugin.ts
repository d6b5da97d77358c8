// The entry that OpenCode's plugin file imports.
export { openCodeHooks } from "@toolsense/harnesses/opencode";
