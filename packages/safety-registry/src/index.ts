export { type ClassifyOptions, classify } from "./classify.ts";
export { globMatch } from "./glob-match.ts";
export { SafetyRegistry } from "./registry.ts";
export type {
  Branches,
  Classification,
  ClassifiedPart,
  CommandPattern,
  PathRef,
  PatternValidation,
  SafetyEntry,
  SafetyLevel,
} from "./types.ts";
