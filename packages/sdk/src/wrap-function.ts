import {
  memoryStore,
  type Outcome,
  Pipeline,
  type SessionStore,
  shellContext,
  type ToolAnnotations,
  type ToolCall,
  type ToolResult,
  type ToolsenseOptions,
  textOf,
} from "@toolsense/pipeline";
import { extend } from "@toolsense/support/extend";
import { isRecord, lazy, messageOf, remember, stringsIn, toJson } from "@toolsense/support/values";
import { withReceipt } from "./receipt-of.ts";
import { commandNotFound, resultContext, type ShellTool, withCommand } from "./shell-tool.ts";
import { textResult } from "./text-result.ts";

const MAX_SESSIONS = 1000;

export interface FunctionOptions<Input = unknown, Output = unknown> extends ToolsenseOptions {
  /** The function runs shell commands. One that is named `bash` or `powershell` need not say so. */
  shell?: true | ShellTool<Input, Output>;
  /** Whether it only reads, or may destroy data, for the gate. */
  annotations?: ToolAnnotations;
}

const sessions = new Map<string, { sessionId: string; store: SessionStore }>();

/** The functions of one project and one `sessionId` share a memory: one reads a file, and another writes it. */
function sessionOf({ cwd, sessionId }: ToolsenseOptions): { sessionId: string; store: SessionStore } {
  const key = JSON.stringify([cwd, sessionId]);
  const session = sessions.get(key) ?? { sessionId: sessionId ?? crypto.randomUUID(), store: memoryStore() };
  remember(sessions, key, session, MAX_SESSIONS);
  return session;
}

/** Frameworks pass the signal after the input, alone or in an object. */
const signalIn = (values: unknown[]): AbortSignal | undefined =>
  values.map((value) => (isRecord(value) && value.signal) || value).find((value) => value instanceof AbortSignal);

const isStream = (value: unknown): boolean => isRecord(value) && Symbol.asyncIterator in value;

/** A result in the shape of MCP's and Pi's. */
const hasBlocks = (value: unknown): value is ToolResult =>
  isRecord(value) && Array.isArray(value.content) && value.content.every((block) => typeof block?.type === "string");

function resultOf(returned: unknown, isShell: boolean): ToolResult {
  if (typeof returned === "string") return textResult(returned, false);
  if (hasBlocks(returned)) return { ...returned, isError: returned.isError === true };
  // A shell's result is read line by line, and JSON text has only one.
  const text = isShell ? stringsIn(returned).join("\n") : toJson(returned);
  return { ...textResult(text, isRecord(returned) && returned.isError === true), structuredContent: returned };
}

/** What the function returned, if nothing changed; else the same shape where it has a place for the change, or text. */
function returnedFor(returned: unknown, given: ToolResult, outcome: Outcome): unknown {
  const { content, structuredContent, reminder, awareness } = outcome;
  if (content === given.content && structuredContent === given.structuredContent) return returned;
  if (hasBlocks(returned))
    return extend(returned, { content, ...(given.structuredContent !== undefined && { structuredContent }) });
  if (typeof returned === "string" || awareness?.findings.some(({ code }) => code === "result-withheld"))
    return textOf(content);
  return reminder ? `${reminder}\n\n${toJson(structuredContent)}` : structuredContent;
}

/** Frameworks send the model an error's message, and tell their own errors by their class. */
function withMessage(error: unknown, message: string): unknown {
  const property = { value: message, configurable: true, writable: true };
  return error instanceof Error && Reflect.defineProperty(error, "message", property) ? error : new Error(message);
}

/**
 * Takes each call of an async tool function through toolsense, for any agent loop. Its first argument is the tool's
 * input. A sound result is returned as it is; any other is redacted, and is text if it has a reminder. A blocked call
 * returns the reason, and an error is thrown on with its message checked in the same way.
 *
 * ```ts
 * const run = wrapFunction("run", async ({ command }) => sh(command), { shell: true });
 * await run({ command: "pytest | tail -1" }); // "⚠️ [run] conf:30% failure …"
 * ```
 */
export function wrapFunction<Input, Rest extends unknown[], Output>(
  name: string,
  fn: (input: Input, ...rest: Rest) => Output,
  options: FunctionOptions<NoInfer<Input>, NoInfer<Awaited<Output>>> = {},
): (input: Input, ...rest: Rest) => Promise<Awaited<Output> | string> {
  if (typeof name !== "string" || name === "" || typeof fn !== "function")
    throw new TypeError("wrapFunction() takes the tool's name, then its function.");
  if (/Generator/.test(Reflect.get(fn, Symbol.toStringTag) ?? ""))
    throw new TypeError(`wrapFunction(): ${name} is a generator, whose values cannot be checked. Return its result.`);
  const { shell: given, annotations, ...settings } = { ...options, cwd: options.cwd ?? process.cwd() };
  const dialect = name === "powershell" ? name : "posix";
  const isShell = given ?? (name === "bash" || name === "powershell");
  const shell = isShell ? ({ dialect, ...(isShell !== true && isShell) } as ShellTool) : undefined;
  const session = sessionOf(settings);
  const open = lazy(() => Pipeline.create({ ...settings, ...session }));

  async function checked(this: unknown, input: Input, ...rest: Rest): Promise<unknown> {
    const pipeline = await open();
    const plain: ToolCall = { id: crypto.randomUUID(), tool: name, input, annotations, signal: signalIn(rest) };
    const call = withCommand(plain, shell);
    if (shell && !call.shell && pipeline.covers(name)) return commandNotFound("shell.command option of wrapFunction()");
    const admission = await pipeline.before(call);
    if (admission.blocked) return textOf(admission.blocked.content);
    let returned: unknown;
    try {
      returned = await fn.call(this, admission.input as Input, ...rest);
    } catch (error) {
      const result = textResult(messageOf(error), true);
      const { content } = await admission.finish(result, shell && shellContext(error));
      throw content === result.content ? error : withMessage(error, textOf(content));
    }
    if (isStream(returned)) pipeline.fault(name, "it returned a stream, whose values cannot be checked");
    const result = resultOf(isStream(returned) ? undefined : returned, shell !== undefined);
    const outcome = await admission.finish(result, shell && resultContext(pipeline, name, shell, returned));
    return returnedFor(returned, result, outcome);
  }
  return withReceipt(checked, open) as (input: Input, ...rest: Rest) => Promise<Awaited<Output> | string>;
}
