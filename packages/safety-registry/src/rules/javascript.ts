import type { Arg } from "../line/arguments.ts";
import { DESTROY, only, RUN, RUNNER, type Rule, type Rules, TASK, WRITE } from "../rule.ts";
import { BY_VERB } from "./clients.ts";
import { opensCode } from "./interpreters.ts";
import { scaffolder } from "./scaffolders.ts";

const LOSING_TASK =
  /^(?:doctrine:)?(?:db|database|migrate|migration|schema|prisma|ecto|db:migrate)[:.](?:drop|reset|wipe|fresh|refresh|purge|truncate(?:_all)?|schema:load|seed:replant)(?::|$)|^(?:db-(?:drop|reset|wipe)|(?:drop|reset|wipe)[-:_]?db|(?!test|spec)(?:\w+[-:])?(?:destroy|nuke)|doctrine:fixtures:load)$/;

/** Runs named tasks, some of which conventionally empty a database or take down a deployment. */
export const tasks: Rule = {
  ...TASK,
  check: ({ operands, args }) => {
    const has = (flag: RegExp): boolean => args.some(({ value }) => flag.test(value));
    const loses = ({ value }: Arg): boolean =>
      LOSING_TASK.test(value)
        ? !has(/^--append$/)
        : /^(?:db|drizzle|prisma)[:-]push/.test(value) && has(/^--(?:force|accept-data-loss)/);
    // After `test`, a lone word is the name of a test.
    const named = operands[0]?.value === "test" ? operands.filter(({ value }) => value.includes(":")) : operands;
    return named.some(loses) ? { is: "destroy", does: "runs a task that is named for a loss" } : undefined;
  },
};

const opens = opensCode();
/** `npm create vite DIR`. */
const creates = scaffolder({ templates: 1 });

const query =
  only(`-a -l -p -P -D --all --long --parseable --depth= --omit= --include= --prod --production --dev --link --package-lock-only --audit-level=
  --sbom-format= --unicode --description --searchlimit= --only-projects --compatible --format= --pattern= --level= --groups= --no-optional --name-only --location=
 --exclude-peers --include-workspace-root --peer --recursive --why --severity= --environment= --no-unicode --table --no-table --top`);
const audit: Rule = { ...query, changes: "--fix", sub: { signatures: {}, fix: WRITE } };
const config: Rule = { sub: { "get list ls": query, "set delete rm unset edit fix": WRITE } };
const installs: Rule = { is: "write", does: "changes the installed packages" };
const script: Rule = { ...tasks, form: "exact", carries: true };

export const javascript: Rules = {
  npm: {
    info: "-v",
    helps: true,
    shared:
      "-g -s -w= --global --json --silent --prefix= --workspace= --workspaces --registry= --loglevel= --no-color --color? --offline --no-progress --ws --prefer-offline --quiet",
    sub: {
      "ls list ll la view info show v s se find outdated explain why root bin prefix search whoami ping query get help help-search sbom":
        query,
      fund: { ...query, operands: 0 },
      audit,
      "config c": config,
      pkg: { sub: { get: {}, "set delete fix": WRITE } },
      "dist-tag dist-tags owner token team org access": { sub: { "ls list": {}, "*": BY_VERB } },
      cache: { sub: { ls: {}, "clean add verify": WRITE } },
      version: { operands: 0, does: "changes the version" },
      "run run-script": { ...tasks, check: (call) => (call.args.length === 0 ? { is: "read" } : tasks.check?.(call)) },
      "test t start stop restart": RUN,
      "exec x explore": RUNNER,
      "init create": creates,
      "install i add ci uninstall remove rm un update up dedupe prune link rebuild": installs,
      "publish pack deprecate login logout set": WRITE,
      unpublish: { is: "destroy", spares: "--dry-run", flags: "*" },
    },
  },
  pnpm: {
    info: "-v",
    shared:
      "-g -r -s -w -C= -F= --no-color --global --json --silent --recursive --workspace-root --dir= --filter= --registry=",
    sub: {
      "ls list ll la why outdated root bin prefix view info show search whoami help": query,
      audit,
      "config c": config,
      licenses: { sub: { "list ls": query } },
      pkg: { sub: { get: {}, "set delete fix": WRITE } },
      store: { sub: { "path status": {}, "add prune": WRITE } },
      "run run-script": tasks,
      "test t start": RUN,
      "exec dlx": RUNNER,
      create: creates,
      "install i add remove rm uninstall update up dedupe prune link unlink rebuild import fetch": installs,
      "publish pack init patch patch-commit": WRITE,
      unpublish: DESTROY,
      "*": script,
    },
  },
  "yarn yarnpkg": {
    ...installs,
    info: "-v",
    shared: "-s --json --silent --cwd=",
    sub: {
      "list why info outdated versions bin audit": only(`${query.flags} -A -R --peers --dependents`),
      config: { sub: { "get list": {}, "set delete unset": WRITE } },
      "workspaces licenses": { sub: { "list info": only("-v"), "*": RUNNER } },
      "cache global": { sub: { "dir list bin": {}, "clean add remove": WRITE } },
      npm: { sub: { "info audit whoami": query, publish: WRITE } },
      run: tasks,
      test: RUN,
      "exec dlx": RUNNER,
      create: creates,
      "install add remove upgrade up dedupe link unlink": installs,
      "*": script,
    },
  },
  bun: {
    is: "run",
    form: "exact",
    info: "-v --revision",
    opens,
    sub: {
      pm: {
        sub: {
          "ls bin whoami hash hash-string hash-print view untrusted default-trusted":
            only("-g -a --all --global --json"),
          cache: { operands: 0 },
          "*": BY_VERB,
        },
      },
      "outdated why info audit": only("-r -F= --json --filter= --recursive --top --depth= --audit-level= --prod"),
      run: { ...tasks, opens },
      test: RUN,
      x: RUNNER,
      create: creates,
      "install i add remove rm update link": installs,
      "*": { ...script, opens },
    },
  },
  deno: {
    is: "run",
    form: "exact",
    info: "-V",
    sub: {
      task: tasks,
      test: RUN,
      fmt: { is: "write", reads: "--check" },
      "*": { is: "run", form: "exact", opens },
    },
  },
  "node nodejs": {
    is: "run",
    form: "exact",
    info: "-v",
    syntax: "ordered",
    reads: "-c --check",
    opens,
  },
  "npx pnpx bunx corepack": { ...RUNNER, info: "-v" },
  "tsx ts-node": { is: "run", form: "exact", opens },
  tsc: { is: "write", info: "-v", syntax: "words", reads: "-showConfig -listFilesOnly", flags: "-p= -project=" },
  "eslint prettier biome jest vitest mocha playwright webpack vite next rollup esbuild": { ...TASK, info: "-v" },
  "turbo nx lerna gulp grunt": { ...tasks, helps: false },
  "nvm fnm volta": {
    sub: {
      "ls list current which version ls-remote list-remote version-remote": only("--lts? --no-colors --format="),
      "use install uninstall alias default pin": WRITE,
    },
  },
};
