import { ANY, type Call, type Outcome, only, RUNNER, type Rule, type Rules } from "../rule.ts";
import { checkGenerated, opensShell } from "./interpreters.ts";

/** `test -v 'a[$(…)]'` runs the substitution. */
function checkTest({ args }: Call): Outcome | undefined {
  const risky = args.some((arg, index) => {
    const next = args[index + 1];
    const mayAsk = arg.exact ? /^-[vR]$/.test(arg.value) : arg.flaggy || arg.prefix.startsWith("-");
    return arg.wild || (mayAsk && next && (!next.exact || /\[(?![\d@*]+\]$)/.test(next.value)));
  });
  return risky ? { is: "run", does: "may be asked to evaluate a subscript, which can run code" } : undefined;
}

/** The parser records the variable of a `-v` that it can see. */
function checkPrintf({ args: [first, second] }: Call): Outcome | undefined {
  const hidden = first?.expanded && (first.wild || (second && (first.flaggy || first.prefix.startsWith("-"))));
  return hidden || /%[-\d.l]{0,9}n/.test(first?.value ?? "") ? { is: "run", does: "may set any variable" } : undefined;
}

const GLOB_OPTIONS = /^(?:nullglob|dotglob|globstar|extglob|nocaseglob|nocasematch|failglob)$/;
const SHELL_OPTIONS = /^(?:errexit|nounset|pipefail|xtrace|verbose|noglob|noclobber|errtrace)$/;

function checkSet({ args }: Call): Outcome | undefined {
  for (let index = 0; index < args.length; index++) {
    const { value, exact } = args[index] ?? { value: "", exact: false };
    if (value === "--") break;
    const name = value.endsWith("o") ? args[++index]?.value : undefined;
    if (!exact || !/^[-+][euxvfCE]*o?$/.test(value) || (name !== undefined && !SHELL_OPTIONS.test(name))) {
      return { is: "run", does: "changes how the shell runs what follows" };
    }
  }
  return undefined;
}

const interpreter: Rule = {
  is: "run",
  form: "exact",
  syntax: "ordered",
  reads: "-n",
  flags: "-e -u -x -v -s",
  opens: opensShell("posix"),
  check: (call) => {
    if (call.operands.some(({ value }) => value.startsWith("+"))) return { is: "run" };
    return call.operands.length === 0 && !call.has("-n") ? checkGenerated(call, "posix") : undefined;
  },
};

/** Builtins, shells, and wrappers in the forms that run no command. The parser records the variables that they set. */
export const shell: Rules = {
  ": true false echo cd pwd pushd popd dirs exit return break continue shift type times caller help [[ (( sleep": ANY,
  "export declare typeset local readonly read unset let getopts umask unalias yes": ANY,
  wait: { flags: "-n -f", runs: "-p=" },
  "test [": { syntax: "own", check: checkTest },
  set: { syntax: "own", check: checkSet },
  printf: { syntax: "own", check: checkPrintf },
  "mapfile readarray": { flags: "-t -d= -n= -O= -s= -u=", runs: "-C=" },
  shopt: {
    flags: "-s -u -q -p",
    check: ({ operands, has }) =>
      operands.every(({ exact, value }) => exact && (!has("-s -u") || GLOB_OPTIONS.test(value)))
        ? undefined
        : { is: "run", does: "changes how the shell runs what follows" },
  },
  alias: { flags: "-p", operand: /^[\w.-]+$/ },
  hash: only("-r -l -t"),
  history: { operand: /^\d+$/, changes: "-c -d= -a -w -s" },
  jobs: only("-l -p -r -s -n"),
  ulimit: {
    flags: "-a -H -S -c -d -e -f -i -l -m -n -p -q -r -s -t -u -v -x",
    operands: 0,
    does: "changes a limit of the shell",
  },
  compgen: only("-a -b -c -d -e -f -g -k -u -v -A="),
  trap: {
    flags: "-p -l",
    check: ({ operands: [action], has }) => (has("-p") || /^-?$/.test(action?.value ?? "") ? undefined : { is: "run" }),
  },
  command: { is: "run", reads: "-v -V", flags: "-p", syntax: "ordered", form: "exact" },
  env: { flags: "-0 -i -u= --null", operand: /^\w+=/, carries: true, form: "exact" },
  xargs: {
    flags: "-0 -r -t -n= -L= -d= -a= -I= -P= --null --no-run-if-empty",
    operand: /^$/,
    carries: true,
    form: "exact",
  },
  "exec time nice": { operand: /^$/, carries: true, form: "exact" },
  "bash sh dash zsh ksh ash": interpreter,
  "csh tcsh": { ...interpreter, flags: "-f" },
  fish: { ...interpreter, reads: "-n --no-execute", flags: "-N --no-config", carries: true },
  "source .": { is: "run", form: "exact", opens: opensShell("posix") },
  // In front of a program whose output it only shortens, the parser takes it for a wrapper.
  rtk: {
    sub: {
      "read json log deps gain": only(
        "-l= -m= -n -d= --level= --max-lines= --tail-lines= --line-numbers --depth= --history --graph --daily",
      ),
      grep: { flags: "*", runs: "--pre= --hostname-bin=" },
      "*": RUNNER,
    },
  },
  "eval builtin enable fc bind complete": { is: "run", form: "exact" },
  "sudo doas su runuser timeout nohup setsid stdbuf ionice taskset flock watch chroot nsenter unshare parallel": RUNNER,
  "strace ltrace script direnv dotenv op doppler entr hyperfine busybox systemd-run": RUNNER,
};
