import { CLAUDE_CODE } from "./claude/transcript.ts";
import { PI } from "./pi/transcript.ts";

export { durationOf, fieldsOf, itemsOf, storedFindings, textOr, timeOf } from "./fields.ts";
export type { Fields, Reader, RecordedCall, Verdict } from "./transcript.ts";

export const FORMATS = [PI, CLAUDE_CODE];
