export { canRecord } from "./statuses/recordable.ts";
export {
  type CommandStatus,
  createRecorder,
  finishRecording,
  type Recorder,
  type Recording,
  removeRecorder,
  startRecording,
} from "./statuses/recording.ts";
