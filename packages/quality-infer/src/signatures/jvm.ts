import type { Family } from "./family.ts";

export const jvm = (): Family => ({
  tools: "mvn mvnw mvnd gradle gradlew ant sbt mill lein javac kotlinc scalac ktlint detekt",
  verdicts: [
    /(?:\[\w+\] )?BUILD FAIL(?:URE|ED)|FAILURE: Build (?:failed|completed with)/,
    /\[ERROR\] (?:Failed to execute goal|COMPILATION ERROR|The goal you specified|.{0,300}\[Help 1\]|To see the full stack|Re-run Maven|For more information about the errors)/,
    /\[ERROR\] \S{1,300}\.(?:java|kt):\[\d/,
    /> Task \S+ FAILED|\d+ tests completed, [1-9]\d* failed|Execution failed for task|\* What went wrong:/,
    /\S{1,300}\.(?:java|kts?|scala):\d+(?::\d+)?: error: |e: (?:file:\/\/)?\/\S/,
    /[1-9]\d* errors?(?: found| generated\.)$/,
    /FAILURES!!!|\[ +[1-9]\d* tests failed +\]/,
    /\[error\] (?:Failed|\(\S.{0,80}\) |Total time)|\[info\] \*\*\* \d+ TESTS? FAILED/,
    /Error: (?:Could not find or load main class|Unable to access jarfile)/,
  ],
  signs: [/(?:\[\w+\] )?Tests run: \d+, +Failures: (?:[1-9]|0, Errors: [1-9])/, /\w.{0,200} > .{1,200} FAILED$/],
  marks: [/[1-9]\d* errors?$/],
  endsWithVerdict: /^(?:mvn|gradle)w?$/,
  crashes: [/Exception in thread "/],
  passes: [/(?:\[\w+\] )?BUILD SUCCESS/, /OK \([1-9]\d* tests?\)/],
  closers: [/(?:\[\w+\] )?BUILD SUCCESS/],
  ran: [
    /(?:\[\w+\] )?Tests run: [1-9]/,
    /> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/,
    /\[ +[1-9]\d* tests successful/,
  ],
  empty: [/\[ +0 tests found/, /OK \(0 tests\)/],
  emptyPart: [/(?:\[\w+\] )?(?:No tests to run\.|Tests are skipped\.|Tests run: 0,)/, /> Task \S*:test NO-SOURCE/],
  starts: [/\[INFO\] Scanning for projects|> Task :compileJava/],
});
