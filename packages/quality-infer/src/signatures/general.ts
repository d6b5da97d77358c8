/** How any program says that it gave up. It counts only where no test may have logged it. */
export const ANY_ERROR =
  /^(?:(?:(?:Type |Syntax |Parse )?error|Error|ERROR|fatal|FATAL)(?:\[[\w-]{1,40}\])?: (?!pip's dependency resolver|0\b|none\b|null\b|<nil>|false\b)\S|(?:[a-z_][\w.]{0,80}\.)?[A-Z]\w{1,60}(?:Error|Exception)(?: \[\w+\])?: \S|[\w./-]{1,100}(?:: error|:\d+: Error): |[Uu]nknown (?:command|flag|option)[: ]|flag provided but not defined|[A-Z]{4,10} ERROR: [a-zA-Z]|\(error ")/m;
/** A step of a script that failed without stopping it, unless make was told that there may be nothing to remove. */
export const FAILED_STEP =
  /^(?!rm: .{0,300}No such file or directory\ng?make(?:\[\d+\])?: \[.{0,300}\(ignored\)$)(?:(?:cp|mv|rm|ln|cat|ls|mkdir|chmod|chown|tar|sed|grep|touch|make|env|xargs|\/usr\/bin\/env): .{0,300}(?:No such file or directory|Permission denied|not permitted|No space left)|curl: \(\d+\) |fatal: )/m;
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
