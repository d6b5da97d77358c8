import { CLAUDE_CODE } from "./claude/transcript.ts";
import { PI } from "./pi/transcript.ts";

export type { Returned } from "./calls.ts";
export { durationOf, type Fields, fieldsOf, itemsOf, storedFindings, textOr, timeOf } from "./fields.ts";
export type { Place, Reader, Recorded, RecordedCall, Verdict } from "./transcript.ts";

export const FORMATS = [PI, CLAUDE_CODE];
