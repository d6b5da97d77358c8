import { baseName, type Dialect, wordList } from "@toolsense/shell-parse";
import { UNKNOWN } from "../languages/code.ts";
import type { Arg } from "../line/arguments.ts";
import type { Call, Outcome, Rule } from "../rule.ts";
import { outputAsScript, respelled } from "../scripts.ts";
import type { Script } from "../types.ts";
import { brief } from "../verdict.ts";

type Opens = NonNullable<Rule["opens"]>;

export function fileScript({ content }: Call, file: Arg | undefined, language: Script["language"]): Script[] {
  const text = content(file);
  return file && text ? [{ name: brief(file.value), text, language }] : [];
}

function inputScript({ input }: Call, language: Script["language"]): Script[] {
  const text = input();
  return text ? [{ name: "its input", text, language }] : [];
}

/** Scripts and modules that an interpreter starts, and that have a rule of their own. */
const hasOwnRule = wordList("manage.py django alembic flask artisan console ace cookiecutter copier");

/** Looks into the code that an interpreter or a framework's console gets in its arguments, on its input or in a file. */
export function opensCode(language: Script["language"] = "code"): Opens {
  return (call) => {
    const { args } = call;
    const at = args.findIndex(({ value }) => !/^-|^(?:run|runner)$/.test(value));
    const name = baseName(args[at]?.value ?? "");
    if (hasOwnRule(name))
      return [{ name: "", text: respelled(name, args.slice(at + 1), call.input()), language: "posix" }];
    const inline = args
      .filter(({ value }) => /[ (`]|_all/.test(value))
      .map(({ value }) => ({ name: "its code", text: value, language }));
    const file = args[at - 1]?.value !== "-m" && /^[^ (]+\.\w+$/.test(name) ? fileScript(call, args[at], language) : [];
    return [...inline, ...file, ...inputScript(call, language)];
  };
}

/** Looks into the script of a shell: a file, or its input. */
export function opensShell(language: Dialect): Opens {
  return (call) => {
    const file = language === "posix" ? call.operands[0] : call.args.find(({ value }) => /\.ps1$/i.test(value));
    const [code] = call.args;
    // What `Invoke-Expression` gets from a variable.
    if (!file && code?.exact && code.expanded) return [{ name: "its text", text: code.value, language }];
    if (file?.value.startsWith("<(")) return [outputAsScript(file.value)];
    const readsInput = !file || file.value === "-" || file.value === "/dev/stdin" || call.has("-s");
    return readsInput ? inputScript(call, language) : fileScript(call, file, language);
  };
}

function decodes({ name, args }: { name: string; args: Arg[] }): boolean {
  const has = (pattern: RegExp): boolean => args.some(({ value }) => pattern.test(value));
  if (name === "tr") return !has(/^-d$/);
  return (
    name === "rev" ||
    has(/::FromBase64String\(/i) ||
    (/^(?:base32|base64|basenc|xxd|openssl)$/.test(name) && has(/^-(?:[dDr]|-dec)/))
  );
}

/**
 * For a shell whose input is generated. The commands that generate it hold its template in their arguments, such as the
 * `rm ` that sed puts before each line. Text that is decoded on the way hides what it does, and so counts as a loss.
 */
export function checkGenerated({ args: own, feeders, input, lossIn }: Call, dialect: Dialect): Outcome | undefined {
  const sources = feeders();
  const isKnown = input() !== undefined;
  if (isKnown && dialect === "posix") return undefined;
  if ([...sources, { name: "", args: own }].some(decodes))
    return { is: "destroy", does: "runs encoded text, which could do anything" };
  if (isKnown) return undefined;
  const templates = sources.flatMap(({ args }) => args.flatMap(({ value }) => value.split(/["'=/|#]/)));
  for (const template of templates.filter((text) => /\w\s|^rm$/.test(text))) {
    const loss = lossIn(`${template.replace(/%\([^()]*\)|[&\\]/g, "x")} ${UNKNOWN}`, dialect);
    if (loss)
      return {
        is: "destroy",
        does: `runs generated text, in which ${loss.replace("$unknown", "whatever it is given")}`,
      };
  }
  return undefined;
}
