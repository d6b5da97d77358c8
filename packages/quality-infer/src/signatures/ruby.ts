import type { Family } from "./family.ts";

export const ruby = (): Family => ({
  tools: "rspec cucumber rubocop standardrb srb steep brakeman bundle bundler gem pod mix",
  verdicts: [
    /(?:\d+ (?:doctests?|propert(?:y|ies)), ){0,2}\d+ (?:examples?|tests?), (?:[1-9]\d* failures?|.{0,40}[1-9]\d* errors? occurred)/,
    /rspec \.\/\S+[:[]\d|Failed examples:|An error occurred while loading /,
    /\d+ (?:runs|tests), \d+ assertions, (?:[1-9]\d* failures|0 failures, [1-9]\d* errors)/,
    /\d+ files? inspected, [1-9]\d* offenses? detected(?!, \d+ offenses? corrected)/,
    /(?:rake|rails|bin\/rails) aborted!|\(See full trace by running task with --trace\)/,
    /Could not (?:find gem|locate Gemfile|find .{1,200} in (?:locally installed gems|any of the sources))/,
    /Bundler(?:::\w+| could not find)|bundler: (?:command not found|failed to load)|An error occurred while installing/,
    /ERROR: {2}(?:While executing gem|Could not find a valid gem|Error installing)/,
    /\*\* \((?:Mix|CompileError)\)|== Compilation error/,
  ],
  signs: [
    /Failures?:$|(?:\.{1,200}F|F\.)[.*F]{0,200}$/,
    / +(?:\d+\) (?:Failure|Error):$|Failure\/Error: )/,
    /\S{1,300}\.rb:\d+:\d+: [CWEF]: (?!\[Corrected)/,
  ],
  crashes: [
    /\S{1,300}:\d+:in [`'].{1,300} \([A-Z][\w:]+\)$/,
    /(?:\S{1,300}: )?\S{1,300}:\d+: syntax error/,
    /BEGIN failed--compilation aborted|Can't locate \S{1,200} in @INC/,
  ],
  passes: [
    /[1-9]\d* (?:examples?|tests?), 0 failures/,
    /[1-9]\d* (?:runs|tests), \d+ assertions, 0 failures, 0 errors/,
  ],
  closers: [/[1-9]\d* examples?, 0 failures(?:, \d+ pending)?$/],
  empty: [/0 (?:examples|tests), 0 failures|No examples found\./, /0 (?:runs|tests), 0 assertions/],
});
