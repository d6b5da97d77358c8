import type { Family } from "./family.ts";

export const javascript = (): Family => ({
  tools: `vitest jest mocha ava tap tape uvu jasmine karma playwright cypress cucumber-js tsc tsgo vue-tsc svelte-check
    flow eslint biome oxlint prettier dprint stylelint standard xo knip markdownlint markdownlint-cli2 vite webpack
    rollup esbuild tsup tsdown swc babel parcel next nuxt astro ng react-scripts sass prisma`,
  verdicts: [
    / *(?:Tests|Test Suites|Test Files|Snapshots|Type Errors):? +[1-9]\d* failed/,
    / ?FAIL +\S{1,200}/,
    /⎯+ (?:Failed (?:Tests|Suites)|Unhandled (?:Errors?|Rejection)|Startup Error)/,
    / +❯ .{1,200}\(\d+ tests? \| [1-9]\d* failed/,
    / +● Test suite failed to run|● Validation Error/,
    /[ℹ#] (?:fail|cancelled) +[1-9]/,
    // Node lists the tests that are marked as to do under this heading too.
    /✖ failing tests:(?<!fail 0\nℹ cancelled 0\n(?:ℹ .{1,40}\n){3}\n.{16})/,
    / *[1-9]\d* (?:failing|fail|failed|tests? failed|uncaught exceptions?)$/,
    /\(fail\) |# Unhandled error between tests/,
    /\d+ specs?, [1-9]\d* failures?/,
    /FAILED \| \d+ passed/,
    / *✖ +\d+ of \d+ failed/,
    /(?:[A-Z].{0,80}: )?Executed \d+ of \d+ \([1-9]\d* FAILED\)/,
    /\d+ scenarios? \([1-9]\d* failed/,
    /(?:\S{1,300}(?:\(\d+,\d+\):| -|:\d+:\d+ -) )?error TS\d+:/,
    /(?:svelte-check f|F)ound (?:\d+ warnings? and )?[1-9]\d* errors?\b(?! \(\d+ fixed, 0 remaining)/,
    /[✖⚠×] (?:\d+ problems? \()?[1-9]\d* errors?\b/,
    /ESLint found too many warnings|Oops! Something went wrong|No files matching the pattern /,
    /\{(?:"num\w+":\d+,){0,8}"numFailedTest(?:s|Suites)":[1-9]|\[\{"filePath":.{1,2000}"severity":2| {4}"failures": [1-9]/,
    / +× (?:Some (?:errors|warnings) were emitted|Formatter would have printed|File content differs)/,
    /(?: at )?\S{1,300} (?:format|parse|organizeImports) ━━/,
    /\[warn\] Code style issues found|\[error\] \S{1,300}: \w*Error/,
    /✘ \[ERROR\] |error during build:|[✗x] Build failed|\[!\] (?:\(plugin |\w*Error)/,
    /ERROR in \S|webpack .{0,30}compiled with [1-9]\d* errors?|Failed to compile\.|> Build (?:failed|error occurred)/,
  ],
  signs: [
    / *not ok \d+(?!\d|.{0,300}# (?:TODO|SKIP))/,
    / *(?:× (?!\d+ problems?|0 )\S|[✕✖✘✗] Found [1-9])/,
    / +● .{1,200} › | {2}\d+\) \S{1,300}(?: › \S{1,300})?:\d+:\d+ › /,
    / +1\) (?<=[✓✔] .{0,300}\n +1\) )/,
    / *code: 'ERR_(?:ASSERTION|TEST_FAILURE)'/,
    / +\d+:\d+ +(?:error|✖) +\S/,
    /\S{1,300}:(?: line \d+, col \d+, Error - |\d+(?::\d+)? (?:error \S|MD\d{3}\/))/,
  ],
  marks: [/ *[✕✖✘✗] (?!\d+ problems?|0 |failing tests:)\S| [1-9]\d* errors?$/],
  thresholds: [/(?:Jest: .{0,80}|ERROR: Coverage .{0,80})threshold/, / +Errors +[1-9]\d* errors?$/],
  cause: { mark: /^Node\.js v/, above: /^\w{0,60}(?:Error|Exception|Rejection)\b/gm },
  crashes: [/Node\.js v\d+\.\d+\.\d+$/, /Bun v\d+\.\d+\.\d+ \(/, /error: Uncaught /, /FATAL ERROR: .{0,80}heap/],
  passes: [
    / *Tests:? +(?:\d+ (?:skipped|todo), ){0,2}[1-9]\d* passed/,
    / *Test Files +[1-9]\d* passed/,
    /[ℹ#] pass +[1-9]/,
    / *[1-9]\d* (?:passing|pass|passed|flaky|tests? passed)(?: \(|$)/,
    / 0 fail$|[ℹ#] fail +0/,
    /[1-9]\d* specs?, 0 failures/,
    /ok \| [1-9]\d* passed/,
    /✓ built in |webpack .{0,30}compiled successfully/,
  ],
  closers: [
    / *Test (?:Suites:|Files) +(?:\d+ skipped, )?[1-9]\d* passed/,
    /[ℹ#] fail +0| 0 fail$| {2}[1-9]\d* passing \(/,
  ],
  ran: [/ *[✓✔] /, /\(pass\) |bun test v.{0,40}\n\n\S+:\n(?!\n)/, / ?PASS +\S/],
  empty: [
    /No (?:tests?|test files|specs|test modules) found|Error: No (?:tests|test files) found/,
    / *Tests:? +(?:no tests|0 total|\d+ (?:skipped|todo)(?:(?:,| \|) \d+ todo)?(?:, \d+ total| \(\d+\)))/,
    /[ℹ#] (?:tests|pass) +0$/,
    / *0 (?:passing \(|pass$)/,
    /Ran 0 (?:tests across|of \d+ specs)|0 specs, 0 failures|0 scenarios$/,
    /ok \| 0 passed/,
    /error: regex .{1,200} matched 0 tests|The following filters did not match any test files/,
    / {2}[1-9]\d* skipped$/,
  ],
  // Node reports a file in which no test matched as one passing test, under the file's name.
  falsePass(report, command) {
    const passed = command.includes("--test-name-pattern") && /^[ℹ#] pass (\d+)$/m.exec(report.slice(-300))?.[1];
    const files = passed ? report.match(/^(?:✔|ok \d+ -) \S{1,300}[._-](?:test|spec)\.[cm]?[jt]s(?= \(|$)/gm) : null;
    return files?.length === Number(passed) ? files[0] : undefined;
  },
});
