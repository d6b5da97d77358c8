import type { Arg } from "../line/arguments.ts";
import { ANY, type Call, DESTROY, type Outcome, only, RUNNER, type Rule, type Rules, WRITE } from "../rule.ts";
import { BY_VERB } from "./clients.ts";

const DIFF = `-p -u -s -z -R -a -b -w -W -r -t -c -m -D -U? -M? -C? -B? -l? -X? -S= -G= -O= -I= --patch --no-patch --raw --unified? --stat? --numstat
  --shortstat --dirstat? --no-stat --summary --compact-summary --stat-width= --stat-name-width= --stat-count= --patch-with-stat --patch-with-raw --name-only
  --name-status --color? --no-color --color-moved? --color-moved-ws= --no-color-moved --color-words? --word-diff? --word-diff-regex= --no-renames
  --check --full-index --binary --abbrev? --no-abbrev --find-renames? --find-copies? --find-copies-harder --break-rewrites? --diff-filter=
  --find-object= --pickaxe-all --pickaxe-regex --relative? --no-relative --text --ignore-space-at-eol --ignore-cr-at-eol --ignore-space-change
  --ignore-all-space --ignore-blank-lines --ignore-matching-lines= --inter-hunk-context= --function-context --exit-code --quiet --no-ext-diff
  --textconv --no-textconv --ignore-submodules? --submodule? --src-prefix= --dst-prefix= --no-prefix --default-prefix --line-prefix= --minimal --patience
  --histogram --diff-algorithm= --anchored= --indent-heuristic --ws-error-highlight= --cc --irreversible-delete --output-indicator-new=
  --ita-visible-in-index --no-color-moved-ws --rename-empty --no-rename-empty --combined-all-paths --dd
  --ita-invisible-in-index --no-indent-heuristic --skip-to= --rotate-to= --cumulative --dirstat-by-file? --output-indicator-old= --output-indicator-context=`;

const REVISIONS = `-# -n= -i -E -F -P -g -q -L= --max-count= --skip= --since= --after= --until= --before= --author= --committer= --grep= --grep-reflog=
  --all-match --invert-grep --regexp-ignore-case --basic-regexp --extended-regexp --fixed-strings --perl-regexp --merges --no-merges --min-parents?
  --max-parents? --first-parent --not --all --branches? --tags? --remotes? --glob= --exclude= --reflog --stdin --cherry --cherry-mark --cherry-pick
  --left-only --right-only --left-right --walk-reflogs --merge --boundary --simplify-by-decoration --simplify-merges --full-history --dense --sparse
  --ancestry-path? --date-order --author-date-order --topo-order --reverse --no-walk? --pretty? --format? --abbrev-commit --no-abbrev-commit --oneline
  --encoding= --notes? --no-notes --show-notes? --since-as-filter= --exclude-first-parent-only --bisect --clear-decorations --log-size --show-linear-break?
  --show-signature --no-show-signature --relative-date --date= --parents --children --graph --decorate? --no-decorate
  --decorate-refs= --decorate-refs-exclude= --source --follow --mailmap --use-mailmap --no-mailmap --full-diff --diff-merges= --no-diff-merges --root
  --no-min-parents --no-max-parents --no-expand-tabs --no-follow --no-graph --no-use-mailmap --standard-notes --do-walk --single-worktree
  --max-age= --min-age= --exclude-hidden= --objects-edge --object-names --no-object-names --unpacked --header --commit-header --use-bitmap-index --filter= --missing= --always
  --count --objects --no-commit-id --no-commit-header --timestamp --disk-usage? --ignore-missing --remove-empty --show-pulls --expand-tabs?`;

const OUTPUT = { writes: "--output=", runs: "--ext-diff" };
const history: Rule = { ...OUTPUT, flags: `${DIFF} ${REVISIONS}` };

const LISTING = `-i --ignore-case --quiet --sort= --format= --color? --no-color --column? --no-column --omit-empty`;
const FILTERS = "-l --list --contains --no-contains --merged --no-merged --points-at=";

const HARMLESS_SETTING =
  /^(?:color\.[\w.]+|advice\.\w+|column\.\w+|i18n\.\w+|user\.(?:name|email)|safe\.directory|core\.(?:quotepath|abbrev|autocrlf|filemode|ignorecase|whitespace|longpaths)|diff\.(?:renames|renamelimit|noprefix|algorithm|context|mnemonicprefix|colormoved)|(?:branch|tag)\.sort|versionsort\.suffix|format\.pretty|pretty\.\w+|diff\.(?:submodule|relative|wordregex|indentheuristic|interhunkcontext)|log\.(?:date|decorate|follow|mailmap|showsignature)|status\.\w+|grep\.\w+|blame\.\w+|commit\.gpgsign|init\.defaultbranch)(?:=|$)|^(?:core\.pager|pager\.\w+)=(?:cat|false|)$|^core\.fsmonitor=(?:false|)$/i;

const screenSettings: Rule["screen"] = {
  flag: "-c",
  accepts: ({ exact, prefix }) => HARMLESS_SETTING.test(exact ? prefix : `${prefix}\0`),
  doubt: "is given a setting that can run another program",
};

/** Git expands patterns itself, and its `*` spans folders, so only plain paths say what is lost. */
function discards(paths: Arg[]): Outcome {
  const plain =
    paths.length > 0 && paths.every(({ exact, prefix }) => !prefix.startsWith(":") && !(exact && /[*?[]/.test(prefix)));
  return { is: "destroy", does: "discards uncommitted changes", writes: paths, loses: plain ? paths : undefined };
}

const LOOKS_LIKE_PATH = /^[.:]|\/$|\*|\.(?!x$)[a-zA-Z]\w{0,9}$|(?:^|\/)(?:Makefile|Dockerfile|README|LICENSE)$/;

/** `fix/chart.js` is more likely a branch than a file. */
const LOOKS_LIKE_BRANCH =
  /^(?:origin|upstream|refs|feat|feature|fix|bugfix|hotfix|chore|refactor|release|dependabot|renovate)\/[^*]*[^*/]$/;

function checkCheckout({ operands, dashes, has }: Call): Outcome | undefined {
  if (has("-f --force --pathspec-from-file") && operands.length <= 1 && dashes < 0) return discards([]);
  if (has("-b -B --orphan --detach -t --track")) return undefined;
  const name = operands[0]?.value ?? "";
  const first =
    (LOOKS_LIKE_PATH.test(name) && !LOOKS_LIKE_BRANCH.test(name)) || has("--ours --theirs -p --patch") ? 0 : 1;
  const paths = operands.slice(dashes >= 0 ? dashes : first);
  return paths.length > 0 || has("-p --patch") ? discards(paths) : undefined;
}

function checkConfig({ operands, has }: Call): Outcome | undefined {
  const [first] = operands;
  if (has("--get --get-all --get-regexp --get-urlmatch --get-color --get-colorbool -l --list")) return undefined;
  if (first?.exact && (first.value === "get" || first.value === "list")) return undefined;
  return operands.length === 1 && first?.prefix.includes(".") && !first.many
    ? undefined
    : operands.length === 0
      ? undefined
      : { is: "write" };
}

const stashing: Rule = { is: "write", flags: "* -m= --message=" };
const fetching: Rule = { is: "write", flags: "*", runs: "--upload-pack=" };

/** Branches that others build on, whatever the repository's default is. */
const SHARED_BRANCH = /^(?:main|master|trunk|default|dev(?:el(?:op(?:ment)?)?)?|prod(?:uction)?|stable|staging)$/;

/** A lease keeps what others have pushed, so rewriting a topic branch with one is everyday work. */
function checkPush({ args, operands, has, branches }: Call): Outcome | undefined {
  if (operands.some(({ value }) => /^[+:]./.test(value)))
    return { is: "destroy", does: "overwrites or deletes a remote ref" };
  if (!args.some(({ value }) => value.startsWith("--force-w"))) return undefined;
  const known = branches();
  const named = operands
    .slice(1)
    .map(({ value, exact }) => (exact ? value.replace(/^.*:/, "").replace(/^(?:refs\/)?heads\//, "") : ""));
  const targets = (named.length > 0 ? named : ["HEAD"]).map((name) =>
    name === "HEAD" || name === "@" ? known.current : name,
  );
  const isTopic = (name = ""): boolean =>
    name !== known.default && !SHARED_BRANCH.test(name) && !/^$|\*|^refs\//.test(name);
  if (has("-n --dry-run")) return undefined;
  return targets.every(isTopic) && !has("--all --tags")
    ? { is: "write", unseen: true }
    : { is: "destroy", does: "may rewrite a shared branch" };
}

export const git: Rules = {
  git: {
    info: "-v -h --exec-path --html-path --man-path",
    helps: true,
    screen: screenSettings,
    folder: "-C= --work-tree=",
    flags:
      "-c= -P -p --no-pager --paginate --git-dir= --namespace= --bare --no-optional-locks --no-replace-objects --literal-pathspecs --glob-pathspecs --noglob-pathspecs --no-lazy-fetch --icase-pathspecs --no-advice",
    sub: {
      "status rev-parse ls-files ls-tree merge-base name-rev describe for-each-ref show-ref show-branch check-ignore check-attr":
        ANY,
      "check-mailmap check-ref-format count-objects cherry var version verify-commit verify-tag verify-pack patch-id stripspace show-index column cat-file":
        ANY,
      "log show whatchanged rev-list diff-tree": history,
      "diff diff-index diff-files": {
        ...OUTPUT,
        flags: `${DIFF} ${REVISIONS} --cached --staged --no-index --merge-base --base --ours --theirs`,
      },
      "range-diff": { ...OUTPUT, flags: `${DIFF} --creation-factor= --no-dual-color --left-only --right-only` },
      shortlog: { ...OUTPUT, flags: `${REVISIONS} -s -n -e -c -w? --summary --numbered --email --committer? --group=` },
      "blame annotate": {
        ...OUTPUT,
        flags: `-b -l -t -p -s -e -f -n -w -c -L= -M? -C? --root --porcelain --line-porcelain --incremental --date= --show-name --show-number --show-email
          --show-stats --abbrev? --ignore-rev= --ignore-revs-file= --contents= --reverse --first-parent --since= --color-lines --color-by-age --minimal
 --progress --no-progress --score-debug --encoding= --until= --after= --before= --diff-algorithm= --no-abbrev`,
      },
      grep: {
        runs: "-O? --open-files-in-pager? --textconv",
        flags: `-# -a -I -i -w -v -h -H -E -G -P -F -n -l -L -z -o -c -p -W -q -r -A= -B= -C= -e= -f= -m= --cached --untracked --no-index --exclude-standard
          --no-exclude-standard --recurse-submodules --text --ignore-case --word-regexp --invert-match --full-name --extended-regexp --basic-regexp
          --perl-regexp --fixed-strings --line-number --column --files-with-matches --name-only --files-without-match --null --only-matching --count
          --color? --no-color --break --heading --show-function --function-context --context= --after-context= --before-context= --max-count=
          --max-depth= --threads= --recursive --and --or --not --all-match --quiet --no-recursive --no-textconv`,
      },
      "ls-remote": {
        runs: "--upload-pack= --exec=",
        flags: "-h -t -b -q --heads --branches --tags --refs --quiet --exit-code --get-url --symref --sort=",
        operand: /^(?![\w+-]+::)/,
      },
      branch: {
        operands: 0,
        does: "creates or changes a branch",
        reads: FILTERS,
        flags: `${LISTING} -a -r -v -q --all --remotes --verbose --show-current --abbrev? --no-abbrev`,
        changes:
          "-d -m -M -c -C -f -t -u= --delete --move --copy --force --track? --set-upstream-to= --unset-upstream --edit-description",
        destroys: "-D",
        check: ({ has }) => (has("-d --delete") && has("-f --force") ? { is: "destroy" } : undefined),
      },
      tag: {
        operands: 0,
        does: "creates or changes a tag",
        reads: `${FILTERS} -n? -v --verify`,
        flags: LISTING,
        changes: "-a -s -f -d -e -m= -F= -u= --annotate --sign --force --delete --message= --file=",
      },
      remote: {
        flags: "-v --verbose",
        sub: {
          show: only("-n"),
          "get-url": only("--push --all"),
          prune: { is: "write", reads: "-n --dry-run" },
          "add rename remove rm set-head set-branches set-url update": WRITE,
        },
      },
      config: {
        check: checkConfig,
        syntax: "ordered",
        changes: "-e --edit --add --unset --unset-all --replace-all --rename-section --remove-section",
        flags: `-l -z -f= --list --get --get-all --get-regexp --get-urlmatch --get-color --get-colorbool --global --system --local --worktree --file= --blob=
          --show-origin --show-scope --name-only --null --bool --int --path --type= --default= --includes --no-includes --bool-or-int --expiry-date --fixed-value`,
      },
      stash: {
        ...stashing,
        sub: {
          "list show": { ...OUTPUT, flags: `${history.flags} --include-untracked --only-untracked` },
          "drop clear": DESTROY,
          "push save pop apply branch create store": WRITE,
          "*": stashing,
        },
      },
      reflog: {
        ...history,
        sub: {
          "show list exists": history,
          "expire delete drop": { is: "destroy", flags: "*", spares: "-n --dry-run" },
          write: WRITE,
          "*": history,
        },
      },
      worktree: {
        sub: {
          list: ANY,
          remove: { is: "write", destroys: "-f --force" },
          prune: { is: "write", reads: "-n --dry-run", flags: "-v" },
          "add lock unlock move repair": WRITE,
        },
      },
      submodule: {
        flags: "-q --quiet --cached",
        sub: {
          "status summary": only("-q -n= --cached --recursive --files --summary-limit="),
          foreach: RUNNER,
          deinit: { is: "write", destroys: "-f --force" },
          "add init update sync set-url set-branch absorbgitdirs": WRITE,
        },
      },
      notes: { flags: "--ref=", sub: { "list show get-ref": {}, "add append copy edit merge remove prune": WRITE } },
      bisect: { sub: { "log terms": {}, run: RUNNER, "start good bad new old skip reset replay": WRITE } },
      "sparse-checkout": { sub: { "list check-rules": {}, "init set add reapply disable": WRITE } },
      bundle: { sub: { "verify list-heads": only("-q"), "create unbundle": WRITE } },
      rerere: { is: "write", sub: { "status diff remaining": {}, "clear forget gc": WRITE } },
      lfs: {
        sub: {
          "ls-files status env version locks": only(
            "-l -s -n -a -d -I= -X= --long --size --name-only --all --json --porcelain --deleted --debug --include= --exclude=",
          ),
          "pull push fetch install track untrack checkout": WRITE,
          "*": BY_VERB,
        },
      },
      "symbolic-ref": { flags: "-q --quiet --short --no-recurse", operands: 1, changes: "-d --delete" },
      replace: { is: "write", reads: "-l --list", flags: "--format=" },
      "merge-file": { is: "write", reads: "-p --stdout", flags: "-q -L= --diff3 --ours --theirs --union" },
      "interpret-trailers": {
        flags: "--parse --only-trailers --only-input --unfold --no-divider",
        changes: "--in-place",
      },
      "fast-export": { flags: "--all --no-data", writes: "--export-marks=" },
      "hash-object": { flags: "-t= --stdin --stdin-paths --no-filters --literally --path=", changes: "-w" },
      fsck: {
        flags:
          "--full --strict --unreachable --dangling --no-dangling --no-reflogs --connectivity-only --name-objects --no-progress --progress --verbose --root --tags --cache --no-full",
        changes: "--lost-found",
      },
      help: only("-a -g -c -m --all --guides --config --man"),
      archive: { writes: "-o= --output=", runs: "--exec= --remote=", flags: "-l -v -# --list --format= --prefix=" },
      "format-patch": {
        is: "write",
        reads: "--stdout",
        flags: `${DIFF} -# -n -N -k --root --no-signature --subject-prefix= --base=`,
        writes: "-o= --output-directory= --output=",
      },
      apply: {
        is: "write",
        reads: "--check --stat --numstat --summary",
        changes: "--apply -3 --3way",
        flags:
          "-R -v -z -p= -C= --recount --unidiff-zero --ignore-space-change --allow-empty --reverse --verbose --cached --index --whitespace= --ignore-whitespace --directory= --exclude= --include=",
      },
      add: {
        is: "write",
        reads: "-n --dry-run",
        flags: "-A -u -v -f --all --update --verbose --force --ignore-missing",
      },
      commit: { is: "write", flags: "* -m= -F= --message= --file= --author= --date=" },
      "get-tar-commit-id fmt-merge-msg request-pull": only("-p --log?"),
      "commit-graph multi-pack-index": { sub: { verify: only("--no-progress"), "write expire repack": WRITE } },
      "merge-tree": {
        flags: "--trivial-merge",
        check: ({ operands }) => (operands.length === 3 ? undefined : { is: "write" }),
      },
      clean: {
        is: "destroy",
        does: "deletes untracked files",
        reads: "-n --dry-run",
        flags: "-d -f -q -x -X -e= --force --quiet --exclude=",
        check: ({ operands, has }) =>
          has("-n --dry-run") || operands.length === 0
            ? undefined
            : { ...discards(operands), does: "deletes untracked files" },
      },
      rm: {
        is: "write",
        does: "removes",
        targets: "all",
        flags: "-r -q --quiet --ignore-unmatch",
        reads: "-n --dry-run",
        spares: "--cached",
        check: ({ has, operands }) => (has("-f --force") && !has("-n --dry-run") ? discards(operands) : undefined),
        changes: "-f --force",
      },
      mv: { is: "write", does: "changes", targets: "all", flags: "-f -k -v", reads: "-n --dry-run" },
      obliterate: DESTROY,
      reset: { is: "write", flags: "-q --soft --mixed --keep --merge", destroys: "--hard" },
      checkout: {
        is: "write",
        check: checkCheckout,
        flags: "* -b= -B= -f -p -t --orphan= --detach --track? --force --patch --ours --theirs --pathspec-from-file=",
      },
      switch: { is: "write", flags: "*", destroys: "-f --force --discard-changes" },
      restore: {
        is: "write",
        flags: "* -S -W -s= --staged --worktree --source= --pathspec-from-file=",
        check: ({ operands, has }) => (has("-S --staged") && !has("-W --worktree") ? undefined : discards(operands)),
      },
      push: {
        is: "write",
        flags:
          "-u -v -q -o= --push-option= --set-upstream --tags --all --follow-tags --no-verify --force-if-includes --force-with-lease?",
        runs: "--receive-pack= --exec=",
        spares: "-n --dry-run",
        destroys: "-f -d --force --delete --mirror --prune",
        check: checkPush,
      },
      "fetch pull": fetching,
      clone: {
        is: "write",
        flags: "* -b= -o= -j= --branch= --depth= --origin= --filter= --reference=",
        runs: "-u= --upload-pack= --template= --config=",
        targets: "rest",
      },
      rebase: { is: "write", flags: "* -X= -s=", runs: "-x= --exec=" },
      gc: {
        is: "write",
        flags: "* --prune?",
        check: ({ values }) =>
          values("--prune").some(({ value }) => /^(?:now|all)$/.test(value)) ? { is: "destroy" } : undefined,
      },
      prune: { is: "destroy", reads: "-n --dry-run", flags: "-v --expire=" },
      "update-ref": { is: "write", flags: "* -m=", destroys: "-d" },
      "read-tree checkout-index": { is: "write", flags: "*", destroys: "--reset -f --force" },
      "filter-branch filter-repo": {
        is: "destroy",
        does: "rewrites the history",
        spares: "--analyze --dry-run",
        flags: "*",
      },
      "init merge cherry-pick revert am repack pack-refs update-index write-tree commit-tree maintenance subtree":
        WRITE,
    },
  },
  "git-filter-repo bfg": { is: "destroy", does: "rewrites the history", spares: "--analyze --dry-run", flags: "*" },
  hg: {
    shared: "-R= --repository= --cwd= --color= --pager=",
    sub: {
      "status st log history diff cat annotate blame heads root id identify summary sum branches tags parents tip paths files manifest grep version":
        only(`-v -q -p -a -m -n -i -c -u -d -f -g -A -G -M -# -l -b -r= -k= -I= -X= -T= -U= --stat --rev= --limit= --branch --user --date --keyword= --graph --patch
          --git --template= --include= --exclude= --added --modified --removed --deleted --unknown --ignored --all --follow --no-merges --change= --verbose --quiet`),
      "branch bookmarks": { operands: 0 },
      "purge clean strip revert rollback": { is: "destroy", flags: "*", spares: "-n --dry-run -p --print" },
      "update up checkout co": { is: "write", flags: "*", destroys: "-C --clean" },
      "remove rm": { is: "write", flags: "*", destroys: "-f --force" },
      "add commit push pull": WRITE,
    },
  },
  svn: {
    sub: {
      "status stat st log diff di info cat list ls blame praise annotate propget pg proplist pl mergeinfo help":
        only(`-v -q -u -g -R -r= -l= -c= --xml --summarize --verbose --quiet --revision= --limit= --change= --show-updates --recursive --depth= --stop-on-copy
          --show-item= --no-ignore --diff --git --search= --non-interactive --show-revs=`),
      "revert delete del remove rm": DESTROY,
      cleanup: { is: "write", destroys: "--remove-unversioned --remove-ignored" },
      "add commit update checkout": WRITE,
    },
  },
  // Most jj commands first record the working copy as a commit.
  jj: {
    shared: "-R= --repository= --no-pager --color=",
    sub: {
      "log status st diff show": {
        is: "write",
        does: "records the working copy",
        reads: "--ignore-working-copy",
        flags: "-p -s -r= -n= -T= --git --stat --summary --no-graph --from= --to= --limit= --template=",
      },
      "root version": {},
      "*": BY_VERB,
    },
  },
};
