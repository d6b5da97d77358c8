import type { Family } from "./family.ts";

/** Package managers and task runners, which report on tools of any ecosystem. */
export const tasks = (): Family => ({
  tools: "apt apt-get dnf yum apk brew pacman terraform tofu ansible-playbook",
  verdicts: [
    /g?make(?:\[\d+\])?: \*\*\* (?!.{0,300}(?:\(ignored\)|Broken pipe))/,
    /npm (?:error|ERR!) /,
    / ?(?:\[?ELIFECYCLE|\[?ERR_PNPM_\w+)\b|\u2009(?:ELIFECYCLE|ERR_PNPM_)|Error: ERR_PNPM_/,
    /error Command (?:failed|".{1,100}" not found)|error An unexpected error|info Visit https:\/\/yarnpkg|➤ YN0000: .{0,3}Failed with errors|Usage Error: /,
    /error: (?:script ".{1,100}" exited with code|Script not found)/,
    /(?:mise )?ERROR task failed|mise ERROR /,
    /error: (?:[Rr]ecipe .{1,100} failed|[Jj]ustfile does not contain)|task: (?:Failed to run task|Task .{1,100} does not exist)/,
    / ?ERROR +run failed|Failed: +\S+#\S|lerna ERR!/,
    / *(?:> +)?NX +(?:Running targets? .{1,200} failed|Cannot find)|Failed tasks:/,
    / +\S+: FAIL code \d| +evaluation failed :\(|ERROR: +\S+: commands failed|nox > (?:Session|Command) .{1,200} failed/,
    /[^\s=-].{0,100}\.{3}Failed$|husky - .{1,60} (?:failed|exited with code)/,
    /E: (?:Unable to|Could not|Package |Failed to|Sub-process|Unmet)|Error: (?:No available formula|Unable to find a match)/,
    /│ Error: |fatal: \[\S+\]: UNREACHABLE|\S+ +: ok=\d+ .{0,60}failed=[1-9]/,
    /ERROR: failed to (?:solve|build)/,
  ],
  passes: [
    / +congratulations :\)/,
    /\S+ +: ok=\d+ +changed=\d+ +unreachable=0 +failed=0/,
    // The summaries of home-made test scripts.
    /(?:(?:Results?|Summary|Total): )?[1-9]\d* passed, 0 failed$|Passed: [1-9]\d*[ ,|]{1,5}Failed: 0$/,
  ],
  empty: [/g?make: (?:[`'][\w-]{0,40}tests?' is up to date|Nothing to be done for [`'][\w-]{0,40}tests?')/],
});
