import type { Binding, Word } from "@toolsense/shell-parse";
import { installedName, isOwnConfig } from "./program.ts";
import { findRule } from "./rules/index.ts";
import { code } from "./verdict.ts";

const pattern = (source: string): RegExp => new RegExp(source.replace(/\s+/g, ""), "i");

let tables: { harmless: RegExp; steering: RegExp; steeringOnceExported: RegExp } | undefined;

const buildTables = (): NonNullable<typeof tables> => ({
  harmless:
    pattern(`^(?:LC_\\w+|LANG|LANGUAGE|TZ|TERM|COLUMNS|LINES|IFS|CI|DEBUG|VERBOSE|TIMEFORMAT|TIME_STYLE|QUOTING_STYLE
    |(?:NO|FORCE)_COLOR|CLICOLOR(?:_FORCE)?|COLORTERM|(?:LS|GREP|JQ)_COLORS?|BLOCK_?SIZE|MANWIDTH|NODE_ENV|RAILS_ENV
    |NODE_NO_WARNINGS|RUST_(?:LOG|BACKTRACE)|CARGO_TERM_COLOR|PYTHON(?:UNBUFFERED|DONTWRITEBYTECODE|IOENCODING|UTF8)
    |GO(?:OS|ARCH|WORK|111MODULE|MODCACHE|PATH|PRIVATE)|CGO_ENABLED|DEBIAN_FRONTEND|HOMEBREW_NO_\\w+|PIP_DISABLE_PIP_VERSION_CHECK
    |GIT_(?:DIR|WORK_TREE|NO_REPLACE_OBJECTS|NO_LAZY_FETCH|ADVICE|OPTIONAL_LOCKS|TERMINAL_PROMPT|CONFIG_NOSYSTEM|\\w+_PATHSPECS|(?:AUTHOR|COMMITTER)_\\w+|ROOT|SHA|BRANCH|COMMIT)
    |GH_(?:REPO|HOST|TOKEN|FORCE_TTY|NO_UPDATE_NOTIFIER|PROMPT_DISABLED)|GITHUB_TOKEN|NO_PROXY|GL(?:AB)?_(?:HOST|TOKEN)|GITLAB_(?:HOST|TOKEN)|CLOUDSDK_COMPUTE_(?:ZONE|REGION)|VAULT_(?:ADDR|TOKEN|NAMESPACE)|REDISCLI_AUTH|PG(?:SSLMODE|CONNECT_TIMEOUT)|DOCKER_(?:HOST|CONTEXT)
    |COMPOSE_(?:FILE|PROJECT_NAME)|AWS_(?:(?:DEFAULT_)?(?:PROFILE|REGION|OUTPUT)|ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN)
    |CLOUDSDK_CORE_PROJECT|TF_(?:WORKSPACE|IN_AUTOMATION)|PG(?:HOST|PORT|USER|PASSWORD|DATABASE)|MYSQL_PWD|SYSTEMD_COLORS)$`),
  steering:
    pattern(`^(?:(?:CD|F|MAN|GCONV_|LOC|NLS|CLASS|AWK|AWKLIB)?PATH|HOME|ZDOTDIR|ENV|SHELL|SHELLOPTS|PS[0-4]|PROMPT_COMMAND
    |RANDOM|SRANDOM|SECONDS|OPTIND|HIST(?:FILE|CMD|SIZE|FILESIZE)|MAILCHECK|(?:EXEC|GLOB)IGNORE|POSIXLY_CORRECT|TMPDIR|PWD|OLDPWD|PATHEXT|COMSPEC|PSDEFAULTPARAMETERVALUES
    |\\w*(?:PAGER|EDITOR|ASKPASS|BROWSER|_PROXY)|VISUAL|LESS\\w*|BASH\\w*|PYTHON\\w*|PERL\\w*|RUBY\\w*|GO(?:FLAGS|ROOT|TOOLCHAIN|PROXY|ENV)
    |(?:LD|DYLD|GIT|XDG|SSH|NODE|NPM_CONFIG|RIPGREP|_?JAVA|JDK)_\\w+)$`),
  steeringOnceExported:
    pattern(`^(?:GO|PG|PSQL|MAN|RUST|GZIP|BZIP|XZ|ZSTD|UNZIP|ZIP|TAPE|MAKE|SSL|MALLOC|GLIBC|GNUPG|KUBE|MAGIC|GROFF
    |(?:TF|CLOUDSDK|AZURE|COMPOSE|HOMEBREW|SYSTEMD|COREPACK|LUA|MAVEN|BUNDLE|BUILDX|CONTAINERS?|LIBSMI|GCONV)_|(?:CC|CXX|AR|LD|GREP|DIFF|CMP)$)
    |(?:PATH|HOME|OPTS?|OPTIONS|FLAGS|ARGS|CONFIG|CONF|RC|CMD|COMMAND|EXEC|PROGRAM|WRAPPER|PRELOAD|PLUGINS?|HOOKS?|LOGFILE|_LOG|_FILE|TRACE)$`),
});

/** System folders, with or without the `$PATH` that there is. */
const isSystemPath = ({ value, literal }: Word): boolean =>
  value
    .split(":")
    .every((folder) => installedName(`${folder}/x`) || (!literal && /^\$(?:PATH|\{PATH\})$/.test(folder))) &&
  value.indexOf("$") === value.lastIndexOf("$");

/** Why setting this variable could change what a reader does, if it could. */
export function riskOf({ name, kind, words, exported, command }: Binding): string | undefined {
  if (kind === "function" || (command?.name === "unset" && name !== "PATH")) return undefined;
  // Variables that programs read are in capitals, but for a few families.
  if (/^[a-z_][a-z\d_]*$/.test(name) && !/^npm_config_|_proxy$|^psdefaultparametervalues$/.test(name)) return undefined;
  tables ??= buildTables();
  const [word] = words;
  const value = kind === "value" && word?.literal ? word.value : undefined;
  if (tables.harmless.test(name) || (name.endsWith("PAGER") && (value === "" || value === "cat"))) return undefined;
  if (/^GIT_CONFIG_(?:GLOBAL|SYSTEM)$/.test(name) && value === "/dev/null") return undefined;
  if (
    kind === "value" &&
    word &&
    (name === "PATH" ? isSystemPath(word) : name === "KUBECONFIG" && isOwnConfig(word.value))
  )
    return undefined;
  const ownedByProgram = (): boolean =>
    name.includes("_") && findRule(name.split("_", 1)[0]?.toLowerCase() ?? "") !== undefined;
  const risky =
    tables.steering.test(name) ||
    (exported && (!/^\w+$/.test(name) || tables.steeringOnceExported.test(name) || ownedByProgram()));
  return risky ? `setting ${code(name)} can change what a program runs or writes` : undefined;
}
