import type { Pipeline } from "@toolsense/pipeline";
import { folderOf } from "@toolsense/pipeline/config";
import { runCommand } from "@toolsense/support/run-command";
import { managementTools } from "../mcp/management-tools.ts";
import type { CaptureSink, FeatureOptions, Plan } from "./types.ts";

function sinksOf({ loaded, openRecordFile }: Pipeline, { onCapture }: FeatureOptions, files: Closable[]) {
  const { command, file, timeoutMs } = loaded.config.capture;
  const sinks: CaptureSink[] = [];
  if (onCapture) sinks.push({ name: "onCapture", timeoutMs, send: (record) => onCapture(record) });
  if (file) {
    const records = openRecordFile(file);
    files.push(records);
    sinks.push({ name: "capture.file", timeoutMs, send: (record) => records.append(record) });
  }
  if (command) {
    const send: CaptureSink["send"] = (record, signal) =>
      runCommand(command, {
        cwd: folderOf(loaded, "capture.command"),
        input: `${JSON.stringify(record)}\n`,
        signal,
        timeoutMs: 0,
      });
    sinks.push({ name: "capture.command", timeoutMs, send });
  }
  return sinks;
}

export interface Closable {
  close(): void;
}

/** What the settings and options ask for. The files that it opens are added to `files`. */
export function configuredPlan(pipeline: Pipeline, options: FeatureOptions, files: Closable[]): Plan {
  const { config } = pipeline;
  const cwd = folderOf(pipeline.loaded, "context.command");
  const { command, timeoutMs } = config.context;
  return {
    servers: config.mcpServers,
    tools: (bridge) => (Object.keys(config.mcpServers).length > 0 ? managementTools(bridge) : []),
    context: command
      ? { section: "session_context", read: (signal) => runCommand(command, { cwd, timeoutMs, signal }) }
      : undefined,
    sinks: sinksOf(pipeline, options, files),
    guidedUseTool: config.skills.receipts || options.onReceipt ? "mark_guided_use" : undefined,
  };
}
