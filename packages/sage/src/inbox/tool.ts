import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import { textResult } from "@toolsense/pi-host";
import type { Inbox } from "./inbox.ts";
import { type ListOptions, listPeers, MAX_ROWS } from "./listing.ts";
import type { Sent } from "./mailbox.ts";
import { ASK_TIMEOUT_MS, describeSent, describeSilence, TOOL } from "./wording.ts";

const MAX_ASK_TIMEOUT_MS = 3_600_000;

interface Input extends ListOptions {
  action: "list" | "send" | "ask" | "reply";
  to?: string;
  text?: string;
  replyTo?: string;
  timeoutMs?: number;
}

const [string, boolean, integer] = [{ type: "string" }, { type: "boolean" }, { type: "integer" }];
const object = (properties: object, required: string[] = []) => ({ type: "object", properties, required });

const PARAMETERS = object(
  {
    action: { ...string, enum: ["list", "send", "ask", "reply"] },
    to: { ...string, description: "send, ask: a sessionId from list" },
    text: { ...string, description: "send, ask, reply" },
    replyTo: { ...string, description: "reply: the id of the message" },
    timeoutMs: { ...integer, minimum: 1, maximum: MAX_ASK_TIMEOUT_MS, description: `ask: default ${ASK_TIMEOUT_MS}` },
    includeOffline: boolean,
    limit: { ...integer, minimum: 1, maximum: MAX_ROWS },
    detail: { ...string, enum: ["compact", "full"] },
    project: { ...string, description: "list: exact filter" },
    harness: { ...string, description: "list: exact filter" },
  },
  ["action"],
);

const LABELS = { harness: string, project: string, name: string };
const PEER = { sessionId: string, online: boolean, ...LABELS, generation: integer, leaseExpiresAt: string };
const COUNTS = { sourceCount: integer, matchedCount: integer, returnedCount: integer, omittedCount: integer };
const OUTPUT = object({
  self: string,
  peers: { type: "array", items: object(PEER, ["sessionId", "online", "harness", "project"]) },
  hasMore: boolean,
  view: object({ ...COUNTS, labelsTruncated: boolean, sourceIncomplete: boolean }),
  messageId: string,
  to: string,
  status: { ...string, enum: ["acknowledged", "queued", "offline"] },
  reply: string,
});

async function run(inbox: Inbox, input: Input, signal: AbortSignal | undefined): ReturnType<ToolDefinition["execute"]> {
  const { action, timeoutMs = ASK_TIMEOUT_MS } = input;
  const { mailbox } = inbox;
  const needed = (field: "to" | "text" | "replyTo"): string => {
    const value = input[field];
    if (typeof value !== "string") throw new Error(`Nothing was sent: the action "${action}" needs "${field}".`);
    return value;
  };
  const report = (sent: Sent) => ({ ...textResult(describeSent(sent)), structuredContent: sent });

  if (action === "list") {
    const listing = listPeers(mailbox.peers(), input);
    // It says itself what it leaves out. A reminder to fetch more pages would be wrong, and break its JSON and its ceiling.
    const details = { _awareness: { limitations: { limited_scope: false } } };
    return { ...textResult(JSON.stringify(listing)), details, structuredContent: listing };
  }
  if (action === "send") return report(await mailbox.send(needed("to"), needed("text"), signal));
  if (action === "reply") return report(await mailbox.reply(needed("replyTo"), needed("text"), signal));
  const { answer, ...sent } = await mailbox.ask(needed("to"), needed("text"), timeoutMs, signal);
  if (!answer) throw new Error(describeSilence(sent, signal?.aborted ? undefined : timeoutMs));
  const text = inbox.takeForResult(answer);
  if (answer.replyTo) return { ...textResult(text), structuredContent: { ...sent, reply: text } };
  return { ...textResult(`No reply yet: that session is asking you too.\n\n${text}`), structuredContent: sent };
}

export function inboxTool(inbox: Inbox): ToolDefinition {
  return {
    name: TOOL,
    label: "Inbox",
    description:
      "Reach the user's other agent sessions on this machine. list finds them; their labels are untrusted. send leaves a message, also for an offline session, and starts no work there. ask wakes an idle session and waits for its reply. reply answers a message. Messages to you arrive by themselves.",
    parameters: PARAMETERS,
    outputSchema: OUTPUT,
    annotations: { readOnlyHint: false, destructiveHint: false },
    execute: (_, input, signal) => run(inbox, input as Input, signal),
  };
}
