// One step of a call in a process of its own, as a host's hook runs it. Its argument and its output are JSON.
import { fileStore, Pipeline } from "../src/index.ts";

const { cwd, agentDir, call, result } = JSON.parse(process.argv[2]);
const store = fileStore("one session", { agentDir });
const pipeline = await Pipeline.create({ cwd, agentDir, store, sessionId: "one session", onNotice: () => {} });
if (result) console.log(JSON.stringify(await pipeline.finish(call, result)));
else {
  const admission = await pipeline.before(call);
  admission.defer?.();
  console.log(JSON.stringify(admission));
}
await pipeline.close();
