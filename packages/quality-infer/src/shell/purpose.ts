import type { Program } from "./shell-line.ts";

const TEST_WORD =
  /test|spec|unit|^(?:jest|busted|uvu|prove|behave|behat|cucumber|codecept|ginkgo|nose2|mocha|ava|tape?|jasmine|karma|cypress|pest|tox|nox|e2e|ci|bats)\b/;
const CHECK_WORD = /lint|hint$|spell|check|verify|valid|^(?:vet|val)$/;
/** These name a check only as a whole word or task: `build:web` and `build.sh`, but not `build_index.py`. */
const CHECK_TASK = /(?:^|[/:-])(?:analy[sz]e$|(?:build|compile|types?|fmt|format|all)(?:$|[.:-]))|(?:style|fmt)$/;
/** Ordinary words that only happen to hold one of the above. */
const LOOKALIKE =
  /(?:la|grea|fas|shor|hot|con|at|pro)test|testimon|(?:in|a|re|per|pro|su|retro|intro)spect|spec(?:i[af]|ies|tr[au])|(?:comm|opport|imm)unit|unit[ey]|check(?:out|point|sum|box)|invalidat|[sf]p?lint(?:er|stone)/g;
const REPORT_WORD =
  /(?:^|[/:_-])(?:reports?|stats|statistics|summary|summari[sz]e|list|ls|status|show|top|count|metrics|query|search|lookup|find|inspect|pydoc)(?:$|[.:_-])/;

const meant = (word: string): string => word.replace(LOOKALIKE, "_");
const namesTest = (word: string): boolean => TEST_WORD.test(meant(word.slice(0, 100)));

function namesCheck(word: string): boolean {
  const end = meant(word.slice(-100));
  return !/^--(?!check$)/.test(word) && (CHECK_WORD.test(end) || CHECK_TASK.test(end));
}

export function runsTests({ name, args, kind }: Program): boolean {
  if (namesTest(name)) return true;
  // A checker may well be given the files of tests.
  const checksFiles = (arg: string): boolean => /[./]/.test(arg) && (kind === "tool" || namesCheck(name));
  return kind !== "inline" && args.slice(0, 4).some((arg) => namesTest(arg) && !checksFiles(arg));
}

/** Whether a command is there to find faults, by its name or that of its task. Any other may count errors as data. */
export const runsChecks = ({ name, args, kind }: Program): boolean =>
  kind === "tool" || (kind !== "inline" && [name, ...args.slice(0, 4)].some(namesCheck));

/** Whether a program is there to describe other things, so that the counts and states that it prints are theirs. */
export function describes(program: Program): boolean {
  const { name, verb, args, kind } = program;
  if (kind === "tool" || kind === "inline") return false;
  const task = verb === "run" ? (args[args.indexOf(verb) + 1] ?? "") : verb;
  // The action may follow a noun: `tool jobs list`.
  const action = (kind === "unknown" && args[args.indexOf(verb) + 1]?.match(/^[a-z]+$/)?.[0]) || "";
  return (
    [name, task, action].some((word) => REPORT_WORD.test(word.slice(-100))) &&
    !runsTests(program) &&
    !runsChecks(program)
  );
}

export type CheckKind = "tests" | "build" | "types" | "lint";

const CHECK_NAMES: [CheckKind, RegExp][] = [
  [
    "types",
    /^(?:tsc|tsgo|vue-tsc|svelte-check|flow|mypy|(?:based)?pyright|pyre|pyrefly|ty|srb|steep)$|type-?check|check[:-]types|(?:^|:)types?$/,
  ],
  [
    "lint",
    /lint(?![a-z])|^(?:clippy|vet|ruff|flake8|pyflakes|biome|rubocop|standardrb|shellcheck|staticcheck|phpstan|psalm|phpcs|pre-commit)$/,
  ],
  [
    "build",
    /(?:^|[:-])(?:build|compile)(?:$|[.:-])|^(?:gcc|g\+\+|cc|clang|clang\+\+|javac|rustc|ninja|msbuild|xcodebuild|webpack)$/,
  ],
];
const NO_CHECK_VERB =
  /^(?:i|install|add|remove|uninstall|update|upgrade|list|ls|why|view|new|init|clean|generate|g|get|mod|restore|sync)$/;
export const NOT_MEANT_TO_RUN =
  /^(?:--(?:collect-only|co|list|listTests|list-tests|no-run|dry-run|version|fixtures|markers|setup-plan)|-list|-bench|-fuzz|-DskipTests|-Dmaven\.test\.skip)(?:=|$)|^(?:-run=)?\^\$$/;

/** These run each task that they are given: `make clean test`. */
const TAKES_SEVERAL_TASKS = /^(?:g?make|mvnw?|gradlew?|sbt|rake|ant|zig)$/;
/** How many words come before the task: `manage.py test`, `yarn workspace web test`. */
const WORDS_BEFORE_TASK: [RegExp, number][] = [
  [/^(?:run|artisan|(?:.*\/)?manage\.py)$/, 1],
  [/^workspace$/, 2],
];
/** Tasks whose name alone does not say which check they are. */
const OWN_TASKS: [RegExp, CheckKind][] = [
  [/^cargo check$/, "types"],
  [/^mvnw? verify$/, "tests"],
  [/^(?:mvnw? (?:package|install)|g?make (?:all)?)$/, "build"],
];

function tasksOf({ name, verb, rest }: Program): string[] {
  const words = [verb, ...rest.filter((arg) => !arg.startsWith("-"))];
  if (TAKES_SEVERAL_TASKS.test(name)) {
    const firstOption = rest.findIndex((arg) => arg.startsWith("-"));
    return [verb, ...rest.slice(0, firstOption < 0 ? undefined : firstOption).filter((arg) => !/[=/.]/.test(arg))];
  }
  if (NO_CHECK_VERB.test(verb) || (name === "npm" && verb === "ci")) return [];
  return [words[WORDS_BEFORE_TASK.find(([pattern]) => pattern.test(verb))?.[1] ?? 0] ?? ""];
}

/** Which check a command is, by its name or that of its last task that is one: `lint` for `npm run lint:tests`. */
export function checkKind(program: Program): CheckKind | undefined {
  const { name, args, kind } = program;
  if (kind !== "tool" && kind !== "task" && kind !== "unknown") return undefined;
  if (args.some((arg) => NOT_MEANT_TO_RUN.test(arg))) return undefined;
  return tasksOf(program)
    .map((task) => (args.includes("--test") || task === "t" ? "tests" : checkOfTask(name, task)))
    .findLast(Boolean);
}

function checkOfTask(name: string, task: string): CheckKind | undefined {
  const own = OWN_TASKS.find(([pattern]) => pattern.test(`${name} ${task}`));
  if (own) return own[1];
  for (const word of [name, task.slice(-100)]) {
    const named = CHECK_NAMES.find(([, pattern]) => pattern.test(meant(word)))?.[0];
    if (named ?? namesTest(word)) return named ?? "tests";
  }
  return /(?:^|:)check(?:$|:)/.test(task) ? "lint" : undefined;
}
