// Code that a command runs is never READ. It is looked into only to find a loss.
import { baseName, quoteWord } from "@toolsense/shell-parse";
import { readCode, UNKNOWN } from "./languages/code.ts";
import { isSqlLoss } from "./languages/sql.ts";
import type { Arg } from "./line/arguments.ts";
import type { Script } from "./types.ts";
import { brief, type Verdict, verdict } from "./verdict.ts";

/** A command as shell text again. */
export function respelled(program: string, args: readonly Arg[], input: string | undefined): string {
  const words = args.map(({ value, exact }) => quoteWord(value) + (exact ? "" : UNKNOWN));
  return [quoteWord(program), ...words, ...(input === undefined ? [] : ["<<<", quoteWord(input)])].join(" ");
}

const LANGUAGES: [RegExp, Script["language"]][] = [
  [/\b(?:pwsh|ps1)\b/, "powershell"],
  [/\b(?:ruby|perl|php|rb|pl)\b/, "code with backticks"],
  [/\b(?:python[\d.]*|uv|node|bun|deno|tsx|py|[cm]?[jt]s)\b/, "code"],
];

/** A file that is run as a program, in the language that its first line or its name gives. */
export function programScript(path: string, text: string): Script {
  const name = brief(path);
  const sign = /^#!.{0,100}/.exec(text)?.[0].replace(/\S*\//g, "") ?? baseName(path).replace(/^.*\./, "");
  if (/^(?:bat|cmd)$/i.test(sign)) return { name, text: `cmd /c ${quoteWord(text)}`, language: "posix" };
  return { name, text, language: LANGUAGES.find(([pattern]) => pattern.test(sign))?.[1] ?? "posix" };
}

/** For `$(…)` or `<(…)` whose output is run. */
export const outputAsScript = (written: string): Script => ({
  name: "",
  text: `${written.replace(/^(?:[$<]\(|`)|[)`]$/g, "")} | sh`,
  language: "posix",
});

/** Adds what the scripts do to the verdict on the program that runs them. Their commands are judged later, as parts. */
export function withScripts(found: Verdict, scripts: readonly Script[]): Verdict {
  const inner: Script[] = [];
  for (const script of scripts) {
    const { name, text, language } = script;
    const code = language.startsWith("code") ? readCode(text, language !== "code") : undefined;
    if (code?.dropsData || (language === "sql" && isSqlLoss(text)))
      return verdict("destroy", `${name} deletes stored data`);
    if (code?.commands.length) inner.push({ name, text: code.commands.join("\n"), language: "commands for code" });
    else if (!code && language !== "sql") inner.push(script);
  }
  return inner.length > 0 ? { ...found, scripts: inner } : found;
}
