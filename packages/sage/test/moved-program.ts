// A program as one is written for Sage's adapter, with only the import changed. It is type checked, and run.
import { type AgentSession, createCodingTools, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import { createSageSessionConfig, sageInjectSuggestion } from "@toolsense/sage";

export async function main(sageBin: string, open: (tools: ToolDefinition[]) => Promise<AgentSession>): Promise<void> {
  const sage = await createSageSessionConfig({
    sageBin,
    source: "my-harness",
    timeoutMs: 20_000,
    suggestLimit: 3,
    suggestDebounceMs: 800,
    enableProvision: false,
    gloveLocalServiceFdsV1: process.env.GLOVE_LOCAL_SERVICE_FDS_V1,
    gloveGuestChannelServiceAlias: process.env.SERVICE_ALIAS,
    gloveGuestChannelEndpoint: "/run/glove/channel.sock",
    gloveGuestChannelRoot: "/run/glove",
    gloveGuestChannelOwnerUid: 1000,
  });
  const session = await open([...sage.wrapToolsWithSecurity(createCodingTools(process.cwd())), ...sage.customTools]);
  const disposeHooks = sage.setupHooks(session);
  await sageInjectSuggestion(session, "Go.");
  await session.prompt("Go.");
  disposeHooks();
  await sage.mcpBridge.stop();
}
