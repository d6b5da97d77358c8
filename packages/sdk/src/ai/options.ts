import type { ToolsenseOptions } from "@toolsense/pipeline";
import type { InferToolInput, InferToolOutput, ToolSet } from "ai";
import type { ShellTool } from "../shell-tool.ts";

export interface AiToolsOptions<Tools extends ToolSet = ToolSet> extends ToolsenseOptions {
  /** The tools that run shell commands. One named `bash` or `powershell`, with a `command`, need not be listed. */
  shell?: { [Name in keyof Tools]?: true | ShellTool<InferToolInput<Tools[Name]>, InferToolOutput<Tools[Name]>> };
  /** The application answers no approval requests, so none is made: `safety.headless` decides. */
  headless?: boolean;
}
