import type { SimpleCommand } from "../types.ts";
import { isPython, programName, wordList } from "./names.ts";

/** The program that does a command's work, with its arguments as written. */
export interface Invocation {
  name: string;
  args: readonly string[];
  /** The first argument that is neither an option nor its value: `mv` in `git -C sub mv a b`. Empty without one. */
  subcommand: string;
  /** The arguments after the subcommand. */
  rest: readonly string[];
  /** What starts it, outermost first: `["uv", "python"]` for `uv run python -m pytest`. */
  launchers: readonly string[];
}

const MAX_LAUNCHERS = 4;

const launchesNext = wordList(
  "npx bunx pnpx uvx rtk c8 nyc cross-env dotenv xvfb-run xcrun caffeinate unbuffer valgrind chronic setpriv",
);
const launchesAfter = wordList(`npm:exec npm:x pnpm:exec pnpm:dlx yarn:exec yarn:dlx bun:x uv:run poetry:run pipenv:run
  pdm:run rye:run pipx:run conda:run mamba:run micromamba:run coverage:run bundle:exec composer:exec mise:exec mise:x
  asdf:exec pyenv:exec rbenv:exec rtk:proxy rtk:test go:tool pixi:run devbox:run doppler:run op:run infisical:run
  dotenvx:run aws-vault:exec`);
/** Their own operands and options' values end at `--`. */
const launchesAfterDashes = wordList("mise doppler op infisical dotenvx aws-vault");

/** The options that take a value and may come before a subcommand. */
const usuallyTakesValue = wordList(`-p --package --with --python --from --group --extra --project --directory --env-file
  -n --name --namespace --context --prefix -w --workspace --filter -F -C --dir --cwd -e --source -c -R`);
const gitTakesValue = wordList("-C -c --git-dir --work-tree --namespace --config-env");

function firstOperand(name: string, args: readonly string[], from = 0): number {
  const takesValue = name === "git" ? gitTakesValue : usuallyTakesValue;
  for (let index = from; index < args.length; index++) {
    const arg = args[index] ?? "";
    if (takesValue(arg)) index++;
    else if (!/^[-+]|^\w+=/.test(arg)) return index;
  }
  return args.length;
}

/** Where the launched program stands among the arguments. Past their end, if this is no launcher. */
function launchedAt(name: string, args: readonly string[], operand: number): number {
  if (isPython(name) || name === "coverage") {
    const module = args.findIndex((arg) => arg === "-m" || /\.py$|^-c?$/.test(arg));
    if (args[module] === "-m") return module + 1;
  }
  if (name === "php" && args[0]?.includes("bin/")) return 0;
  if (!launchesAfter(`${name}:${args[operand]}`)) return launchesNext(name) ? operand : args.length;
  return firstOperand(name, args, Math.max(operand, launchesAfterDashes(name) ? args.indexOf("--") : -1) + 1);
}

/**
 * Follows `npx`, `uv run`, `bundle exec`, `python -m` and their like to the program that does the work.
 *
 * @example
 * invocationOf(parseShell("npx prisma@6 migrate reset").commands[0]);
 * // { name: "prisma", subcommand: "migrate", rest: ["reset"], launchers: ["npx"], args: […] }
 */
export function invocationOf(command: Pick<SimpleCommand, "name" | "program" | "args">): Invocation {
  let name = programName(command.name || (command.program?.value ?? ""));
  let args = command.args.map(({ value }) => value);
  for (const launchers: string[] = []; ; ) {
    const operand = firstOperand(name, args);
    const at = launchedAt(name, args, operand);
    const launched = launchers.length < MAX_LAUNCHERS ? args[at] : undefined;
    if (launched === undefined)
      return { name, args, subcommand: args[operand] ?? "", rest: args.slice(operand + 1), launchers };
    launchers.push(name);
    [name, args] = [programName(launched), args.slice(at + 1)];
  }
}
