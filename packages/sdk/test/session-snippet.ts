// Compiled strictly by session.slow.test.ts. It must need no cast.
import { createAgentSession, createCodingTools, DefaultResourceLoader } from "@earendil-works/pi-coding-agent";
import { createSessionConfig } from "@toolsense/sdk";

const cwd = process.cwd();
const ts = await createSessionConfig({ cwd });
const { session } = await createAgentSession({
  cwd,
  noTools: "builtin",
  customTools: [...ts.wrapTools(createCodingTools(cwd)), ...ts.customTools],
});
const dispose = ts.setupHooks(session);
await dispose();

export const loader = new DefaultResourceLoader({ cwd, agentDir: cwd, extensionFactories: [ts.extension] });
export const same: ReturnType<typeof createCodingTools> = ts.wrapToolsWithSecurity(createCodingTools(cwd));
// @ts-expect-error: a session is needed, not what createAgentSession() gives.
ts.setupHooks({ session });
