export { findPlantedInstructions } from "./planted/find-planted-instructions.ts";
export { findPlaceholders } from "./redact/placeholder.ts";
export { Redactor } from "./redact/redactor.ts";
export { findSecrets, mayHoldSecret } from "./secrets/find-secrets.ts";
export type { PlantedInstruction, RedactHints, RedactorOptions, SecretHit, SecretOptions } from "./types.ts";
