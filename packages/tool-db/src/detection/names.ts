import { programKind, programName, wordList } from "@toolsense/shell-parse";

/** Shell syntax given to a shell that lacks it, and another language's source given to a shell. */
const isSyntax =
  wordList(`source shopt declare typeset local let function select pushd popd dirs mapfile readarray disown
  setopt unsetopt autoload compdef compinit complete compgen bindkey zstyle setenv alias export unset set cd ulimit umask
  exit return wait eval exec type hash command builtin history read deactivate if then else elif fi for do done while case
  esac end and or not import from def class const var print require try except use package`);

const FILE_ENDING = /\.(?:sh|bash|py|[cm]?[jt]sx?|rb|pl|php|ps1|txt|md|json|ya?ml|toml|html|css|log|go|rs|env|mk)$/;
const CMDLET = /^(?:Get|Set|New|Remove|Add|Invoke|Import|Export|Install|Test|Start|Stop|Write|Select|Connect)-[A-Z]/;

/** Whether a word that a shell could not find is the name of a program, rather than a file, a variable or syntax. */
export function isProgramName(name: string): boolean {
  if (!/^[A-Za-z0-9_][\w.+-]{0,63}$/.test(name) || !/[A-Za-z]/.test(name) || name.endsWith(".")) return false;
  const variable = /^[A-Z_][A-Z0-9_]+$/.test(name);
  return !variable && !isSyntax(name) && !FILE_ENDING.test(name) && !CMDLET.test(name);
}

/** Whether the signer of a message is a shell. A login shell's name starts with a dash. */
export function isShell(path: string): boolean {
  const name = programName(path).replace(/^-/, "");
  return programKind(name) === "shell" || name === "busybox" || name === "(eval)";
}

/** The words of some shell text, whatever its quoting. */
export const wordsOf = (text: string): string[] => text.split(/[\s;|&()<>'"`,=[\]{}]+/).filter(Boolean);
