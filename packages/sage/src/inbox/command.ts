import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Pipeline } from "@toolsense/pipeline";
import { messageOf } from "@toolsense/support/values";
import type { Inbox } from "./inbox.ts";
import { matching, type Peer, rowOf } from "./listing.ts";
import { ASK_TIMEOUT_MS, describeSent, describeSilence } from "./wording.ts";

const USAGE = [
  "/inbox            send a message to a session that is online",
  "/inbox all        the same, with offline sessions too",
  "/inbox ask [all]  send a request, which wakes that session, and wait for its reply",
].join("\n");
/** More do not fit a dialog. */
const MAX_CHOICES = 20;

const choiceOf = ({ sessionId, online, harness, project, name }: Peer): string =>
  [project, name, harness, !online && "offline", sessionId].filter(Boolean).join(" · ");

/** `/inbox`. Gives what to tell the user. */
export async function inboxCommand(
  { inbox, tell }: { inbox: Inbox; tell: Pipeline["tell"] },
  argument: string,
  { ui, hasUI }: ExtensionContext,
): Promise<string | undefined> {
  const words = argument.split(/\s+/).filter(Boolean);
  if (words.some((word) => word !== "ask" && word !== "all")) return USAGE;
  if (!hasUI) return "/inbox needs dialogs, which this mode does not have.";
  const includeOffline = words.includes("all");
  const source = inbox.mailbox.peers();
  const matched = matching(source, { includeOffline });
  if (matched.length === 0)
    return includeOffline ? "No other session is known." : "No other session is online. /inbox all has the rest.";

  const peers = matched.slice(0, MAX_CHOICES).map((lease) => rowOf(lease, source.now).peer);
  const some = peers.length < matched.length ? ` (the latest ${peers.length} of ${matched.length})` : "";
  const choice = await ui.select(`To which session?${some}`, peers.map(choiceOf));
  const peer = peers.find((candidate) => choiceOf(candidate) === choice);
  const text = peer && (await ui.input(`${words.includes("ask") ? "Request" : "Message"} to ${peer.project}`));
  if (!peer || !text) return undefined;
  if (!words.includes("ask")) return describeSent(await inbox.mailbox.send(peer.sessionId, text));

  // The user can go on working. The reply is not taken here, so it is shown like any message.
  inbox.mailbox.ask(peer.sessionId, text, ASK_TIMEOUT_MS).then(
    ({ answer, ...sent }) => !answer && inbox.isOpen && tell(describeSilence(sent, ASK_TIMEOUT_MS)),
    (error) => tell(messageOf(error), "error"),
  );
  return `Waiting up to ${ASK_TIMEOUT_MS / 1000} s for the reply.`;
}
