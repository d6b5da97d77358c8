import { quoteWord } from "@toolsense/shell-parse";
import type { Given, Reading } from "./flags.ts";
import { type Arg, textsOf } from "./line/arguments.ts";
import type { PreparedRule } from "./prepared-rule.ts";
import { isSink } from "./redirects.ts";
import type { Effect, Outcome, Rule } from "./rule.ts";
import { code, listed, NONE, type Verdict, verdict } from "./verdict.ts";

const DOES: Record<Effect, string> = {
  read: "only reads",
  write: "makes changes",
  run: "runs code that cannot be judged here",
  destroy: "deletes or discards something for good",
};

/** The flags that bear on the verdict, by their role. */
interface Signals {
  reads?: Given;
  spares?: Given;
  changes?: Given;
  writes?: Given;
  runs?: Given;
  destroys?: Given;
  outputs: Arg[];
  folders: Arg[];
}

const QUIET: Signals = { outputs: NONE, folders: NONE };

/** `--dry-run=false` switches nothing on. */
const isOn = ({ flag, value }: Given): boolean =>
  !value || flag.takes === "=" || (value.exact && !/^(?:\$?false|none|no|off|f|0)$/i.test(value.value));

function signalsOf(given: Given[], rule: Rule): Signals {
  let signals = QUIET;
  for (let index = 0; index < given.length; index++) {
    const each = given[index] as Given;
    const { role } = each.flag;
    if (role === "flags") continue;
    if (signals === QUIET) signals = { outputs: [], folders: [] };
    const { value } = each;
    if (role === "folder") signals.folders.push(...(value ? [value] : []));
    else if (role === "reads" || role === "spares") signals[role] = isOn(each) ? each : undefined;
    else if (role !== "writes" || !value) signals[role] ??= each;
    else if (!isSink(value) && !(value.value === "-" && rule.is)) {
      signals.writes ??= each;
      signals.outputs.push(value);
    }
  }
  return signals;
}

function targetsOf({ targets }: Rule, operands: Arg[]): Arg[] {
  if (!targets) return NONE;
  if (targets === "all") return operands;
  return targets === "first" ? operands.slice(0, 1) : operands.slice(targets === "last" ? -1 : 1);
}

function doubtAboutOperands({ operands: most, operand: shape }: Rule, operands: Arg[]): string | undefined {
  const several = (arg: Arg): boolean => arg.many || arg.values.some((value) => value.some(({ loose }) => loose));
  if (most !== undefined && operands.some(several)) return "may be given more operands than a reader takes";
  const odd = shape && operands.find((arg) => !textsOf(arg)?.every((text) => shape.test(text)));
  return odd ? `is given ${code(odd.value)}, which is not known to be harmless` : undefined;
}

/** What a command does before the flags that write, run or destroy are counted. */
function baseOf(rule: Rule, reading: Reading, signals: Signals, outcome: Outcome | undefined): Outcome {
  if (outcome) return outcome.does || outcome.is !== rule.is ? outcome : { ...outcome, does: rule.does };
  if (signals.reads && !(reading.doubt && rule.is === "destroy")) return { is: "read" };
  if (rule.is) return { is: rule.is, does: rule.does };
  const prints = rule.targets === "rest" && reading.operands.length === 2 && reading.operands[1]?.value === "-";
  if (rule.operands !== undefined && reading.operands.length > rule.operands && !prints)
    return { is: "write", does: rule.does };
  if (rule.operands !== undefined || rule.operand) reading.doubt ??= doubtAboutOperands(rule, reading.operands);
  return { is: "read" };
}

/** The effect once those flags are counted, with the flag that causes it. */
function effectOf(base: Effect, rule: Rule, signals: Signals): { effect: Effect; cause?: Given | undefined } {
  if (signals.destroys && !signals.spares) return { effect: "destroy", cause: signals.destroys };
  if (base === "destroy") return { effect: signals.spares ? "write" : "destroy", cause: signals.spares };
  if (signals.runs) return { effect: "run", cause: signals.runs };
  const cause = signals.changes ?? signals.destroys ?? signals.writes;
  return cause && (base === "read" || (base === "write" && !rule.is)) ? { effect: "write", cause } : { effect: base };
}

/** Turns a command's flags and operands into a verdict. `outcome` is what the rule's `check` said. */
export function decide({ path, rule, reads }: PreparedRule, reading: Reading, outcome: Outcome | undefined): Verdict {
  const signals = signalsOf(reading.given, rule);
  const unconditional = !outcome && !rule.is && !rule.operand && rule.operands === undefined;
  if (unconditional && signals === QUIET && !reading.doubt) return reads;
  const base = baseOf(rule, reading, signals, outcome);
  const { effect, cause } = effectOf(base.is, rule, signals);
  const { doubt } = reading;
  if (effect === "read") return doubt ? verdict("run", `\`${path}\` ${doubt}`) : reads;

  const targets =
    base.writes ?? (base.is === "read" && cause === signals.writes ? NONE : targetsOf(rule, reading.operands));
  const writes = signals.outputs.length > 0 ? targets.concat(signals.outputs) : targets;
  const named = writes.length > 0 && effect !== "run";
  const usual = named ? (effect === "destroy" ? "deletes" : "writes") : DOES[effect];
  const does = (effect === base.is ? base.does : undefined) ?? (cause && effect === "run" ? "runs other code" : usual);
  const subject = cause ? `${path} ${cause.flag.name}` : path;
  const lost = base.loses ?? (rule.loses && !outcome && targets.length > 0 ? targets : undefined);
  const exact =
    rule.form === "exact" ||
    signals.runs ||
    outcome?.is === "run" ||
    outcome?.unseen ||
    (doubt && !rule.is) ||
    (reading.hidden && (rule.runs ?? rule.destroys ?? rule.check));
  return {
    effect,
    reason: `\`${subject}\` ${does}${named && !does.includes(" ") ? ` ${listed(writes)}` : ""}`,
    form: exact ? undefined : rule.form === "operands" ? withOperands(subject, reading) : subject,
    writes,
    loses: effect === "destroy" && !signals.runs ? lost : undefined,
    folders: signals.folders,
  };
}

/** Nothing comes back when a flag before `--` may choose another task. */
function withOperands(subject: string, { operands, dashes, doubt, given }: Reading): string | undefined {
  const named = dashes < 0 ? operands : operands.slice(0, Math.max(dashes, 1));
  if (doubt || given.some(({ value }) => value) || !named.every(({ exact }) => exact)) return undefined;
  return named.reduce((form, { value }) => `${form} ${quoteWord(value)}`, subject);
}
