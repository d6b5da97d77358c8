import { type Arg, exactArg } from "../line/arguments.ts";
import type { Outcome, Rule, Rules } from "../rule.ts";
import { BY_VERB } from "./clients.ts";

const OVERWRITES = /^(?:-f|--(?:force(?:-clean)?|overwrite(?:-if-exists)?)(?:=(?:true|yes))?)$/;

interface Scaffolder {
  /** How many operands come before the folder that it fills. Absent when no operand says what is overwritten. */
  templates?: number;
}

function checkOverwrite(args: Arg[], { templates }: Scaffolder): Outcome | undefined {
  if (!args.some(({ value }) => OVERWRITES.test(value))) return undefined;
  const does = "is told to overwrite what is there";
  if (templates === undefined) return { is: "destroy", does };
  const operands = args.filter(({ value }) => !value.startsWith("-"));
  // `npm init -f` only skips the questions.
  if (operands.length < templates) return undefined;
  // A word after another option may be its value, and then the folder may be this one.
  const named = operands.slice(templates);
  const mayTakeValue = (before = ""): boolean => before.startsWith("-") && !OVERWRITES.test(before);
  const writes = named.every((arg) => mayTakeValue(args[args.indexOf(arg) - 1]?.value))
    ? [exactArg("."), ...named]
    : named;
  return { is: "destroy", does, writes, loses: writes };
}

export const scaffolder = (shape: Scaffolder = {}): Rule => ({
  is: "run",
  form: "exact",
  check: ({ args }) => checkOverwrite(args, shape),
});

const withSubcommand = (names: string, shape?: Scaffolder): Rule => ({
  is: "run",
  sub: { [names]: scaffolder(shape), "*": BY_VERB },
});

/** Programs that fill a folder from a template. `create-app` stands for all that are named `create-…`. */
export const scaffolders: Rules = {
  "create-app": scaffolder({ templates: 0 }),
  "degit tiged giget": scaffolder({ templates: 1 }),
  "cookiecutter yo express express-generator plop hygen": scaffolder(),
  "nuxi nuxt vue laravel": withSubcommand("init create new", { templates: 0 }),
  "ng nest copier shadcn shadcn-ui shadcn-vue sv cruft jekyll hugo": withSubcommand(
    "new generate g copy recopy add init create",
  ),
};
