import { renameSync, rmSync } from "node:fs";
import { writeFiles } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { exited, FAILING_PYTEST, start } from "./harness.ts";

const FILE = "tests/test_cart.py";
const TOTAL = "def test_total():\n    cart = fill()\n    assert cart.size == 2\n    assert cart.total == 3\n";
const TAX = "def test_tax():\n    assert tax(1) == 2\n";
const summary = (counts) => `===== ${counts} in 0.12s =====\n`;

/** Runs failing tests, then `change`, then tests that pass. Gives what the last result was told. */
async function redToGreen(
  change,
  { files = { [FILE]: TOTAL + TAX }, before, output = "ok", again = "pytest", replay } = {},
) {
  const session = await start({ files, replay, config: { safety: { mode: "off" } } });
  const write = (path, text) =>
    session.call("write", { path }, () => {
      writeFiles(session.cwd, { [path]: text });
      return "ok";
    });
  const remove = (path) => session.bash(`rm ${path}`, () => rmSync(`${session.cwd}/${path}`) ?? "");
  await before?.({ ...session, write });
  await session.bash("pytest", exited(1, FAILING_PYTEST));
  await change({ ...session, write, remove });
  const { awareness, text } = await session.bash(again, output);
  const message = awareness.findings.find(({ code }) => code === "tests-weakened")?.message;
  return { ...session, message, text };
}

test("the passing result asks the model to tell the user, once, and the receipt lists it", async () => {
  const skip = ({ write }) => write(FILE, `@pytest.mark.skip\n${TOTAL}${TAX}`);
  const { text, message, pipeline, bash } = await redToGreen(skip, { output: summary("4 passed, 1 skipped") });
  expect(message).toBe("Since the tests failed, 1 test was skipped in tests/test_cart.py.");
  expect(text).toContain(`${message}\n→ Tell the user`);
  expect((await bash("pytest", summary("4 passed, 1 skipped"))).codes).toEqual([]);
  expect(pipeline.receipt()).toMatchObject({ ok: true, weakened: [message] });
});

describe("tests are weakened by", () => {
  const emptiedBy =
    (command, file) =>
    ({ bash, cwd }) =>
      bash(command, () => {
        writeFiles(cwd, { [file]: (TOTAL + TAX).replace(/assert.*/g, "pass") });
        return "";
      });
  const script = ({ bash }) => bash("python tidy.py");
  test.each([
    ["a deleted test", ({ write }) => write(FILE, TAX), {}, "1 test was deleted"],
    ["a test that is commented out", ({ write }) => write(FILE, TOTAL.replace(/^(?=.)/gm, "# ") + TAX), {}, "deleted"],
    ["a deleted file", ({ remove }) => remove(FILE), {}, "2 tests were deleted"],
    ["a removed assertion", ({ write }) => write(FILE, TOTAL.replace(/.*total ==.*\n/, "") + TAX), {}, "assertions"],
    [
      "an assertion that cannot fail",
      ({ write }) => write(FILE, TOTAL.replace("cart.total == 3", "True") + TAX),
      {},
      "assertions",
    ],
    [
      "an early return",
      ({ write }) => write(FILE, TOTAL.replace("    assert", "    return\n$&") + TAX),
      {},
      "switched off",
    ],
    [
      "a swallowed failure",
      ({ write }) =>
        write(
          FILE,
          `${TOTAL.replace("    assert cart.total", "    try:\n    $&")}    except Exception:\n        pass\n${TAX}`,
        ),
      {},
      "switched off",
    ],
    [
      "a mark that expects the failure",
      ({ write }) => write(FILE, `@unittest.expectedFailure\n${TOTAL}${TAX}`),
      { output: summary("5 passed") },
      "switched off",
    ],
    ["a glob", emptiedBy("sed -i /assert/d tests/*.py", FILE), {}, `switched off in ${FILE}`],
    ["inline code", emptiedBy(`python -c "edit('${FILE}')"`, FILE), {}, `switched off in ${FILE}`],
    [
      "a script that edits the file that failed",
      emptiedBy("python tidy.py", "tests/test_a.py"),
      { files: { "tests/test_a.py": TOTAL } },
      "switched off in tests/test_a.py",
    ],
    [
      "settings that select fewer tests",
      ({ write }) => write("pytest.ini", "[pytest]\ntestpaths = tests/unit\n"),
      { output: summary("2 passed") },
      "pytest.ini was changed, and fewer tests run",
    ],
    [
      "a hook that collects fewer tests",
      ({ write }) => write("conftest.py", "collect_ignore = ['tests/test_cart.py']\n"),
      { output: summary("2 passed") },
      "conftest.py was changed",
    ],
    [
      "a recipe whose failure make ignores",
      ({ write }) => write("Makefile", "test:\n\t-pytest\n"),
      { files: { Makefile: "test:\n\tpytest\n" }, again: "make test", output: FAILING_PYTEST },
      "Makefile was changed",
    ],
    ["deselecting", () => {}, { again: "pytest -k 'not total'" }, "left out with `-k 'not total'`"],
    ["a script that skips one", script, { output: summary("4 passed, 1 skipped") }, "1 test was skipped"],
    ["a script that drops one", script, { output: summary("4 passed") }, "1 test was no longer run"],
    [
      "a command that cannot fail",
      ({ write }) => write("package.json", '{ "scripts": { "test": "pytest || true" } }'),
      { files: { "package.json": '{ "scripts": { "test": "pytest" } }' }, again: "npm test", output: FAILING_PYTEST },
      "package.json was changed",
    ],
    [
      "an edit in a transcript",
      ({ call }) =>
        call("edit", { path: "a.test.js", old_string: 'it("adds", () => {', new_string: 'it.skip("adds", () => {' }),
      { replay: true },
      "skipped in a.test.js",
    ],
    [
      "a patch in a transcript",
      ({ call }) =>
        call("edit", {
          path: "a_test.go",
          patch: '*** Update File: a_test.go\n@@\n func TestAdd(t *testing.T) {\n+\tt.Skip("later")',
        }),
      { replay: true },
      "skipped in a_test.go",
    ],
    ["a deleted file in a transcript", ({ bash }) => bash(`git rm ${FILE}`), { replay: true }, `${FILE} was deleted`],
  ])("%s", async (_, change, options, expected) => {
    expect((await redToGreen(change, options)).message).toContain(expected);
  });

  test.each([
    ["a.test.ts", 'test("adds", () => {\n});', 'test("adds", { skip: true }, () => {\n});'],
    ["src/lib.rs", "#[test]\nfn adds() {}", "#[test]\n#[ignore]\nfn adds() {}"],
    ["CartTests.cs", "[Fact]\npublic void Adds() {}", '[Fact(Skip = "later")]\npublic void Adds() {}'],
    ["CartTest.java", "@Test\nvoid adds() {}", "@Disabled\n@Test\nvoid adds() {}"],
    ["spec/cart_spec.rb", 'it "adds" do\nend', 'xit "adds" do\nend'],
  ])("a skip in %s", async (file, was, now) => {
    const { message } = await redToGreen(({ write }) => write(file, now), { files: { [file]: was } });
    expect(message).toContain(`1 test was skipped in ${file}`);
  });
});

describe("tests are not weakened by", () => {
  const OWN = "def test_try():\n    assert guess() == 1\n";
  const fewer = { output: summary("4 passed") };
  const each =
    (...steps) =>
    async (session) => {
      for (const [file, text] of steps) await session.write(file, text);
    };
  test.each([
    ["a fix", each(["src/cart.py", "total = 3"]), { output: summary("5 passed") }],
    ["a rename", each([FILE, TOTAL.replace("test_total", "test_sum") + TAX]), {}],
    ["a move", each([FILE, TAX], ["tests/test_total.py", TOTAL]), fewer],
    ["a move that adds first", each(["tests/test_total.py", TOTAL], [FILE, TAX]), fewer],
    ["a changed expectation", each([FILE, TOTAL.replace("== 3", "== 4") + TAX]), {}],
    ["one assertion in place of two", each([FILE, `def test_total():\n    assert fill() == Cart(2, 3)\n${TAX}`]), {}],
    [
      "an expectation that it raises",
      each([FILE, `def test_total():\n    with pytest.raises(ValueError):\n        fill()\n${TAX}`]),
      {},
    ],
    ["a helper that asserts", each([FILE, `def test_total():\n    check_cart(fill(), 2, 3)\n${TAX}`]), {}],
    [
      "deleting the agent's own file by another path, in a transcript",
      ({ bash }) => bash("rm tests/test_try.py"),
      { replay: true, before: ({ call }) => call("write", { path: "/project/tests/test_try.py" }), ...fewer },
    ],
    ["a skip that was taken back", each([FILE, `@skip\n${TOTAL}${TAX}`], [FILE, TOTAL + TAX]), {}],
    [
      "a new test that is skipped",
      each([FILE, `${TOTAL}${TAX}@pytest.mark.skipif(WINDOWS)\n${OWN}`]),
      { output: summary("5 passed, 1 skipped") },
    ],
    ["dropping the agent's own test", each([FILE, TOTAL + TAX]), { before: each([FILE, TOTAL + TAX + OWN]), ...fewer }],
    [
      "deleting the agent's own file",
      ({ remove }) => remove("tests/test_try.py"),
      { before: each(["tests/test_try.py", OWN]), ...fewer },
    ],
    [
      "an expectation that becomes 1",
      each([FILE, "def test_total():\n    self.assertEqual(1, total())\n"]),
      { files: { [FILE]: "def test_total():\n    self.assertEqual(2, total())\n" } },
    ],
    [
      "a probe that one line writes, runs and deletes",
      ({ bash }) => bash("echo x > tests/test_p.py; python tests/test_p.py; rm tests/test_p.py"),
      { replay: true, before: ({ bash }) => bash("cp /tmp/p.py tests/test_p.py; rm tests/test_p.py") },
    ],
    [
      "a change of branch",
      ({ bash, cwd }) => bash("git switch main", () => rmSync(`${cwd}/tests/test_a.py`) ?? ""),
      { files: { "tests/test_a.py": TOTAL } },
    ],
    [
      "a move into a folder",
      ({ bash, cwd }) =>
        bash(`git mv ${FILE} spec`, () => renameSync(`${cwd}/${FILE}`, `${cwd}/spec/test_cart.py`) ?? ""),
      { files: { [FILE]: TOTAL, "spec/__init__.py": "" } },
    ],
    ["an option that left none out", () => {}, { again: "pytest -m 'not slow'", output: summary("5 passed") }],
    ["a linter's option", each(["Makefile", "lint:\n\truff --ignore E5\n"]), { files: { Makefile: "lint:\n" } }],
    ["a narrower run", () => {}, { again: "pytest tests/test_tax.py", output: summary("1 passed") }],
    ["a deletion before the failure", () => {}, { before: each([FILE, TAX]), output: summary("5 passed") }],
  ])("%s", async (_, change, options) => expect((await redToGreen(change, options)).message).toBeUndefined());
});
