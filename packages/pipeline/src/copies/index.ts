export type { Change } from "./store.ts";
export { listCopies, restoreCopies, type UndoOutcome } from "./undo.ts";
export { describeCopies, describeUndo } from "./wording.ts";
