export { defaultConfig, STRICTNESS } from "./defaults.ts";
export { agentDirectory, piDirectory, stateDirectory } from "./folders.ts";
export { configFiles, folderOf, type LoadedConfig, loadConfig } from "./load.ts";
export { settingOf } from "./merge.ts";
export { readCommandRules, readFrontmatterRules } from "./rules.ts";
export { TrustStore } from "./trust.ts";
export type { ExternalCommand, McpServerConfig } from "./types.ts";
export { unmatchedPaths } from "./unmatched.ts";
export { onlyTightens } from "./untrusted.ts";

/** Every setting's description and schema. It loads zod. */
export const loadSettings = () => import("./schema.ts");
