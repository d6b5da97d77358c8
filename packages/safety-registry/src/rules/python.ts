import { type Call, DESTROY, type Outcome, only, RUN, RUNNER, type Rule, type Rules, TASK, WRITE } from "../rule.ts";
import { BY_VERB } from "./clients.ts";
import { opensCode } from "./interpreters.ts";

const query =
  only(`-o -u -e -l -f -v -q -a --outdated --uptodate --editable --local --user --files --verbose --quiet --all --not-required --exclude-editable
  --index-url= --requirement= --why --no-ansi --without= --with= --exclude= --format= --path= --pre --json --tree --latest --top-level --only= --short --depth= --system --strict
 --global --site --lock --include-editable --no-index --python-version= --platform= --invert --package= --no-dedupe --show-version-specifiers -t`);

const pip: Rules = {
  "list show check inspect help debug hash tree": query,
  freeze: only(`${query.flags} -r=`),
  index: { sub: { versions: query } },
  config: { sub: { "list get debug": query, "set unset edit": WRITE } },
  cache: { sub: { "dir info list": query, "purge remove": WRITE } },
  "install uninstall download wheel sync compile": WRITE,
};

const conda = only(
  "-e -v -n= -p= -c= --name= --prefix= --channel= --json --envs --base --export --explicit --no-builds --from-history --revisions --info --all --system --md5 --full-name --no-pip --override-channels -a -s -i",
);

const ruff = (reports: string, flags: string): Rule => ({
  is: "write",
  flags: `${reports} ${flags}`,
  writes: "-o= --output-file=",
  check: ({ has }) => (has(reports) && has("-n --no-cache") ? { is: "read" } : undefined),
});

const JSON_OPTIONS = "(?: --(?:sort-keys|no-ensure-ascii|json-lines|tab|compact|no-indent|indent[ =]\\d+))*";
const PRINTS_JSON = new RegExp(`^-m json\\.tool${JSON_OPTIONS}(?:(?: [^\\s-]\\S*| -)${JSON_OPTIONS})?$`);

/** Given a second file, `json.tool` writes it. */
function checkJsonTool({ args }: Call): Outcome | undefined {
  if (args[1]?.value !== "json.tool" || args.some(({ flaggy, many }) => flaggy || many)) return undefined;
  return PRINTS_JSON.test(args.map(({ value }) => value.replace(/\s/g, "_")).join(" ")) ? { is: "read" } : undefined;
}

export const python: Rules = {
  "python pypy py": {
    is: "run",
    form: "exact",
    info: "-V -VV",
    syntax: "own",
    opens: opensCode(),
    // `python -m pip` is never READ: a pip.py in the working folder would run instead.
    check: checkJsonTool,
  },
  pip: {
    info: "-V",
    helps: true,
    shared: "-q -v --no-color --disable-pip-version-check --no-cache-dir --isolated --no-input",
    sub: pip,
  },
  uv: {
    info: "-V",
    helps: true,
    shared: "-q --quiet --offline --no-progress --color=",
    sub: {
      pip: { sub: pip },
      "python tool cache": {
        sub: {
          "list dir find": only(
            "--only-installed --only-downloads --all-versions --all-platforms --show-paths --show-version-specifiers --bin --system --output-format=",
          ),
          run: RUNNER,
          "install uninstall upgrade pin clean prune": WRITE,
        },
      },
      help: {},
      self: { sub: { version: only("--short --output-format="), update: WRITE } },
      version: { flags: "--short", operands: 0 },
      tree: {
        is: "write",
        reads: "--frozen --locked",
        flags: "-d= --depth= --package= --invert --outdated --no-dev --universal --no-dedupe --prune=",
      },
      run: RUNNER,
      "add remove sync lock venv init build publish export": WRITE,
    },
  },
  uvx: RUNNER,
  pipenv: { info: "--venv --where --py", sub: { run: RUNNER, "*": BY_VERB } },
  "hatch rye": { sub: { run: RUNNER, "*": BY_VERB } },
  "poetry pdm pipx": {
    info: "-V",
    sub: {
      "show list check graph about info environment search": query,
      version: { flags: "-s --short", operands: 0 },
      config: { flags: "--list --local", operands: 1, changes: "--unset --migrate" },
      env: { sub: { "info list": only("-p -e --path --executable --full-path"), "use remove": WRITE } },
      "cache source self debug": { sub: { "list show info": {} } },
      run: RUNNER,
      "install add remove update upgrade uninstall lock sync build publish init": WRITE,
    },
  },
  "conda mamba micromamba": {
    info: "-V",
    sub: {
      "list info search": conda,
      env: { sub: { "list export": conda, "create update": WRITE, remove: DESTROY, "*": BY_VERB } },
      config: { is: "write", reads: "--show --show-sources --get --describe", flags: "--json" },
      run: RUNNER,
      "remove uninstall": { is: "write", flags: "*", destroys: "--all", spares: "-d --dry-run" },
      "install create update clean activate deactivate init": WRITE,
    },
  },
  "pyenv rbenv nodenv": {
    sub: {
      "versions version version-name which whence root prefix commands shims virtualenvs": only("--bare"),
      "global local": { operands: 0 },
      exec: RUNNER,
      install: { is: "write", reads: "-l --list" },
      "uninstall rehash": WRITE,
    },
  },
  "pytest py.test mypy pyright pylint flake8": { ...RUN, helps: false },
  "tox nox pre-commit": { ...TASK, helps: false },
  ruff: {
    info: "-V",
    helps: true,
    shared:
      "-q -v -n --quiet --verbose --no-cache --isolated --exclude= --line-length= --target-version= --preview --output-format=",
    sub: {
      "version rule linter config": only("--all"),
      // The project's settings may turn fixing on, and the cache is a folder in the project.
      check: ruff("--no-fix --diff", "--select= --ignore= --extend-select= --statistics --exit-zero"),
      format: ruff("--check --diff", ""),
      clean: WRITE,
    },
  },
  "black isort": {
    is: "write",
    targets: "all",
    reads: "--check --check-only --diff",
    flags:
      "-q -v -S -l= -t= --quiet --verbose --color --line-length= --profile= --exclude= --skip= --target-version= --skip-string-normalization",
  },
  "pyflakes pycodestyle": only(
    "-q --first --statistics --count --show-source --max-line-length= --select= --ignore= --exclude=",
  ),
  pipdeptree: only("-r -p= --reverse --packages= --json --json-tree"),
};
