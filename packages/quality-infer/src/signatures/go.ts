import type { Family } from "./family.ts";

export const go = (): Family => ({
  tools: "go gofmt goimports gofumpt golangci-lint staticcheck govulncheck gotestsum ginkgo goreleaser",
  verdicts: [
    /--- FAIL: |FAIL(?:$|\t)|=== FAIL: |FAIL! -- /,
    /\{"Time":"[^"\n]{1,40}","Action":"(?:build-)?fail"/,
    /DONE \d+ tests?(?:, \d+ skipped)?, [1-9]\d* (?:failure|error)/,
    /(?:vet: )?[^\s:]{1,300}\.go:\d+:\d+: (?!can(?:not)? inline|inlining |leaking |moved to heap|.{0,200} escapes?\b)/,
    /[^\s:]{1,300}\.go:\d+: .{1,300} \([a-z]+\)$/,
    /[1-9]\d* issues:$|level=error msg=/,
    /go: (?:.{0,200}(?:cannot find|not found|no such|unknown revision|invalid version|unrecognized|does not|requires go|updates to go\.mod needed|errors parsing|lookup disabled|dial tcp)|cannot |no packages loaded|inconsistent vendoring)|go \S{1,40}: unknown command/,
    /no (?:required module provides package|Go files in) |package \S{1,200} is not in (?:GOROOT|std)/,
    /stat \S{1,300}: (?:directory not found|no such file)|pattern \S{1,200}: (?:directory prefix|lstat)/,
    /WARNING: DATA RACE|\timports \S{1,300}(?: from \S{1,200})?: import cycle not allowed/,
  ],
  signs: [/ +--- FAIL: /, /exit status [1-9]\d*$/],
  crashes: [
    /panic: |fatal error: (?:all goroutines|concurrent map|runtime|stack overflow)/,
    /goroutine \d+ \[running\]:/,
  ],
  passes: [/ok +\t?\S{1,300}\s+(?:[\d.]+s|\(cached\))(?!.{0,80}\[no tests to run\])/, /DONE [1-9]\d* tests?/],
  ran: [/ *--- PASS: |=== RUN |Benchmark\S+\s+\d/, /\{"Time":"[^"\n]{1,40}","Action":"run"/],
  empty: [/no packages to test|go: warning: .{1,200} matched no packages|DONE 0 tests/],
  emptyPart: [/ok +\t?\S{1,300}\s.{1,80}\[no tests to run\]/, /\? +\t?\S{1,300}\s+\[no test files\]/],
  onePackage: (args) => !args.some((arg) => arg.endsWith("...")) && args.filter((arg) => arg[0] === ".").length <= 1,
});
