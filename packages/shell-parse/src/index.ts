export { type Dialect, dialectOf, quoteWord } from "./dialects/dialect.ts";
export { openFish } from "./dialects/fish.ts";
export { type ParseOptions, parseShell } from "./parse.ts";
export { changesFolder, commandsWithFolders, inFolder } from "./programs/folders.ts";
export { type Invocation, invocationOf } from "./programs/invocation.ts";
export { baseName, isCmdlet, programName, wordList } from "./programs/names.ts";
export {
  type ProgramKind,
  programKind,
  runsElsewhere,
  runsInlineCode,
  showsStoredText,
  viewsFiles,
} from "./programs/traits.ts";
export type {
  Binding,
  ExitRole,
  Piece,
  Place,
  Redirect,
  Scope,
  ShellScript,
  SimpleCommand,
  Word,
  Wrapper,
} from "./types.ts";
