import type { Family } from "./family.ts";

export const python = (): Family => ({
  tools: `pytest py.test unittest nose2 nosetests behave mypy pyright basedpyright pyre ty pyrefly ruff flake8 pylint
    pyflakes pyflakes3 vulture sqlfluff pycodestyle black isort bandit pip pip3 pipx uv poetry pipenv pdm conda mamba micromamba twine
    sphinx-build mkdocs py_compile compileall alembic`,
  verdicts: [
    /(?:=+ )?(?:\d+ [a-z]+, ){0,6}[1-9]\d* (?:failed|errors?)(?:, \d+ [a-z ]{1,20}){0,8} in [\d.]+ ?s/,
    /=+ (?:FAILURES|ERRORS) =/,
    /(?:FAILED|ERROR) \S{1,300}\.py(?:::| - |$)/,
    /\S{1,300}\.py::.{1,300} (?:FAILED|ERROR)(?: +\[|$)/,
    /(?:\S{1,300}\.py )?[.sxX]{0,200}[FE][.sxXFE]{0,200} +\[ *\d+%\]/,
    /!+ (?:Interrupted|stopping after)|INTERNALERROR>|ImportError while loading conftest/,
    /ERROR: (?:file or directory not found|not found|usage):/,
    /FAILED \((?:failures|errors|unexpected successes)=/,
    /(?:FAIL|ERROR): \w+ \([\w.]+\)/,
    /\S{1,300}\.pyi?:\d+(?::\d+)?: error: /,
    / +\S{1,300}\.pyi?:\d+:\d+ - error: |[1-9]\d* errors?, \d+ warnings?, \d+ (?:informations?|notes?)/,
    /\S{1,300}\.pyi?:\d+:\d+: (?:[A-Z]{1,5}\d{3,4}:? |undefined name|'.{1,100}' imported but)/,
    /(?:[A-Z]{1,5}\d{3,4} |invalid-syntax: ).{1,300}\n +--> /,
    /\S{1,300}:1:0: F\d{4}: |== \[.{1,300}\] FAIL$|(?:Warning, treated as|Extension|Configuration|Theme) error:$/,
    /Your code has been rated at (?!10\.00)|>> Issue: \[B\d+:/,
    /[Ww]ould reformat:? \S|\d+ files? would (?:be reformatted|fail to reformat)|error: cannot format /,
    /ERROR: .{1,300} Imports are incorrectly sorted/,
    /ERROR: (?:Could not (?:find a version|install|open req|build)|No matching distribution|Cannot install|Failed|Invalid requirement|ResolutionImpossible)/,
    /error: (?:externally-managed-environment|subprocess-exited-with-error|metadata-generation-failed)/,
    / *× (?:No solution found|Failed to )| *(?:(?:So, b|And b|B)ecause .{1,300})?version solving failed/,
    /(?:PackagesNotFound|Unsatisfiable|CondaHTTP)Error/,
    /\S{0,200}python[\d.]*: (?:No module named|can't open file)/,
  ],
  signs: [/E {3,}\S/, /_{3,} (?:ERROR (?:at|collecting) )/, /\w+ \([\w.]+\) \.\.\. (?:FAIL|ERROR)$/],
  thresholds: [/FAIL Required test coverage|Coverage failure: /],
  cause: { mark: /^(?:Traceback| {2}File ")/, below: /^[A-Za-z_][\w.]{0,120}(?::|$)/m },
  crashes: [
    /(?: +\+ Exception Group )?Traceback \(most recent call last\):/,
    / {2}File ".{1,300}", line \d+(?:.*\n {2}){0,4}.*\n[\w.]{0,100}(?:Error|Exception)\b/,
    /Fatal Python error: /,
  ],
  passes: [/(?:=+ )?[1-9]\d* passed(?:, \d+ [a-z ]{1,20}){0,8} in [\d.]+ ?s/, /Ran [1-9]\d* tests? in .*\n\nOK/],
  closers: [
    /(?:=+ )?[1-9]\d* passed(?:, \d+ (?!error|fail)[a-z ]{1,20}){0,8} in [\d.]+ ?s/,
    /Ran [1-9]\d* tests? in .*\n\nOK/,
  ],
  ran: [
    /\S{1,300}\.py::.{1,300} PASSED|PASSED \S/,
    /(?:\S{1,300}\.py )?s{0,200}[.xX][.sxX]{0,200} +\[ *\d+%\]/,
    /Ran [1-9]\d* tests? in /,
  ],
  empty: [
    /(?:=+ )?no tests ran in /,
    /(?:=+ )?\d+ (?:skipped|deselected)(?:, \d+ (?:skipped|deselected|warnings?)){0,3} in [\d.]+ ?s/,
    /(?:=+ )?\d+ warnings? in [\d.]+s/,
    /(?:collecting \.\.\. )?collected (?:0 items$|\d+ items? \/ \d+ deselected \/ 0 selected)/,
    /Ran 0 tests in |NO TESTS RAN|Found 0 test\(s\)/,
  ],
  falsePass: (report) => /^Ran (\d+) tests? in .*\n\nOK \(skipped=\1\)/m.exec(report.slice(-1_000))?.[0],
});
