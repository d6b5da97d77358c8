import type { Invocation } from "./invocation.ts";
import { isCmdlet, isPython, wordList } from "./names.ts";

/**
 * What sort of program a name stands for. It says nothing of safety: `sed` is a viewer, and `sed -i` writes.
 * - `viewer`: prints or filters someone else's text, such as a file, a log or a page.
 * - `utility`: prints its own short messages or nothing, and as a rule starts no other program.
 * - `client`: talks to a service or a repository.
 * - `task-runner`: runs a project's tasks.
 * - `interpreter`, `shell`: runs a script, or code given to it.
 */
export type ProgramKind = "viewer" | "utility" | "client" | "task-runner" | "interpreter" | "shell";

const isViewer =
  wordList(`cat bat batcat tac nl head tail less more most zless zmore bzless xzless zstdless sed rg ag ack cut sort uniq
  read mapfile readarray shuf pr expand tr tee rev paste join comm column fold fmt strings xxd od hexdump hd base32 base64
  iconv jq yq gojq jaq dasel xmllint xmlstarlet json.tool diff sdiff colordiff delta man info tldr history journalctl
  dmesg pbpaste xclip xsel wl-paste pdftotext antiword catdoc html2text curl wget http https xh lynx w3m links elinks
  gsed ghead gtail csvcut csvlook csvjson mlr xsv qsv glow pygmentize highlight envsubst ts sponge pv look tmux xargs
  findstr Get-Content Select-String Format-Hex Invoke-WebRequest Invoke-RestMethod gc sls iwr irm`);
/** The many relatives of cat, grep and awk, and scripts that say in their name that they show a log. */
const VIEWER_NAME =
  /(?:z|4|d|log|md)cat$|grep$|awk$|File\]::Read|(?:^|\/)(?:show|tail|view|print|dump)[_-](?:\w{1,20}[_-])?(?:logs?|errors?)(?:\.\w{1,4})?$/;
const isArchiver = wordList("zip unzip gzip gunzip xz bzip2 zstd lz4 brotli tar bsdtar 7z");
const isUtility =
  wordList(`cd pushd popd pwd ls ll dir tree stat file du df wc find fd fdfind mkdir rmdir rm cp mv ln touch chmod
  chown chgrp install mktemp basename dirname realpath readlink echo printf true false : test [ [[ exit return break
  continue set unset export local declare shift trap wait sleep kill pkill killall pgrep pidof ps lsof ss netstat
  which whereis type command hash date seq yes uname whoami id hostname env printenv source . cmp md5 md5sum shasum
  sha1sum sha256sum dd truncate patch rsync scp open umask ulimit shopt nproc`);
const isDatabase = wordList("psql mysql sqlite3 duckdb redis-cli mongosh");
const isContainerTool = wordList(
  "docker podman nerdctl docker-compose podman-compose buildah kubectl oc lxc incus devcontainer",
);
const isClient = wordList(
  "git gh glab hg svn aws gcloud gsutil az helm ssh systemctl heroku flyctl fly vercel netlify wrangler firebase",
);
const isTaskRunner =
  wordList(`npm pnpm yarn bun deno make gmake just task mise turbo nx lerna rush moon tox nox hatch poe
  invoke pixi rake rails composer mage pre-commit prek lefthook lint-staged concurrently npm-run-all run-s run-p`);
const isInterpreter = wordList("node nodejs tsx ts-node ruby php perl java lua Rscript");
const SHELL = /^(?:(?:ba|da|a|z|k|mk|lk|ya|po|c|tc|fi|pw)?sh|ksh93|powershell)$/;

/** The kind of the program that has this name, if it is a well-known one. */
export function programKind(name: string): ProgramKind | undefined {
  if (isViewer(name)) return "viewer";
  if (isUtility(name) || isArchiver(name) || isCmdlet(name)) return "utility";
  if (isClient(name) || isDatabase(name) || isContainerTool(name)) return "client";
  if (isTaskRunner(name)) return "task-runner";
  if (isInterpreter(name) || isPython(name)) return "interpreter";
  if (SHELL.test(name)) return "shell";
  if (VIEWER_NAME.test(name.slice(-60))) return "viewer";
  return /^\.[A-Z]\w+$|\]::/.test(name) ? "utility" : undefined;
}

const isFileViewer = wordList("cat bat tac nl head tail sed grep sort cut jq Get-Content Select-String");

/** Whether it is a viewer of the local files that it names, and not of a log, a page or a service. */
export const viewsFiles = (name: string): boolean => isFileViewer(name);

const isShowingVerb = wordList(
  "logs log logcat sel show view cat diff tail history explain help info inspect describe print dump",
);
const gitShowsText = wordList("cat-file grep config notes archive");
const SHOWING_TASK = /^(?:logs?|show|tail|history|help)(?:$|:)|:logs?$/;

/** Whether an archiver, a decoder, a converter or `dd` sends a file to standard output. */
function printsFile({ name, args }: Invocation): boolean {
  if (name === "pandoc") return args.includes("plain") && !args.includes("-o");
  if (name === "dd") return !args.some((arg) => arg.startsWith("of="));
  if (name === "gpg" || name === "openssl" || name === "age") return args.includes("-d") || args.includes("--decrypt");
  return isArchiver(name) && args.some((arg) => /^-[dk]*[cp]d?$|^-?x\w*O|^-(?:O|so)$|^--(?:to-)?stdout$/.test(arg));
}

function clientShowsText({ name, args, subcommand }: Invocation): boolean {
  if (name === "git") {
    const isRaw = (arg: string): boolean => /^--(?:format|pretty)|^[^-]\S*:|^:/.test(arg);
    return gitShowsText(subcommand) || (/^(?:show|log|tag|for-each-ref)$/.test(subcommand) && args.some(isRaw));
  }
  const answers = subcommand === "api" || subcommand === "status" || (subcommand === "s3" && args.includes("-"));
  return isDatabase(name) || answers || args.slice(0, 5).some(isShowingVerb);
}

/** Whether the output is stored text, such as a file, a log or a page, so that an error in it may be a quotation. */
export function showsStoredText(invocation: Invocation): boolean {
  const { name, args, subcommand, rest } = invocation;
  const kind = programKind(name);
  if (kind === "viewer" || printsFile(invocation)) return true;
  if (kind === "utility") return false;
  if (kind === "client") return clientShowsText(invocation);
  if (args.includes("--help") || isShowingVerb(subcommand)) return true;
  if (kind === "task-runner") return subcommand === "run" && SHOWING_TASK.test(rest[0] ?? "");
  // With -n or -p, these filter files as sed does.
  if ((name === "perl" || name === "ruby") && /^-[al0]*[np][ael]*$/.test(args[0] ?? "")) return true;
  return kind !== undefined && VIEWER_NAME.test(args[0]?.slice(-60) ?? "");
}

const isContainerAction = wordList("run exec build up start debug attach bake");

/** Where it starts other programs, if that is not on this machine. */
export function runsElsewhere({ name, args }: Invocation): "container" | "remote" | undefined {
  if (/^(?:ssh|sshpass|mosh|autossh|ansible|ansible-playbook)$/.test(name)) return "remote";
  if (/^(?:vagrant|gcloud|fly|flyctl|az|minikube|gh)$/.test(name) && args.includes("ssh")) return "remote";
  if ((name === "adb" && args.includes("shell")) || (name === "heroku" && args.includes("run"))) return "remote";
  return name === "act" || (isContainerTool(name) && args.some(isContainerAction)) ? "container" : undefined;
}

/** Whether an interpreter or a shell gets its code in the command itself or on its input, and not from a file. */
export function runsInlineCode({ name, args, subcommand }: Invocation): boolean {
  if (name === "bun" || name === "deno") return /^-(?:e|p|-eval|-print)$/.test(args[0] ?? "") || subcommand === "eval";
  const kind = programKind(name);
  if (kind !== "interpreter" && kind !== "shell") return false;
  const script = args.findIndex((arg) => !arg.startsWith("-"));
  return script < 0 || args.slice(0, script).some((arg) => /^-(?:[a-z]{0,3}[ce]|p|r|-eval|-print)?$/.test(arg));
}
