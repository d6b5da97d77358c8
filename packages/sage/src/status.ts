import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type McpBridge, textResult } from "@toolsense/pi-host";
import { textOf } from "@toolsense/pipeline";
import { oneLine } from "@toolsense/support/text";
import { isRecord } from "@toolsense/support/values";

export const SERVER = "sage";

async function projectLines(bridge: McpBridge, signal: AbortSignal | undefined): Promise<string[]> {
  const request = { domain: "meta", action: "get_project_context" };
  const { content, isError } = await bridge.callTool(SERVER, "sage_search", request, signal);
  if (isError) throw new Error(`Sage gave no project context: ${textOf(content)}`);
  let context: unknown;
  try {
    context = JSON.parse(textOf(content));
  } catch {
    throw new Error("Sage's project context is not JSON.");
  }
  const { wallet, network } = isRecord(context) ? context : ({} as Record<string, unknown>);
  const shown = (value: unknown): string =>
    typeof value === "string" || typeof value === "number" ? oneLine(`${value}`) : "not reported";
  return [`Wallet: ${shown(isRecord(wallet) ? wallet.address : undefined)}`, `Network: ${shown(network)}`];
}

/** `sage_status`, unless the server has its own. */
export function statusTool(bridge: McpBridge): ToolDefinition[] {
  const server = () => bridge.servers().find(({ name }) => name === SERVER);
  const tools = server()?.tools ?? [];
  if (tools.includes("sage_status")) return [];
  return [
    {
      name: "sage_status",
      label: "Sage status",
      description: "Show whether Sage is connected, and its wallet address and network.",
      parameters: { type: "object", properties: {} },
      annotations: { readOnlyHint: true },
      async execute(_, __, signal) {
        const asks = tools.includes("sage_search") && server()?.state !== "stopped";
        const project = asks ? await projectLines(bridge, signal) : [];
        const { state, error } = server() ?? {};
        return textResult(
          [`Sage: ${state}${error ? ` (${error})` : ""}, ${tools.length} tools`, ...project].join("\n"),
        );
      },
    },
  ];
}
