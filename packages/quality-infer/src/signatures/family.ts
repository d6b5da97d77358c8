/**
 * What the tools of one ecosystem print. Each pattern is matched from the start of a line, after any label that a
 * task runner put there. Patterns have no flags or capturing groups, and no unbounded repeat that overlaps the next.
 * One that opens with `.{0,n}` scans every line of every run: give it at least a first character.
 */
export interface Family {
  /** Programs whose exit code can be trusted, separated by spaces. */
  tools: string;
  /** Lines that prove a failure. */
  verdicts: RegExp[];
  /** Lines that show a failure, unless the run goes on to pass: a test may log them, or pass on a retry. */
  signs?: RegExp[];
  /** Signs that count only from a test runner or a checker, since others use them as bullets or in statistics. */
  marks?: RegExp[];
  /** Verdicts that fail a run although its summary is clean. */
  thresholds?: RegExp[];
  /** The report of an uncaught error. A passing test may log one. */
  crashes?: RegExp[];
  /** For a crash whose `mark` does not say what went wrong, the nearest line above or below it that does. */
  cause?: { mark: RegExp; above?: RegExp; below?: RegExp };
  /** The tools that end every failed run with a verdict. */
  endsWithVerdict?: RegExp;
  /** Summaries of a run in which tests passed, or which ended well. */
  passes?: RegExp[];
  /** Last words of a run in which nothing failed: whatever came before them was logged by a passing test. */
  closers?: RegExp[];
  /** Other lines that show that a test ran. */
  ran?: RegExp[];
  /** Summaries of a run without tests. */
  empty?: RegExp[];
  /** The same for one package, of which a run may have many. */
  emptyPart?: RegExp[];
  /** Lines that come before the tests of any package. */
  starts?: RegExp[];
  /** Whether these arguments choose a single package, and the report holds all that it ran. */
  onePackage?(args: readonly string[], report: string): boolean;
  /** The line that shows a run without tests, where the summary counts passes all the same. */
  falsePass?(report: string, command: string): string | undefined;
}
