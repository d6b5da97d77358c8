import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { PiControls, PiSession } from "@toolsense/pi-host";
import { chain } from "./chain.ts";
import { withSections } from "./sections.ts";

function controlsOf(session: AgentSession, fault: (error: unknown) => void): PiControls {
  return {
    allTools: () => session.getAllTools(),
    activeTools: () => session.getActiveToolNames(),
    model: () => session.model,
    sendMessage: (message, options) => void session.sendCustomMessage(message, options).catch(fault),
    appendEntry: (customType, data) => void session.sessionManager.appendCustomEntry(customType, data),
    abort: () => void session.abort().catch(fault),
  };
}

/** Drives `ours` from the agent's own hooks, as the extension does from Pi's. Gives what undoes each. */
export function hookSession(session: AgentSession, ours: PiSession): (() => void)[] {
  const { agent, sessionManager } = session;
  const { pipeline } = ours;
  const fault = (error: unknown): void => pipeline.fault("a session hook", error);
  const pi = controlsOf(session, fault);
  // Pi sends no event for a move to another model or branch.
  let model: string | undefined;
  let leaf: string | null = null;
  const drives = (): boolean => ours.extensions === 0;
  let sections: Record<string, string> = {};

  ours.attach({
    sessionManager,
    sendMessage: (message, options) => void session.sendCustomMessage(message, options).catch(fault),
    waitsForPrompt: () => session.isIdle,
  });

  const follow: Parameters<typeof agent.subscribe>[0] = async (event) => {
    switch (event.type) {
      case "agent_start":
        ours.join(sessionManager);
        if (leaf !== null && !sessionManager.getBranch().some(({ id }) => id === leaf)) ours.moved(sessionManager);
        sections = await ours.promptStarted(session.resourceLoader.getSkills().skills);
        return;
      case "turn_start": {
        const earlier = model;
        model = `${session.model?.provider}/${session.model?.id}`;
        if (earlier !== undefined && earlier !== model) pipeline.seen.excuse("moved");
        return ours.turnStarted();
      }
      case "message_start":
        return event.message.role === "assistant" ? ours.responseStarted(pi) : undefined;
      case "message_end":
        return ours.messageEnded(event.message, pi);
      case "tool_execution_end":
        return ours.toolEnded(event, pi);
      case "agent_end":
        leaf = sessionManager.getLeafId();
    }
  };

  return [
    agent.subscribe((event, signal) => (drives() ? follow(event, signal)?.catch(fault) : undefined)),
    session.subscribe((event) => {
      if (event.type === "agent_settled") ours.settled();
      if (event.type === "compaction_end" && event.result) pipeline.seen.excuse("compaction");
    }),
    chain(agent, "transformContext", (previous) => async (messages, signal) => {
      const transformed = (await previous?.(messages, signal)) ?? messages;
      return drives() ? withSections(transformed, sections) : transformed;
    }),
    chain(agent, "onPayload", (previous) => async (payload, model) => {
      const replaced = await previous?.(payload, model);
      ours.requestMade(replaced ?? payload);
      return replaced;
    }),
    // The `turn_end` event is too late: by then Pi has taken in the messages that go with the next request.
    chain(agent, "finishTurn", (previous) => async (turn, signal) => {
      const decision = await previous?.(turn, signal);
      if (drives()) await ours.turnEnded(turn, pi).catch(fault);
      return decision ?? undefined;
    }),
  ];
}
