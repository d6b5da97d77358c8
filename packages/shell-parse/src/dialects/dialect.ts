import { programName } from "../programs/names.ts";

/** The language of a command line. `posix` is bash and its relatives. */
export type Dialect = "posix" | "powershell";

/** The language of a shell, by its name or path. */
export const dialectOf = (shell: string): Dialect =>
  /^(?:pwsh|powershell)$/i.test(programName(shell)) ? "powershell" : "posix";

/** The text as one word of a command line, in quotes only if it needs them. */
export function quoteWord(text: string, dialect: Dialect = "posix"): string {
  if (dialect === "posix") return /^[\w@%+=:,./^-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  return /^[A-Za-z_./\\][\w+=:./\\-]*$/.test(text) ? text : `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}
