import type { Family } from "./family.ts";

export const rust = (): Family => ({
  tools: "cargo rustc rustfmt rustup cross wasm-pack maturin",
  verdicts: [
    /test result: FAILED|test \S.{0,300} \.\.\. FAILED$/,
    /error\[E\d+\]: |error: .{1,300}\n +--> /,
    /error: (?:could not (?:compile|find|document)|aborting due to|(?:doc)?test (?:run )?failed|failed to |no such (?:sub)?command|linking with|\d+ targets? failed|process didn't exit)/,
    /Some errors have detailed explanations|For more information about (?:this|an) error, try `rustc/,
    / +Summary \[.{1,20}\] .{1,80} [1-9]\d* (?:failed|timed out)/,
    /Diff in \S{1,300}\.rs(?: at line |:)\d+/,
  ],
  signs: [/---- \S+ stdout ----/, / +FAIL \[ *[\d.]+s\]/],
  crashes: [
    /thread '.{1,200}'(?: \(\d+\))? (?:panicked at|has overflowed)/,
    /note: (?:run with|Some details are omitted, run with) `RUST_BACKTRACE=/,
  ],
  passes: [/test result: ok\. [1-9]/, / +Summary \[.{1,20}\] [1-9]\d* tests? run/],
  ran: [
    /test \S.{0,300} \.\.\. (?:ok|bench)|test \S{1,300} - should panic|running [1-9]\d* tests?(?:\n(?:\.|running )|\s*(?![\s\S]))/,
  ],
  empty: [/ +(?:Summary \[.{1,20}\] 0 tests run|Starting 0 tests)/],
  emptyPart: [/test result: ok\. 0 passed; 0 failed; \d+ ignored; 0 measured|running 0 tests$/],
  starts: [/ +Finished /],
  onePackage(args, report) {
    const whole = args.filter((arg) => arg === "-p").length === 1 && report.includes("Running unittests src/lib.rs");
    return (whole || args.some((arg) => /^--(?:lib|test|bin)$/.test(arg))) && !args.includes("--workspace");
  },
});
