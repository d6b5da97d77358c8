import { lazy } from "@toolsense/support/values";
import { createRecorder, type Recorder } from "./recording/recorder.ts";

export { SessionError } from "./recording/events.ts";
export { createRecorder, type Recorder, type Watched, type WatchedCall } from "./recording/recorder.ts";
export { type CallReport, type NoVerdict, reportSession } from "./recording/report.ts";

const shared = lazy(createRecorder);

/** {@link Recorder.watchCall} in this process's session, which is kept in `.awareness/`. */
export const watchCall: Recorder["watchCall"] = (fn, ...args) => shared().watchCall(fn, ...args);

/** {@link Recorder.saw} in this process's session. */
export const saw: Recorder["saw"] = (callId, delivered) => shared().saw(callId, delivered);

/** {@link Recorder.report} on this process's session. */
export const report: Recorder["report"] = (options) => shared().report(options);
