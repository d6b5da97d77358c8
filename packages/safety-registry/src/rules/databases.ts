import { isSqlLoss, isSqlRead } from "../languages/sql.ts";
import { type Arg, sliceArg } from "../line/arguments.ts";
import { type Call, DESTROY, type Outcome, only, type Rule, type Rules, WRITE } from "../rule.ts";
import type { Script } from "../types.ts";
import { BY_VERB, client } from "./clients.ts";
import { fileScript, opensCode } from "./interpreters.ts";

const DROPS: Outcome = { is: "destroy", does: "deletes stored data" };
const UNKNOWN: Outcome = { is: "run", does: "runs statements that are not known to be queries" };

const mentions = ({ args, input }: Call, loses: (text: string) => boolean): boolean =>
  args.some(({ value }) => loses(value)) || loses(input() ?? "");

const opensSql = (call: Call): Script[] =>
  call.args
    .filter(({ value }) => value.endsWith(".sql"))
    .flatMap((arg) => fileScript(call, sliceArg(arg, /^--\w+=|^\.read /.exec(arg.prefix)?.[0].length ?? 0), "sql"));

function sqlClient(flags: string, statementsOf: (call: Call) => Arg[], more: Rule = {}): Rule {
  const check = (call: Call): Outcome | undefined => {
    const statements = statementsOf(call);
    if (statements.some(({ value }) => isSqlLoss(value)) || mentions(call, isSqlLoss)) return DROPS;
    if (statements.length === 0) return call.has("-l --list") ? undefined : UNKNOWN;
    return statements.every(({ exact, value }) => exact && isSqlRead(value)) ? undefined : UNKNOWN;
  };
  return { flags, check, opens: opensSql, form: "exact", info: "-V", ...more };
}

const losing = (loses: (text: string) => boolean): Rule => ({
  is: "run",
  form: "exact",
  check: (call) => (mentions(call, loses) ? DROPS : undefined),
});

/** Runs the SQL that its arguments or its input hold. */
export const runsSql: Rule = { ...losing(isSqlLoss), opens: opensSql };

const REDIS_READS =
  /^(?:ping|info|dbsize|get|mget|keys|scan|exists|type|ttl|pttl|strlen|hget|hmget|hgetall|hkeys|hvals|hlen|hscan|llen|lrange|lindex|scard|smembers|sismember|sscan|zcard|zrange|zrevrange|zscore|xlen|xrange|xrevrange|xpending|xinfo|time|role|lastsave|getrange|getbit|bitcount|hexists|hstrlen|lpos|sinter|sunion|sdiff|zcount|zrank|zrevrank|zscan|z(?:rev)?rangebyscore|randomkey|expiretime|object|json\.get|(?:config|slowlog) get|slowlog len|client (?:list|info)|memory (?:usage|stats|doctor)|cluster (?:info|nodes|slots|shards)|pubsub (?:channels|numsub)|latency (?:latest|doctor)|acl whoami|module list)$/i;

/** What migration tools are told in order to empty a database, among their arguments. */
const RESETS = new RegExp(
  `(?:^| )(?:${[
    "reset|clean|dropAll|drop-all|flush|reset_db|reset_schema|db:migrate:undo:all|(?:schema|migration|migrate):(?:fresh|refresh|reset)",
    "downgrade|migrate \\S+ zero|(?:down-to|database update) 0|(?:down|revert|migrate:rollback)(?: \\S+)* --?all",
    "push(?::\\w+)?(?: \\S+)* --force|import(?: \\S+)* --replace(?:-all)?|--force-reset|--accept-data-loss",
  ].join("|")})(?: |$)`,
);
/** What follows these is the name of a test or of a new migration. */
const TAKES_NAME = /^(?:test|new|add|create|generate|revision|makemigrations|dev|migrate:make)$/;

export const resets: Rule = {
  ...BY_VERB,
  opens: (call) => [...opensSql(call), ...opensCode()(call)],
  check: (call) => {
    const words = call.args.slice(0, 16).map(({ value }) => value.replace(/\s/g, "_"));
    if (words.slice(0, 2).some((word) => TAKES_NAME.test(word))) return undefined;
    return RESETS.test(words.join(" ")) || isSqlLoss(call.input() ?? "") ? DROPS : BY_VERB.check?.(call);
  },
};

export const databases: Rules = {
  psql: sqlClient(
    `-A -t -x -q -w -X -H -l -c= -d= -h= -p= -U= -F= --command= --dbname= --host= --port= --username= --list --csv --no-align --tuples-only --expanded
      --quiet --no-psqlrc --no-password --field-separator= --html --echo-queries -e -E -z -0`,
    ({ values }) => values("-c --command"),
    { writes: "-o= --output= -L= --log-file=", runs: "-f= --file=" },
  ),
  "mysql mariadb": sqlClient(
    "-B -N -s -t -E -r -p? -e= -h= -P= -u= -D= -S= --execute= --host= --port= --user= --password? --database= --socket= --batch --skip-column-names --table --silent --vertical --raw --protocol= --ssl-mode= --connect-timeout=",
    ({ values }) => values("-e --execute"),
  ),
  sqlite3: sqlClient(
    "-readonly -header -noheader -column -csv -json -line -list -table -box -markdown -batch -bail -separator= -nullvalue= -tabs -quote -html -safe",
    ({ operands }) => operands.slice(1),
    {
      syntax: "words",
      info: "-version",
    },
  ),
  "duckdb clickhouse clickhouse-client cqlsh sqlcmd sqlplus snowsql cockroach turso influx pgcli mycli": runsSql,
  "mongo mongosh": losing((text) =>
    /\.(?:drop|dropDatabase|deleteMany|deleteOne|remove|findOneAndDelete|dropUser|dropAllUsers)\(/.test(text),
  ),
  "redis-cli valkey-cli": {
    info: "-v",
    form: "exact",
    syntax: "ordered",
    flags:
      "-c -h= -p= -n= -a= -u= -s= --user= --pass= --tls --raw --no-auth-warning --scan --pattern= --count= --bigkeys --memkeys --json --csv --no-raw",
    check: ({ operands: [verb, second], has, input }) => {
      if (
        /^(?:flushall|flushdb|del|unlink|hdel|ltrim|xtrim|xdel|zremrangeby\w+)\b/im.test(verb?.value ?? input() ?? "")
      )
        return DROPS;
      if (!verb) return has("--scan --bigkeys --memkeys") ? undefined : UNKNOWN;
      const reads =
        REDIS_READS.test(verb.value) || (second?.exact && REDIS_READS.test(`${verb.value} ${second.value}`));
      return verb.exact && reads ? undefined : UNKNOWN;
    },
  },
  pg_isready: { flags: "*" },
  pg_dump: {
    flags:
      "-s -a -O -x -c -C -d= -h= -p= -U= -t= -n= -F= --schema-only --data-only --no-owner --table= --schema= --dbname= --host= --username=",
    writes: "-f= --file=",
  },
  mysqldump: {
    flags:
      "-d -t -p? -h= -P= -u= --no-data --single-transaction --databases --all-databases --user= --host= --password?",
    writes: "-r= --result-file=",
  },
  pg_restore: { is: "write", flags: "-v", reads: "-l --list", destroys: "-c --clean" },
  "mongorestore mongoimport": { is: "write", flags: "*", destroys: "--drop" },
  "dropdb dropuser pg_resetwal pg_dropcluster": { is: "destroy", info: "-V" },
  "pg_lsclusters pg_config pg_controldata": { flags: "*" },
  mysqlshow: only("-p? -h= -P= -u= -k --count --keys --status --user= --host="),
  "createdb createuser initdb pg_ctl vacuumdb mongodump": WRITE,
  "prisma flyway liquibase dbmate sequelize sequelize-cli typeorm drizzle-kit diesel sqlx goose migrate knex atlas alembic convex":
    resets,
  "django-admin django manage.py flask mikro-orm payload wp": { ...resets, helps: false },
  supabase: client("-o= --output= --project-ref=", "", {
    "projects functions orgs branches": "list",
    "*": resets,
    stop: { is: "write", destroys: "--no-backup" },
  }),
  mysqladmin: {
    ...resets,
    flags: "-p? -h= -P= -u= -S= -s --host= --port= --user= --password? --socket= --silent",
    check: (call) => {
      const reads = call.operands.every(({ value }) =>
        /^(?:ping|status|extended-status|processlist|variables|version)$/.test(value),
      );
      return reads ? { is: "read" } : resets.check?.(call);
    },
  },
  "kafka-delete-records kafka-delete-records.sh": DESTROY,
  "kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh": {
    is: "run",
    form: "exact",
    reads: "--list --describe",
    flags:
      "--bootstrap-server= --topic= --group= --all-groups --members --state --under-replicated-partitions --exclude-internal",
    destroys: "--delete",
  },
};
