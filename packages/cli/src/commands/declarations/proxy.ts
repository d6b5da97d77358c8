import { InvalidArgumentError } from "commander";
import type { Declaration } from "./declaration.ts";

const MODES = ["off", "destructive", "ask", "read-only"];

function mode(value: string): string {
  if (!MODES.includes(value)) throw new InvalidArgumentError(`Give one of ${MODES.join(", ")}.`);
  return value;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const PROXY_COMMANDS: Declaration[] = [
  {
    usage: "mcp <command> [args...]",
    summary: "run a stdio MCP server, and check its tool calls on the way",
    options: [
      ["--mode <mode>", `the gate: ${MODES.join(", ")} (default: safety.mode if it is set, else off)`, mode],
      ["--cwd <folder>", "the project: where the server runs, and where settings and the log are"],
      ["--log <file>", "the log (default: .awareness/envelopes.log)"],
      ["--no-log", "write no log"],
      ["--shell <tool[:argument]>", "a tool that runs the shell command in an argument (default: command)", collect],
    ],
    examples: [
      "mcp -- npx -y @modelcontextprotocol/server-filesystem .",
      "mcp --mode destructive --cwd ~/project --shell run_command -- node server.js",
    ],
    notes: "Put -- before the server's command.\nExit code: the server's, or 2 if it could not be started.",
    load: () => import("../mcp.ts"),
  },
];
