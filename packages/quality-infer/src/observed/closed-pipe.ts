import { programKind } from "@toolsense/shell-parse";
import type { Actor, Scene } from "../shell/scene.ts";
import { sectionOf } from "../shell/sections.ts";

const SIGPIPE = 141;
const BROKEN_PIPE = /broken ?pipe|EPIPE|SIGPIPE|signal 13\b|pipe (?:is being|has been) closed|curl: \(23\)/i;
/** What programs that outlive SIGPIPE exit with: most of them 1, Python also 120, Rust 101, and curl 23. */
const CODES_OF_A_WRITE_ERROR = new Set([1, 2, 23, 32, 74, 101, 120, 125, 255]);
/** A reader's name and arguments, if it may stop before its input ends. */
const STOPS_EARLY =
  /^(?:(?:g?head|read|cmp|true|:) |(?:\w*grep|rg) .*(?<= )-(?:[a-zA-Z]*[qml]|-quiet|-max-count)|g?sed .*(?:[\d/;{ ]q\b)|\w?awk .*\bexit\b)/;

const stopsEarly = ({ name, args }: Actor): boolean => STOPS_EARLY.test(`${name} ${args.join(" ").slice(0, 400)}`);

/** Whether the output tells of a write to a pipe that a reader of this line has closed. */
export const brokePipe = ({ actors, text }: Scene): boolean => actors.some(stopsEarly) && BROKEN_PIPE.test(text);

/** Whether the reader may have left input unread. `head` has read it all if it printed less than it may. */
export function leftUnread(scene: Scene, reader: Actor): boolean {
  if (!stopsEarly(reader)) return false;
  if (reader.name !== "head" || reader.command.exit === "substitution" || scene.downstream(reader).length > 0)
    return true;
  if (reader.command.redirects.some(({ operator }) => operator.includes(">") && operator !== ">&")) return true;
  const { text } = sectionOf(scene, reader);
  const options = reader.args.join(" ");
  // A character may take four bytes, and only the ends of a long output are in the text.
  const printed = /-c|--bytes/.test(options) ? text.length * 4 : text.replace(/\n$/, "").split("\n").length;
  return printed >= Number(/\d+/.exec(options)?.[0] ?? 10) || scene.run.output.length > 2 * scene.text.length;
}

/** Shells and the system's utilities die of SIGPIPE, so any other code is their own. */
const diesOfSignal = ({ name, kind }: Actor): boolean =>
  programKind(name) === "shell" ||
  name.endsWith(".sh") ||
  name === "git" ||
  ((kind === "utility" || programKind(name) === "viewer") && !/^(?:curl|wget|json\.tool|yq|csv\w+|https?)$/.test(name));

/** Whether a command ended with this code only because its reader had had enough. */
export function closedPipe(scene: Scene, writer: Actor, code: number): "yes" | "maybe" | "no" {
  if (code === SIGPIPE && (writer !== scene.actors.at(-1) || writer.command.exit === "substitution")) return "yes";
  if (!CODES_OF_A_WRITE_ERROR.has(code)) return "no";
  if (writer.command.exit !== "sequence" && writer !== scene.actors.at(-1) && brokePipe(sectionOf(scene, writer)))
    return "yes";
  if (!scene.downstream(writer).some((reader) => leftUnread(scene, reader))) return "no";
  return brokePipe(scene) || code === 23 || code === 125 ? "yes" : diesOfSignal(writer) ? "no" : "maybe";
}
