import { CLAUDE_CODE } from "./claude/transcript.ts";
import { CODEX } from "./codex/transcript.ts";
import { GEMINI } from "./gemini/transcript.ts";
import { OPENCODE } from "./opencode/transcript.ts";
import { PI } from "./pi/transcript.ts";

export type { Returned } from "./calls.ts";
export { durationOf, type Fields, fieldsOf, itemsOf, parseFields, storedFindings, textOr, timeOf } from "./fields.ts";
export type { Place, Reader, Recorded, RecordedCall, Store, Verdict } from "./transcript.ts";

export const FORMATS = [PI, CLAUDE_CODE, CODEX, GEMINI, OPENCODE];
export { sessionEntries, sessionsIn } from "./opencode/database.ts";
