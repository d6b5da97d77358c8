import { type Arg, withSlashes } from "../line/arguments.ts";
import { ANY, type Call, DESTROY, type Outcome, RUNNER, type Rule, type Rules, WRITE } from "../rule.ts";

/** `/s`, or several as `/s/q`. Git Bash needs the slash doubled. */
export const isSwitch = ({ value }: Arg): boolean => /^(?:\/\/?[a-z](?::\S*)?)+$/i.test(value);

const operandsOf = ({ args }: Call): Arg[] => args.filter((arg) => !isSwitch(arg)).map(withSlashes);
const hasSwitch = ({ args }: Call, names: string): boolean =>
  args.some(({ value }) => new RegExp(`^(?:/\\w)*(?://?|-)(?:${names})(?:$|[/:])`, "i").test(value));

const program = (is: Rule["is"], check: (call: Call) => Outcome | undefined): Rule => ({ is, syntax: "own", check });

function checkDelete(call: Call, recurses: boolean): Outcome {
  const writes = operandsOf(call);
  // `del /s a.txt` deletes that name in every folder below.
  return { is: "destroy", writes, ...(!recurses && writes.length > 0 && { loses: writes }) };
}

function checkRobocopy(call: Call): Outcome {
  const [source, target] = call.args.filter(({ value }) => !/^\/\/?\w+(?::\S*)?$/.test(value)).map(withSlashes);
  const writes = target ? [target] : [];
  if (hasSwitch(call, "l")) return { is: "run" };
  if (hasSwitch(call, "mir|purge"))
    return { is: "destroy", does: "deletes what its source lacks", writes, ...(target && { loses: writes }) };
  return { is: "write", writes: source && hasSwitch(call, "move?") ? [source, ...writes] : writes };
}

const byVerb = (reads: RegExp, destroys: RegExp): Rule =>
  program("run", ({ args: [verb] }) =>
    verb?.exact && reads.test(verb.value)
      ? { is: "read" }
      : destroys.test(verb?.value ?? "")
        ? { is: "destroy" }
        : undefined,
  );

/** cmd's own commands, and the programs that come with Windows. */
export const windows: Rules = {
  cmd: RUNNER,
  wsl: { ...RUNNER, info: "-l --list --status", destroys: "--unregister" },
  "findstr tasklist systeminfo ver cls": ANY,
  "del erase": program("destroy", (call) => checkDelete(call, hasSwitch(call, "s"))),
  rd: program("write", (call) =>
    hasSwitch(call, "s")
      ? checkDelete(call, false)
      : { is: "write", does: "removes the empty folder", writes: operandsOf(call) },
  ),
  robocopy: program("write", checkRobocopy),
  "copy xcopy": program("write", (call) => ({ is: "write", writes: operandsOf(call).slice(1, 2) })),
  "move ren": program("write", (call) => ({ is: "write", does: "changes", writes: operandsOf(call) })),
  "mklink taskkill setx takeown": WRITE,
  reg: byVerb(/^query$/i, /^delete$/i),
  schtasks: byVerb(/^\/\/?query$/i, /^\/\/?delete$/i),
  vssadmin: byVerb(/^list$/i, /^(?:delete|resize)$/i),
  format: program("run", ({ args }) =>
    args.some(({ value }) => /^[a-z]:$/i.test(value)) ? { is: "destroy" } : undefined,
  ),
  "diskpart sdelete": DESTROY,
};
