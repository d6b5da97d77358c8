import { programKind, runsElsewhere, runsInlineCode, showsStoredText, wordList } from "@toolsense/shell-parse";
import type { Call } from "./calls.ts";
import { wordsOf } from "./names.ts";

/**
 * How a call could be behind a message about some other program.
 * - `inert`: it could not.
 * - `shows`: it prints stored text, which may quote such a message.
 * - `runs`: it may start other programs here.
 * - `container`, `remote`: it starts them there.
 */
export type Role = "inert" | "shows" | "runs" | "container" | "remote";

/** Utilities that start other programs. */
const startsOthers = wordList("source . trap open rsync scp xargs tmux");
/** They start nothing here, and much of what they print is stored text. */
const showsAsRule = wordList("gh glab systemctl pandoc docker podman docker-compose kubectl oc");
const isGitView = wordList("log show blame grep cat-file notes reflog shortlog format-patch");
const isGitAction = wordList(
  "commit push pull fetch clone checkout switch merge rebase am bisect submodule hook add lfs difftool mergetool",
);
const isInterpreter = (name: string): boolean => programKind(name) === "interpreter" || /^(?:deno|bun)$/.test(name);

/** Source and settings hardly ever hold a shell's message alone on a line. Logs, notes and unknown files do. */
const isCode = (file: string): boolean =>
  /(?:\.(?:json|toml|ya?ml|lock|mod|[cm]?[jt]sx?|py|go|rs|sh)|[Mm]akefile)$/.test(file);

const STARTS_PROGRAMS =
  /subprocess|child_process|Open3|system|spawn|exec|popen|Command|\bimport (?!sys|json|re\b|pathlib)/;

function viewerRole(call: Call, written: ReadonlySet<string>): Role {
  const fedNames = call.wrappers.includes("xargs") || call.wrappers.includes("find");
  if (fedNames) return "shows";
  const operands = call.args.filter((arg) => !/^[-+]|^\d+$/.test(arg));
  const last = operands.at(-1);
  if (call.piped || call.input.length > 0) return "inert";
  return last !== undefined && (written.has(last) || operands.every(isCode)) ? "inert" : "shows";
}

/** Whether a program that starts no other as a rule is told to start one. */
function isGivenProgram(name: string, args: readonly string[]): boolean {
  if (name === "tar") return args.some((arg) => /^(?:-I|--use-compress-program|--zstd|--lz)/.test(arg));
  if (name === "git") return args.some((arg) => arg.startsWith("alias.")) && args.includes("-c");
  return name.endsWith("awk") && args.some((arg) => /system ?\(|\| ?getline/.test(arg));
}

/** `written` holds the files that this same command line fills, so that printing one shows its own output. */
export function roleOf(call: Call, written: ReadonlySet<string>): Role {
  const { name, args, subcommand } = call.invocation;
  const kind = programKind(name);
  const place = runsElsewhere(call.invocation);
  if (place) return place;
  if (name === "type" && args.some((arg) => /\.\w+$/.test(arg))) return "shows";
  if (isGivenProgram(name, args) || (startsOthers(name) && subcommand !== "capture-pane")) return "runs";
  if (name === "git") return isGitView(subcommand) ? "shows" : isGitAction(subcommand) ? "runs" : "inert";
  if (kind === "viewer") return viewerRole(call, written);
  if (showsStoredText(call.invocation) && !/^(?:make|just)$/.test(name)) return "shows";
  if (kind === "utility") return "inert";
  if (args.includes("logs") || showsAsRule(name)) return "shows";
  if (isInterpreter(name)) {
    const code = [...args, ...call.input].join("\n");
    const reads = /open|read|<>|ARGF|\.json.\)|file_get_contents/i.test(code);
    if (runsInlineCode(call.invocation) ? reads && !STARTS_PROGRAMS.test(code) : /\.log$/m.test(code)) return "shows";
  }
  return "runs";
}

/** Whether what a call runs elsewhere only prints stored text, as in `ssh host tail app.log`. */
export const onlyShowsThere = (call: Call): boolean => {
  const firstStage = [...call.args, ...call.input].join(" ").split("|", 1)[0] ?? "";
  return wordsOf(firstStage).some((word) => programKind(word) === "viewer" || word === "logs");
};

export const runsThroughSh = (call: Call): boolean => isInterpreter(call.name);
