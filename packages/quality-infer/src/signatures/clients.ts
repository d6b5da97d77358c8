/** Errors that do not start with a program's name, but that only these programs print. */
export interface ClientError {
  /** Separated by spaces. */
  programs: string;
  says: RegExp;
  /** Matched against the subcommand, then a space and all the arguments. */
  given?: RegExp;
  /** Matched against the whole command line: it makes these words no error. */
  unless?: RegExp;
  /** The words are too common to count where the line also prints a file. */
  common?: boolean;
}

// biome-ignore format: one error on each line
export const clientErrors = (): ClientError[] => [
  { programs: "git", says: /^fatal: (?:ambiguous argument|bad (?:object|revision)|invalid object|Not a valid object|path '|unable to read|unrecognized argument|git [a-z-]{2,20}: )/m },
  { programs: "git", given: /^(?!status )/, says: /^fatal: not a git repository/m },
  { programs: "git", given: /^(?:merge|rebase|pull|cherry-pick|revert|stash|am|apply) (?!.*--abort)/, says: /^(?:The stash entry is kept|(?:C|error: c)ould not apply [\da-f]{7}|hint: +git rebase --continue|CONFLICT \(|Automatic merge failed|merge: .{1,200} - not something we can merge|No stash entries found|There is no tracking information| {4}git branch --set-upstream-to=)/m },
  { programs: "git", given: /^(?:push|pull|fetch) /, says: /^ ! \[(?:remote )?rejected\]/m },
  { programs: "git", given: /^add /, says: /^The following paths are ignored/m },
  { programs: "git", given: /^(?:commit|push|merge) /, says: /^(?:husky - .{1,60} failed|.{1,100}\.{3}Failed$)/m },
  { programs: "git", given: /^push /, common: true, says: /^error: (?:failed to push|src refspec)/m },
  { programs: "git", common: true, says: /^(?:fatal: |error: (?:pathspec|Your local changes|gpg failed|Committing is not|unknown (?:option|switch)))/m },
  { programs: "git", given: /^commit /, unless: /\bgit (?:status|stash)|\|\|/, common: true, says: /^(?:nothing (?:added )?to commit|no changes added to commit)/m },
  { programs: "gh glab", says: /^(?:gh: .{1,300}\(HTTP [45]\d\d\)$|HTTP [45]\d\d: |GraphQL: |Unknown JSON field|unknown (?:flag|command|shorthand)|accepts (?:at most )?\d arg|no (?:pull requests|git remotes) found|To get started with GitHub CLI|You are not logged in|error connecting to |failed to (?:get|run git|parse jq|create)|could not (?:find|determine|resolve) |pull request \w+ failed|a pull request for branch .{1,300} already exists)/m },
  { programs: "gh", given: /^(?!run |pr .*(?:checks|status|view|list) ).* (?:merge|create|ready|close|edit|delete)\b/, says: /^X (?:Pull request|Issue|Failed) /m },
  // Only with these options is gh asked for a verdict on CI. Without them it shows a report, which may well be red.
  { programs: "gh", given: / checks .*--watch(?!=false)| watch .*--exit-status/, common: true, says: /^(?:[^\t\n]{1,200}\tfail\t|Some checks were not successful|(?:X )?Run .{1,200} completed with '(?:failure|timed_out|startup_failure)')/m },
  { programs: "systemctl", common: true, says: /^(?:Job for \S+ failed|Failed to [a-z])/m },
  { programs: "aws", says: /^(?:The user-provided path |An error occurred \(|Unable to locate credentials|Could not connect to the endpoint|fatal error: |(?:up|down)load failed: |Error when retrieving token|You must specify a region)/m },
  { programs: "gcloud gsutil", says: /^(?:ERROR: \(gcloud|\w+Exception: [45]\d\d )/m },
  { programs: "az", says: /^ERROR: (?:\(\w+\)|Please run 'az login')/m },
  { programs: "kubectl oc helm", says: /^(?:Error from server|The connection to the server .{1,100} was refused|Unable to connect to the server|error: (?:You must be logged in|the server doesn't have)|Error: (?:\w+ FAILED|Kubernetes cluster unreachable))/m },
  { programs: "docker docker-compose podman", says: /^(?:Error response from daemon|Cannot connect to the Docker daemon|permission denied while trying to connect|failed to connect to the docker|Error: No such |no configuration file provided)/m },
  { programs: "psql mysql", says: /^(?:ERROR: {2}\S|FATAL: {2}\S|ERROR \d{4} \()/m },
  { programs: "sqlite3", says: /^(?:Parse error|Runtime error|Error: (?:in prepare|no such (?:table|column)|unable to open|near "))/m },
  { programs: "duckdb", says: /^(?:Catalog|Parser|Binder|IO|Conversion) Error: /m },
  { programs: "tmux", says: /^(?:no server running on|can't find (?:session|pane|window):|error connecting to) /m },
  { programs: "csvcut csvlook csvjson", says: /^(?:ColumnIdentifier|FileNotFound)Error: / },
  { programs: "mongosh", says: /^Mongo\w{0,40}Error(?:\[\w+\])?: /m },
  { programs: "redis-cli", says: /^(?:\(error\) |ERR [a-z]|WRONGTYPE |Could not connect to Redis|NOAUTH )/m },
  { programs: "ssh scp rsync", says: /^(?:\S+: Permission denied \(|Host key verification failed|rsync error: )/m },
  { programs: "wget", says: /^(?:[\d-]{10} [\d:]{8} ERROR [45]\d\d: |Connecting to .{1,200}\.\.\. failed: |Giving up\.$)/m },
  { programs: "jq", says: /^parse error: .{1,200} at line \d+, column \d+$/m },
  { programs: "sed awk", says: /^(?:sed: (?:-e expression|\d+: ")|awk: (?:line \d+|cmd\. line|syntax error))/m },
  { programs: "rg", says: /^(?:regex parse error:|error: (?:Found argument|unexpected argument)|\S{1,300}: .{1,60} \(os error \d+\)$)/m },
  { programs: "fd fdfind", says: /^\[fd error\]/m },
  { programs: "patch", says: /^(?:Hunk #\d+ FAILED|patch: \*{4} |\d+ out of \d+ hunks? (?:FAILED|ignored))/m },
  { programs: "zip", says: /^zip (?:I\/O )?error: /m },
  { programs: "bc", says: /^\(standard_in\) \d+: /m },
  { programs: "pdftotext", says: /^(?:I\/O|Syntax) Error: Couldn't /m },
  { programs: "unzip", says: /^ +End-of-central-directory signature not found/m },
  { programs: "sha256sum sha1sum md5sum shasum", says: /^\S{1,300}: FAILED$/m },
  { programs: "xmllint", says: /^\S{1,300}:\d+: (?:\w+ ){1,4}error : /m },
  { programs: "json.tool", says: /^(?:Expecting .{1,60}|Extra data): line \d+ column \d+/m },
];
