import { changesFolder, type SimpleCommand } from "@toolsense/shell-parse";
import type { PathRef } from "../types.ts";
import { type Arg, resolveWord, textOf, withSlashes } from "./arguments.ts";
import { bindingsOf, isFunction, isOnWindows, type Line, type Value } from "./line.ts";
import { chainOf, reach } from "./scopes.ts";

type Where = Pick<SimpleCommand, "place" | "wrappers"> & { name?: string };

const START: PathRef = { path: ".", kind: "literal" };
const WRAPPER_MOVES: Record<string, RegExp> = {
  env: /^-[^-]*C|^--chdir/,
  sudo: /^-[^-]*[DiR]|^--(?:chdir|login|chroot)/,
  su: /^-l?$|^--login/,
  find: /^-(?:exec|ok)dir$/,
  pwsh: /^[-/]+w[do]/i,
  wsl: /^(?:--cd|~)$/,
};

const ROOT = /^(?:\/|~(?:\/|$)|[A-Za-z]:\/)/;
const isRooted = (path: string): boolean => ROOT.test(path);

/** An empty step, or a step of dots. */
const UNTIDY = /\/\.{0,2}(?:\/|$)/;

function normalise(path: string): string {
  if (path !== "" && path[0] !== "." && path[0] !== "~" && !UNTIDY.test(path)) return path;
  const root = path === "~" ? "~/" : (ROOT.exec(path)?.[0] ?? "");
  const steps: string[] = [];
  for (const step of path.slice(root.length).split("/")) {
    if (step === ".." && steps.length > 0 && !/^\.\.$|[$*?[`]/.test(steps.at(-1) ?? "")) steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return (root || (steps[0] === "~" ? "./" : "")) + steps.join("/") || ".";
}

function join(folder: PathRef, target: PathRef): PathRef {
  if (isRooted(target.path)) return { path: normalise(target.path), kind: target.kind };
  // The folder's own name must not be taken for a glob.
  const sure = folder.kind === "literal" && !(target.kind === "glob" && /[*?[]/.test(folder.path));
  const path = folder.path === "." ? target.path : `${folder.path}/${target.path}`;
  return { path: normalise(path), kind: sure ? target.kind : "unknown" };
}

const plain = (path: string): string => (path.startsWith("~") ? `./${path}` : path);

function refOf(value: Value): PathRef {
  const text = textOf(value);
  const atHome = value[0]?.kind === "home" && isRooted(text);
  const rest = atHome ? value.slice(1) : value;
  const path = atHome ? text : plain(text);
  if (rest.every(({ kind }) => kind === "text")) return { path, kind: "literal" };
  const globbed = rest.every(({ kind, value: part }) => kind === "glob" || (kind === "text" && !/[*?[]/.test(part)));
  return { path, kind: globbed ? "glob" : "unknown" };
}

/** In a line that never changes folder, `$PWD/a` is `./a`. */
function fromStart(value: Value): Value {
  const [first, second] = value;
  const here = first?.kind === "name" && /^\$(?:PWD|\{PWD\}|\(pwd\))$/.test(first.value);
  return here && (!second || /^[/\\]/.test(second.value))
    ? [{ ...first, kind: "text", value: "." }, ...value.slice(1)]
    : value;
}

/** A share, a drive's own working folder (`D:a`), or a drive that is no disk (`HKLM:`). */
const OFF_DISK = /^\/\/|^(?![A-Za-z]:\/)[\w.]+:/;

function refsOf(arg: Arg, onWindows: boolean): PathRef[] {
  if (onWindows)
    return refsOf(withSlashes(arg), false).map((ref) => (OFF_DISK.test(ref.path) ? { ...ref, kind: "unknown" } : ref));
  if (arg.exact) return [{ path: plain(arg.value), kind: "literal" }];
  return arg.values.length > 0 ? arg.values.map(refOf) : [{ path: arg.value, kind: "unknown" }];
}

function destinationOf(change: SimpleCommand, line: Line): PathRef | undefined {
  const { name, args } = change;
  if (
    !/^(?:cd|pushd|(?:Set|Push)-Location)$/.test(name) ||
    isFunction(name, line) ||
    bindingsOf("CDPATH", line).length > 0
  )
    return;
  const onWindows = isOnWindows(change, line);
  const option = onWindows ? /^(?:-(?:literal)?path|\/d)$/i : /^-[LP-]$/;
  const operands = args.filter(({ value }) => !option.test(value)).flatMap((word) => resolveWord(word, line));
  if (args.length === 0 && name === "cd" && !onWindows) return { path: "~", kind: "literal" };
  const [target, ...others] = operands.flatMap((arg) => refsOf(arg, onWindows));
  return others.length > 0 || /^[-+]/.test(target?.path ?? "-") ? undefined : target;
}

/** Whether the place is only reached if the `cd` succeeded. */
function succeeded(cd: SimpleCommand, { place }: Where, line: Line): boolean {
  if (chainOf(place.scope, line).some(({ kind, step }) => kind === "branch" && step === cd.place.step)) return true;
  if (cd.exit === "decides") return true;
  const { commands } = line.script;
  return cd.before === "||" && line.spend(commands.length) && commands[commands.indexOf(cd) + 1]?.name === "exit";
}

/** The working folder at a place in the line. */
export function folderOf(where: Where, line: Line): PathRef {
  if (!line.folderChanges) {
    line.folderChanges = line.script.commands.filter(
      (each) => changesFolder(each) || each.name === "source" || each.name === ".",
    );
    if (line.folderChanges.length > 1) line.folderChanges.sort((a, b) => a.place.step - b.place.step);
  }
  let folder = line.around.start ?? START;
  let lost = where.wrappers.some(({ name, args }) => {
    const moves = WRAPPER_MOVES[name];
    return moves && (!line.spend(args.length) || args.some(({ value }) => moves.test(value)));
  });
  // .NET does not follow PowerShell's changes of folder.
  lost ||= line.folderChanges.length > 0 && where.name?.includes("::") === true;
  for (const change of line.folderChanges) {
    if (!line.spend(folder.path.length)) return { path: folder.path, kind: "unknown" };
    if (change.place === where.place) continue;
    const { kind, repeatedBy } = reach(change.place, where.place, line);
    if (kind === "never") continue;
    const target = kind === "certain" || kind === "possible" ? destinationOf(change, line) : undefined;
    lost ||= kind === "again" || kind === "anytime";
    const sure = target?.kind === "literal" && kind === "certain" && (!repeatedBy || isRooted(target.path));
    const direct = change.wrappers.every(({ name, script }) => script || name === "builtin" || name === "command");
    folder = join(folder, {
      path: target?.path ?? ".",
      kind: sure && direct && succeeded(change, where, line) ? "literal" : "unknown",
    });
  }
  return lost ? { path: folder.path, kind: "unknown" } : folder;
}

/** The paths that an argument may name. `folders` are those that the program itself changes to, as with `git -C`. */
export function pathsOf(arg: Arg, where: Where, line: Line, folders: readonly Arg[] = []): PathRef[] {
  let folder = folderOf(where, line);
  const stays =
    !arg.exact &&
    folder.path === "." &&
    folder.kind === "literal" &&
    line.folderChanges?.length === 0 &&
    folders.length === 0;
  const onWindows = isOnWindows(where, line);
  const refs = refsOf(stays ? { ...arg, values: arg.values.map(fromStart) } : arg, onWindows);
  for (const next of folders) {
    const [ref = START, another] = refsOf(next, onWindows);
    if (line.spend(folder.path.length)) folder = join(folder, another ? { ...ref, kind: "unknown" } : ref);
  }
  const base = line.spend(folder.path.length * refs.length) ? folder : { path: ".", kind: "unknown" as const };
  return refs.map((ref) => (ref.kind === "unknown" && /^(?:[$`%]|\/\/)/.test(ref.path) ? ref : join(base, ref)));
}

const WINDOWS_TEMP = /^(?:\$env:te?mp|%te?mp%|\[(?:system\.)?io\.path\]::gettemppath\(\))$/i;

/** Whether it is a path that `mktemp` made earlier in the line, or a named path inside that or in Windows' `TEMP`. */
export const isTemporary = ({ values }: Arg): boolean =>
  values.length > 0 &&
  values.every(([first, ...rest]) => {
    const below = rest.map(({ value }) => value).join("");
    const isInside =
      first?.kind === "temp"
        ? /^(?:\/?$|[/.][\w-])/.test(below)
        : WINDOWS_TEMP.test(first?.value ?? "") && /^[/\\][\w-]/.test(below);
    return isInside && rest.every(({ kind }) => kind === "text" || kind === "glob") && !below.includes("..");
  });
