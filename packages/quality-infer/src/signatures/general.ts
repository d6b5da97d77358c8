/** How any program says that it gave up. It counts only where no test may have logged it. */
export const ANY_ERROR =
  /^(?:(?:(?:Type |Syntax |Parse )?error|Error|ERROR|fatal|FATAL)(?:\[[\w-]{1,40}\])?: (?!pip's dependency resolver|0\b|none\b|null\b|<nil>|false\b)\S|(?:[a-z_][\w.]{0,80}\.)?[A-Z]\w{1,60}(?:Error|Exception)(?: \[\w+\])?: \S|[\w./-]{1,100}(?:: error|:\d+: Error): |[Uu]nknown (?:command|flag|option)[: ]|flag provided but not defined|[A-Z]{4,10} ERROR: [a-zA-Z]|\(error ")/m;
/** A step of a script that failed without stopping it, unless make was told that there may be nothing to remove. */
export const FAILED_STEP =
  /^(?!rm: .{0,300}No such file or directory\ng?make(?:\[\d+\])?: \[.{0,300}\(ignored\)$)(?:(?:cp|mv|rm|ln|cat|ls|mkdir|chmod|chown|tar|sed|grep|touch|make|env|xargs|\/usr\/bin\/env): .{0,300}(?:No such file or directory|Permission denied|not permitted|No space left)|curl: \(\d+\) |fatal: |An error occurred \(\w+\) when calling )/m;
export const STACK_FRAME =
  /^\s+(?:at \S.*(?::\d+\)?|:line \d+|\(Native Method\))|\.\.\. \d+ more|from \S+:\d+:in .*|thrown in .{1,300} on line \d+)$/;
/** A frame of code that was given in the command itself. */
export const OWN_FRAME = /File "<(?:string|stdin)>"|\[(?:eval|stdin)\]|^-e:\d|^json\.decoder\./m;
export const READS_FILES =
  /\.read(?:_text|lines)?\(|read[Ff]ile|File\.read|file_get_contents|\bopen\(|stdin|ARGF|<>|\.json.\)/;
/** Options with which a linter reports its findings and does not call them a failure. */
export const ONLY_REPORTS = /^--(?:exit-zero|no-fail|issues-exit-code=0|exit-code=0|fail-under=\d(?:\.\d+)?)$/;
/** `file:line: text (rule)`, with no word of failure. */
export const LINT_REMARK = /^(?!.*(?:error|fail))\S+:\d+: .* \([\w-]+\)$/i;
/** Inline code that finds out whether a module is installed. */
export const ONLY_IMPORTS =
  /^\s*(?:(?:import [\w., ]{1,200}|from [\w.]{1,100} import [\w, ]{1,200}|require(?:\.resolve)?[( ]['"][^'"]{1,100}['"]\)?)(?:[;\n]\s*|$))+(?:(?:print|console\.log|puts).{0,200})?$/;
/** Words that make a message under a program's name an error, and those that make it none. */
export const ERROR_WORDS =
  /\b(?:error|fatal|cannot|can't|couldn't|could not|unable|failed|invalid|illegal|unrecognized|unknown|unexpected|unmatched|unterminated|unbalanced|missing|denied|refused|no such|not (?:found|permitted|balanced|empty|a |in |recognized|specified)|requires an|stopped in|E\d{6}|you must|division by|is required|bad |extra |too many|timed out|expects|undefined|is a directory|file exists|no space|read-only|repetition|trailing backslash)|^\(\d+\) /i;
export const HARMLESS =
  /^(?:warning|note|hint|info|debug|removing leading|creat(?:ed|ing) |ignoring)|\d: warning: |binary file|broken pipe|(?:write error|error writing)(?!.{0,200}no space)|standard output|stdout|\(23\) |setlocale|job control|process group|terminated|signal 13|file truncated/i;
/** Files that a shell reads when it starts, or when it activates an environment. */
export const START_UP_FILE =
  /(?:^|\/)(?:\.?(?:bash|z|zsh|k)?(?:rc|_?profile|env|_?login|_aliases)|bash\.bashrc|activate|\.envrc)$|\/(?:profile|conf|activate)\.d\/|completion|shell.snapshot/;
/** Programs that are often installed under another's name, and sign their errors with their own. */
export const SIGNS_AS: ReadonlyMap<string, readonly string[]> = new Map([
  ["grep", ["ugrep", "ggrep"]],
  ["egrep", ["grep", "ugrep"]],
  ["find", ["bfs", "gfind"]],
  ["awk", ["gawk", "mawk"]],
]);
/** A last line that says all is well. */
export const SAYS_PASSED = /^(?!.*(?:fail(?! \(0\))|error|not )).*\b(?:ok|pass(?:ed)?|success\w*|succeeded|good)\b/i;
/** How checkers say that they were given nothing. */
export const NO_FILES =
  /(?<![\d.,])\b0 (?:source )?(?:files?|sources?) (?:checked|inspected|linted|analy[sz]ed|scanned)|\b(?:checked|linted|linting:|analy[sz]ed|scanned|ms on|issues found in) 0 (?:source )?files?|^(?:warning: )?no (?:\w+ )?files (?:found|are present|were (?:processed|checked)|to (?:check|lint))/im;
