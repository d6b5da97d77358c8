/**
 * Commands that say "no", "none" or "different" with an exit code: the codes, and a pattern for the program's name, its
 * subcommand and then all of its arguments, with a space after each.
 */
// biome-ignore format: one kind of question on each line
export const answers = (): [codes: number[], command: RegExp][] => [
  [[1], /^(?:\w{0,5}grep|rg|ag|ack|look|p?locate|findstr|Select-String|\w{0,5}diff|[bxz]{0,2}cmp|test|\[\[?|\(\(|let|expr|read|getopts) /],
  [[1], /^(?:which|whereis|type|hash|pidof|pkill|killall|ps|lsof|fuser|printenv|id|tty|clear|ischroot|ping6?|shopt|compgen) /],
  [[1], /^(?:command .*-[vV]|(?:j|y|ja|goj)q .*(?: -[a-z]{0,4}e[a-z]{0,4}|--exit-status)|nc .*-\w{0,4}z\w*|kill .*-0|sort .*-[cC]|crontab .*-l) /],
  [[1], /^git (?:grep|check-ignore|show-ref|merge-base|config|diff\S* .*--(?:quiet|exit-code|no-index)|ls-files .*--error-unmatch) /],
  [[1], /^git (?:rev-parse|symbolic-ref|cat-file) .*(?: -[qe]|--quiet) /],
  [[1], /^(?:(?:npm|pnpm|yarn) (?:outdated|ls|list)|pip3? show|tmux has-session|pkg-?conf(?:ig)? .*--(?:exists|atleast\S+)|dpkg(?:-query)? .*(?: -[slW]|--compare-versions)|rpm .*-q) /],
  [[1, 2], /^(?:getent|pg_isready) /],
  [[1, 2], /^(?:tput (?:cols|lines|colors)|stty size) /],
  [[1, 32], /^mountpoint /],
  [[1, 16], /^(?:whatis|apropos) /],
  [[1], /^(?:readlink (?!.*-[fem])|alias|shift|declare .*-[fFp]|[gm]?awk .*\bexit ?!)/],
  [[2], /^(?:(?:terraform|tofu) plan .*-detailed-exitcode|git ls-remote .*--exit-code) /],
  [[1, 3, 4], /^systemctl (?:status|is-[a-z-]+) /],
  [[1, 8], /^gh pr (?!.*--watch(?!=false)).*checks /],
];

/** Commands that run until they are stopped, in the same form. `timeout` is how a line takes a look at one. */
// biome-ignore format: one kind of command on each line
export const endless = (): RegExp[] => [
  /^(?:tail|journalctl|dmesg|\S+ .*\blogs?) .*(?<= )(?:-\w*[fF]|--follow) | --watch /,
  /^(?:yes|watch|top|ping6?|tcpdump|inotifywait|nodemon|uvicorn|gunicorn|http\.server|(?:flask|streamlit) run|vite (?= )) /,
  /^(?:npm|pnpm|yarn|bun|deno|make|just|next|nuxt|astro|vite|ng|wrangler|hugo|mkdocs|rails|php|python[\d.]*) .*(?<= )(?:dev|start|serve|(?:run)?server|preview|watch) /,
  /^\S+ \S*(?<![^\s/])server\.\w+ /,
];
