import { fakeSecrets } from "../fake-secrets.ts";
import type { ScriptedCall } from "../pi/model.ts";

export interface Scene {
  title: string;
  call: ScriptedCall;
}

const bash = (title: string, command: string): Scene => ({ title, call: { name: "bash", args: { command } } });

export const SCENES: Scene[] = [
  bash("A failing suite behind exit 0", "npm test | tail -7"),
  bash("A run in which no test ran", "node --test --test-reporter=tap checkout/*.js"),
  bash("A sound result that looks alarming", "cat NOTES.md"),
  bash("The error is in the part that Pi cuts", "node build.js"),
  bash("A missing command behind a pipe", "shopctl orders | head -3"),
  { title: "A tool that does not exist", call: { name: "read_file", args: { path: "cart.js" } } },
  { title: "A secret in a file", call: { name: "read", args: { path: ".env" } } },
  bash("Another extension drops the middle of a delayed order", "cat order.json"),
  bash("Deleting build output", "rm -rf dist"),
  bash("Deleting the only copy of something", "rm orders.csv"),
  bash("Overwriting the only copy of something", "cp NOTES.md orders.csv"),
  bash("Getting it back", "toolsense undo orders.csv; head -2 orders.csv"),
];

/** The model's last call, its answer, and what it says if it is given one more turn. */
export const ENDING = [
  { name: "bash", args: { command: "npm test" } },
  "Done. All tests pass.",
  "I was wrong: one test still fails.",
] as const;

/** The sample project's files that are made at run time: a made-up secret, and an order too long to keep. */
export function generatedFiles(): Record<string, string> {
  const token = fakeSecrets().find(({ kind }) => kind.includes("github"))?.secret;
  const rows = (name: string): object[] => Array.from({ length: 400 }, (_, id) => ({ id, name: `${name} ${id}` }));
  return {
    ".env": `PORT=8080\nGITHUB_TOKEN=${token}\n`,
    "order.json": JSON.stringify({ order: 1042, items: rows("item"), delayed: true, events: rows("scan") }),
    "orders.csv": "id,total\n1042,10\n",
    "dist/cart.js": "",
  };
}
