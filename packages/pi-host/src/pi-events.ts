import type { AgentSessionEvent } from "@earendil-works/pi-coding-agent";

export type EventOf<Type> = Extract<AgentSessionEvent, { type: Type }>;

export type PiMessage = EventOf<"message_end">["message"];
export type AssistantMessage = Extract<PiMessage, { role: "assistant" }>;
