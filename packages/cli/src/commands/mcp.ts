import { messageOf } from "@toolsense/support/values";
import { EXIT } from "../exit.ts";
import { warn } from "../io/print.ts";
import { relay } from "../proxy/lines.ts";
import { type McpOptions, openPipeline, projectFolder, shellArguments } from "../proxy/options.ts";
import { ServerProcess } from "../proxy/server-process.ts";
import { Session } from "../proxy/session.ts";

export async function run(command: string, args: string[], options: McpOptions): Promise<number> {
  const { stdin, stdout, stderr } = process;
  const cwd = projectFolder(options.cwd);
  const pipeline = await openPipeline(cwd, options);
  const server = await ServerProcess.start(command, args, cwd);
  const shells = shellArguments(options.shell);
  const session = new Session({ pipeline, shells, client: stdout, server: server.stdin, stderr });

  let failed = false;
  const fail = (error: unknown): void => {
    failed = true;
    warn(messageOf(error));
    server.stop("SIGTERM");
  };
  relay({
    from: stdin,
    to: [server.stdin],
    handle: (line) => session.fromClient(line),
    onEnd: () => session.client.left(),
  }).then(() => server.endInput({ busy: session.busy }), fail);
  const relayed = relay({
    from: server.stdout,
    to: [stdout, stderr],
    handle: (line) => session.fromServer(line),
    onEnd: () => session.server.left(),
  }).catch(fail);

  const flushed = relayed.then(() => new Promise((done) => stdout.write("", done)));
  const { code, signal } = await server.ended(flushed);
  stdin.destroy();
  await pipeline.close();
  if (failed) return EXIT.error;
  if (signal) process.kill(process.pid, signal);
  return code;
}
