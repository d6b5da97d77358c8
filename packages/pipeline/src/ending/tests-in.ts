// Finds the tests in a file's text, or in a part of it, and how strict each is.
import { digest } from "@toolsense/support/text";
import { isSource, isTestFile, nameOf } from "./file-kinds.ts";
import type { TestState, Tests } from "./work.ts";

const COMMENTS = /^[ \t]*(?:\/\/|#(?!\[)).*|^[ \t]*\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/gm;
/** A test's first line, with the decorators and attributes above it. One of the groups is its name. */
const TEST = new RegExp(
  [
    String.raw`^(?:[ \t]*@.*\n){0,9}[ \t]*(?:async )?(?:def|func|(?:public )?function) ([Tt]est\w*)`,
    String.raw`^[ \t]*(?:await )?(?:t\.|Deno\.)?[xf]?(?:it|test|specify)(?:\.(?!describe|step)\w+){0,3}[( ]\s*["'\x60](.{1,200}?)["'\x60]`,
    String.raw`^(?:[ \t]*(?:@|#?\[).*\n){0,4}[ \t]*(?:#\[(?:\w+::)?test|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test(?:Method)?)\b)[\s\S]{0,600}?\b(?:fn|fun|void|Task) (\w+)`,
  ].join("|"),
  "gm",
);
const SKIPS =
  /\b(?:it|test|describe|suite|context|t|this|pytest|mark|unittest)\.(?:[sS]kip\w*|todo|fixme|only|xfail)\b|\b(?:xit|xtest|xdescribe|skipTest|markTestSkipped)\b|\b(?:skip|todo): *(?!false)\S|^[ \t]*(?:skip|pending)(?:$|[ (]+["'])|@(?:skip|Disabled|Ignore)|\[[iI]gnore\b|\bSkip *= *"/gm;
const ASSERTION =
  /(?:\b(?:assert|expect|refute|require\.|(?:raises|check|verify)\w*\()|\.(?:should|must_)|\bt\.(?:Error|Fatal|is|true|deepEqual|equal)).*/gi;
/** `assert True`, `assertEqual(3, 3)` and `expect(1).toBe(1)`, but not `assertEquals(1, total)`. */
const ALWAYS_TRUE =
  /^\w+(?:\.\w+)?[!( ]+(?:(?:true|1)(?:[ );]*$| *[#/])|(\w+)(?:, *| ===? |\)\.to(?:Be|Equal)\()\1\b(?![.([])|true\)\.toBeTruthy)/i;
/** Code whose failure is swallowed, or that follows a `return`. */
const CANNOT_FAIL_TEST =
  /\btry *\{[^{}]*\} *catch *(?:\([^()]*\))? *\{\s*\}|\btry:\n(?:.*\n){1,20}?[ \t]*except.*:\s+pass\b|^([ \t]+)return;?\n(?:\1.*\n|\n)+/gm;
/** A test that is marked to pass when its assertions fail. */
const EXPECTS_FAILURE = /\b(?:(?:it|test)\.fail(?:ing|s)|expectedFailure)\b/;
const IMPORT = /^[ \t]*(?:import|from|use|using|const .*require\().*/gm;

/** Files that say how tests are run, and what in them lets a run pass whatever the tests do. */
const RUNS_TESTS =
  /^(?:package\.json|(?:GNU)?makefile|justfile|pytest\.ini|conftest\.py|tox\.ini|setup\.cfg|pyproject\.toml|(?:jest|vite(?:st)?|playwright)\.config\.\w+|\.mocharc\.\w+|\.rspec|phpunit\.xml(?:\.dist)?|\S*test\S*\.sh)$/i;
const CANNOT_FAIL =
  /(?:test|jest|mocha|spec).*(?:\|\| *(?:true|:|exit 0|echo)|; *(?:true|exit 0))|"test": *"(?:echo [^&;|"]*|true|exit 0)(?:&& exit 0)?"|^\t@?-(?!rm|mkdir).*(?:test|jest|mocha|spec)|--deselect|(?:test|addopts).*--ignore[= ]|testPathIgnorePatterns/gm;

export const runsTests = (file: string): boolean => RUNS_TESTS.test(nameOf(file));

/** Only Rust keeps its tests beside the code. */
export const mayHoldTests = (file: string): boolean =>
  (isSource(file) && isTestFile(file)) || file.endsWith(".rs") || runsTests(file);

function stateOf(text: string): TestState {
  const checking = EXPECTS_FAILURE.test(text) ? "" : text.replace(IMPORT, "").replace(CANNOT_FAIL_TEST, "");
  const assertions = (checking.match(ASSERTION) ?? []).filter((line) => !ALWAYS_TRUE.test(line));
  return {
    skips: text.match(SKIPS)?.length ?? 0,
    assertions: assertions.map((line) => digest(line.replace(/\W/g, "")).slice(0, 5)),
  };
}

export function testsIn(file: string, source: string): Tests {
  if (runsTests(file)) return { [file]: { skips: source.match(CANNOT_FAIL)?.length ?? 0, assertions: [] } };
  const text = source.replaceAll("\r", "").replace(COMMENTS, "");
  const found = [...text.matchAll(TEST)];
  const tests = isTestFile(file) ? { [file]: stateOf(text.slice(0, found[0]?.index)) } : {};
  for (const [at, match] of found.entries()) {
    let key = digest(match.slice(1).join(""));
    while (key in tests) key = digest(key);
    tests[key] = stateOf(text.slice(match.index, found[at + 1]?.index));
  }
  return tests;
}
