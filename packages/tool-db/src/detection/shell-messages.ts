import { baseName, wordList } from "@toolsense/shell-parse";
import { lazy } from "@toolsense/support/values";
import type { Line } from "./lines.ts";
import { isShell } from "./names.ts";
import { commandNotFound, nameFollows, noSuchFile, notFound, notRecognized } from "./phrases.ts";
import type { Report } from "./report.ts";
import type { CommandRun } from "./types.ts";

const COLON = "[ \\u00a0]?(?:: |：)";
const QUOTE = `['"‘’“”„«»「」\`]`;
const QUOTED_NAME = `${QUOTE}[ \\u00a0]?([\\w.+-]+)[ \\u00a0]?${QUOTE}`;

const patterns = lazy(() => ({
  nameFirst: new RegExp(
    `^(?:(.*): )?([^\\s:：]+)${COLON}(?:(${commandNotFound()})|(${notFound()})|([^:]+?))[.。]{0,3}$`,
  ),
  nameLast: new RegExp(`^(?:(.*): )?(${nameFollows()}):? '?([^\\s']+)'?$`),
  noFile: new RegExp(`^(\\S+?)(?:\\[\\d+\\])?${COLON}(.+?)${COLON}(?:${noSuchFile()})$`),
  quoted: new RegExp(QUOTED_NAME),
  windows: new RegExp(`^([^'"«“]{0,200})${QUOTED_NAME} ?(?:${notRecognized()})`),
  git: new RegExp(`^git${COLON}${QUOTED_NAME}.+git --help`),
}));

/** Reads what stands before the name: `bash: line 3`, `sh: 1: exec`, `./x.sh[2]`, `zsh:1`. */
function signature(lead: string, name: string): Pick<Report, "speaker" | "numbered"> | undefined {
  const [first = "", ...rest] = lead.replace(/^[EW]: /, "").split(/[ \u00a0]?: /);
  const speaker = first.replace(/(?::\d+|\[\d+\])$/, "");
  const plain = /^[^\s:'"`]+$/.test(speaker) || /^(?:\.{0,2}\/|[A-Z]:\\)[^:'"`]+$/.test(speaker);
  // `sh -c` run by git signs with the whole command.
  if (!plain && !speaker.startsWith(`${name} `)) return undefined;
  const isPosition = (part: string) => /^(?:(?:\p{L}+ )?\d+|sor|exec|eval|\w+\[\d+\]|\S*[/.]\S+)$/u.test(part);
  if (!rest.every(isPosition)) return undefined;
  return { speaker, numbered: speaker !== first || rest.some((part) => /\d$/.test(part)) };
}

function nameFirst(text: string, run: CommandRun, line: Line): Report | undefined {
  const [, lead, name, certain, vague] = patterns().nameFirst.exec(text) ?? [];
  if (name === undefined) return undefined;
  if (lead === undefined) {
    // csh and Ubuntu's handler sign nothing, and neither does a script's own `echo`.
    const fromCsh = certain !== undefined && text.endsWith(".");
    if (certain === undefined || text !== line.text) return undefined;
    return { name, onlyIfCalled: !fromCsh && run.exitCode !== 127 };
  }
  const signed = signature(lead, name);
  if (!signed?.speaker || /\.env(?:\.\w+)?$/.test(signed.speaker)) return undefined;
  const fromShell = isShell(signed.speaker);
  if (certain) return { name, ...signed };
  if (vague) return fromShell || (signed.numbered && !/^[^ ]+:\d+$/.test(lead)) ? { name, ...signed } : undefined;
  // A language that is not listed: the shape and the exit status are enough.
  const final = /^\s*(?:Command exited with code 127\s*)?$/.test(line.after());
  return fromShell && final && run.exitCode === 127 ? { name, ...signed, onlyIfCalled: true } : undefined;
}

function nameLast(text: string, run: CommandRun, line: Line): Report | undefined {
  const [, lead, phrase = "", name] = patterns().nameLast.exec(text) ?? [];
  if (name === undefined) return undefined;
  const signed = lead === undefined ? {} : signature(lead, name);
  if (!signed || (lead === undefined && text !== line.text)) return undefined;
  // Every program with subcommands has an "Unknown command" of its own.
  const fromShell = signed.speaker !== undefined && isShell(signed.speaker);
  const signedByTool = /^(?:bundler|bun|yarn)$/.test(signed.speaker ?? "") || signed.numbered;
  if (fromShell || (phrase === "command not found" && (signedByTool || lead === undefined))) return { name, ...signed };
  // Inside a function, zsh signs with the function's name.
  if (phrase === "command not found") return { name, ...signed, onlyIfCalled: true };
  if (phrase === "Command not found" && lead === undefined && /\bpoetry\b/.test(run.command)) return { name };
  return phrase === "fant ikke kommando" ? { name, ...signed } : undefined;
}

const isLauncher = wordList(
  "env xargs nohup timeout gtimeout nice ionice setsid stdbuf flock chroot taskset time sudo",
);

/** `env: ‘bun’: No such file or directory`, and the same from the other programs that start one. */
function launcher(text: string, run: CommandRun, line: Line): Report | undefined {
  const [, speaker = "", middle = ""] = patterns().noFile.exec(text) ?? [];
  const program = baseName(speaker);
  const [quoted, quotedName] = patterns().quoted.exec(middle) ?? [];
  const name = quotedName ?? middle.slice(middle.lastIndexOf(" ") + 1);
  const alone = middle === (quoted ?? name);
  if (program === "find") return alone ? { name, speaker, onlyIfCalled: true } : undefined;
  if (/^g?make$/.test(program)) {
    const makefile = line
      .after()
      .split("\n", 3)
      .some((next) => next.includes("***") && patterns().quoted.exec(next)?.[1] === name);
    return alone && !makefile ? { name, speaker } : undefined;
  }
  if (!isLauncher(program)) return undefined;
  const executing = /^(?:failed to (?:run command|execute)|can't execute|cannot run|unable to execute) /.test(middle);
  return { name, speaker, onlyIfCalled: !alone && !executing && run.exitCode !== 127 };
}

/** A `#!` line that names a system program. One in a virtual environment means that the environment is broken. */
function interpreter(text: string): Report | undefined {
  const system = "(?:/usr(?:/local)?|/opt/homebrew)?/bin/([\\w.+-]+)";
  const bash = new RegExp(`^(\\S+): .*: ${system}: bad interpreter: No such file or directory$`);
  const zsh = new RegExp(`^(\\S+?)(?::\\d+)?: .*: bad interpreter: ${system}: no such file or directory$`);
  const [, speaker = "", name] = (text.includes("bad interpreter") && (bash.exec(text) ?? zsh.exec(text))) || [];
  return name === undefined ? undefined : { name, speaker, numbered: true };
}

const WINDOWS_LEAD =
  /^(?:(?:\S.*?) ?: |\| )?(?:|The term |Der Befehl |Die Benennung |Le terme |El término |O termo |Termine |Имя |用語 |无法将|無法辨識 )$/;

function windows(text: string, _run: CommandRun, line: Line): Report | undefined {
  const [, lead = "", name] = patterns().windows.exec(text) ?? [];
  if (name === undefined || !WINDOWS_LEAD.test(lead)) return undefined;
  const heading = lead.startsWith("|") ? line.before().split("\n").slice(-6).join("\n") : lead;
  return /^(?:Get-Command|gcm) ?:/im.test(heading) ? undefined : { name, numbered: lead.startsWith("|") };
}

function subcommand(text: string): Report | undefined {
  const git = patterns().git.exec(text)?.[1];
  const word = git ?? /^error: no such (?:sub)?command: `([\w-]+)`$/.exec(text)?.[1];
  if (word === undefined || word.startsWith("-")) return undefined;
  const program = git === undefined ? "cargo" : "git";
  return { name: `${program}-${word}`, subcommand: { program, word } };
}

/** What a shell, a launcher such as `env`, git or cargo reports missing in `text`, which is a reading of `line`. */
export function shellReport(text: string, run: CommandRun, line: Line): Report | undefined {
  for (const read of [subcommand, interpreter, launcher, nameLast, nameFirst, windows]) {
    const report = read(text, run, line);
    if (report) return report;
  }
  return undefined;
}
