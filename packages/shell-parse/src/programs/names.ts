/** A membership test for a list of words. The list is split on first use. */
export function wordList(list: string): (word: string | undefined) => boolean {
  let words: Set<string | undefined> | undefined;
  return (word) => {
    words ??= new Set(list.trim().split(/\s+/));
    return words.has(word);
  };
}

/** The last step of a path, with either kind of slash. */
export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** The programs of packages that are all named `cli`. */
const SCOPED: Record<string, string> = { angular: "ng", nestjs: "nest" };

/** A program without its folder, its pinned version and a Windows ending: `tsc` for `bin/tsc.cmd` and `tsc@5`. */
export const programName = (written: string): string =>
  baseName(written.replace(/^@(vue|angular|nestjs)\/cli(?=@|$)/, (_, scope: string) => SCOPED[scope] ?? scope)).replace(
    /(?<=.)@[\w.^~-]{1,40}$|\.(?:exe|cmd|bat|phar)$/i,
    "",
  );

export const isPython = (name: string): boolean => /^(?:python|pypy)[\d.]*$|^py$/.test(name);

/** Whether it is named as PowerShell's own commands are: `Get-ChildItem`. */
export const isCmdlet = (name: string): boolean => /^[A-Z][a-zA-Z]+-[A-Z]\w+$/.test(name);
