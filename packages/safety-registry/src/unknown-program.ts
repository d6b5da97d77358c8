import type { Word } from "@toolsense/shell-parse";
import { code, type Verdict, verdict } from "./verdict.ts";

const VERB = "(?:delete|destroy|purge|drop|wipe|erase|terminate|truncate|rm)";
const LOSS_VERB = new RegExp(`^${VERB}(?:[_-][a-z_-]+)?$|^[a-z-]+:${VERB}$`);
/** How many of the first arguments may be subcommands, or options before them. */
const MAX_WORDS = 6;

const RUNS_TESTS =
  /(?:^|[/_-])(?:run)?(?:tests?|specs?)(?:[_-]?runner)?(?:\.\w+)?$|(?:^|\/)(?:\w+unit|rspec|pest|bats|behave|ava)$/i;
const SELECTS_TESTS = /^(?:-k|--(?:filter|grep|tests?|name-pattern|only|suite))$/;

/** A program without a rule is taken at its word when a subcommand names a loss: `kops delete cluster`. */
export function judgeUnknown(name: string, args: readonly Word[], reason: string): Verdict {
  if (/^Remove-\w+$/.test(name) && !args.some(({ value }) => /^-whatif$/i.test(value))) {
    return verdict("destroy", `${code(name)} has no rule, and its verb names a loss`);
  }
  // To a test runner, `delete` is the name of a test.
  const namesTest = (index: number): boolean =>
    RUNS_TESTS.test(name) ||
    /^(?:tests?|spec)$/.test(args[0]?.value ?? "") ||
    SELECTS_TESTS.test(args[index - 1]?.value ?? "");
  const verb = args.find(({ value }, index) => index < MAX_WORDS && LOSS_VERB.test(value) && !namesTest(index));
  const harmless = !verb || args.some(({ value }) => /^(?:help|--help|-h|--dry-?run)$/.test(value));
  return harmless
    ? verdict("run", reason)
    : verdict("destroy", `${code(name)} has no rule, and ${code(verb.value)} names a loss`);
}
