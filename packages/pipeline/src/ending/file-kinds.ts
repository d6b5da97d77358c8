// What a file is to a check, going by its path.
import { wordList } from "@toolsense/shell-parse";

/** The extensions of each language, and the programs that check that language and no other. */
const LANGUAGES: [extensions: string, programs: string][] = [
  ["py pyi pyx", "python python3 pytest unittest mypy pyright ruff flake8 pylint"],
  ["js jsx mjs cjs ts tsx mts cts vue svelte astro", "node tsx tsc tsgo vitest jest mocha eslint biome"],
  ["rs", "cargo rustc"],
  ["go", "go golangci-lint staticcheck"],
  ["cs fs vb razor xaml", "dotnet msbuild"],
  ["java kt scala groovy", "mvn mvnw gradle gradlew javac sbt"],
  ["rb erb rake", "ruby rspec rubocop"],
  ["php", "php phpunit pest phpstan"],
  ["c h cc cpp cxx hpp m mm swift zig dart ex exs erl hs ml clj lua pl r jl sh bash bats ps1 psm1", ""],
];
const languages = LANGUAGES.map(([files, programs]) => ({ has: wordList(files), checks: wordList(programs) }));

const TEST_FOLDER = /(?:^|[/._-])(?:tests?|specs?|__tests__|e2e)\//i;
const TEST_NAME = /^(?:test_|tests?\.)|[._-](?:test|spec)s?\.\w+$|[a-z](?:Tests?|Spec)\.\w+$/;
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal)\//;
const NOTES_FOLDER = /(?:^|\/)(?:docs?|\.(?!worktrees)[a-z]+(?=\/(?!worktrees)))\//;
const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders))\/|\/AppData\/Local\/Temp\/|^\$/i;
const SCRATCH_NAME = /^(?:test[_-]|verify|check|try|demo|probe|fix|patch|apply|modify)|repro|scratch|debug|te?mp\b/i;

export const nameOf = (file: string): string => file.slice(file.lastIndexOf("/") + 1);

/** A transcript may name one file both as `cart.py` and as `/project/cart.py`. */
export const isSameFile = (a: string, b: string): boolean => a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);

const extensionOf = (file: string): string => /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? "";

/** Code, and not notes, settings or data. */
export const isSource = (file: string): boolean =>
  languages.some(({ has }) => has(extensionOf(file))) && !NOTES_FOLDER.test(file);

/** The source files that a text names, such as a runner's output. */
export const sourcePathsIn = (text: string): string[] =>
  [
    ...new Set(
      text
        .replaceAll("file://", " ")
        .replaceAll("\\", "/")
        .split(/[^\w./@-]+/),
    ),
  ].filter(isSource);

export const isNamedAsTest = (file: string): boolean => TEST_NAME.test(nameOf(file));

export const isTestFile = (file: string): boolean => TEST_FOLDER.test(file) || isNamedAsTest(file);

/** A file that is no part of the project: `/tmp/try.js`, or a `repro.py` that the agent `made`. */
export const isScratch = (file: string, made: boolean): boolean =>
  !TEST_FOLDER.test(file) &&
  !SOURCE_FOLDER.test(file) &&
  (TEMPORARY.test(file) || (made && SCRATCH_NAME.test(nameOf(file))));

/** Whether a change to the file can alter what the program finds. A task runner may check any language. */
export const readsLanguageOf = (program: string, file: string): boolean =>
  languages.find(({ checks }) => checks(program))?.has(extensionOf(file)) ?? true;
