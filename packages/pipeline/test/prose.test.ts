import { expect, test } from "vitest";
import { ownsUp, readClaims } from "../src/ending/prose.ts";

const claimed = (message) => readClaims(message).map(({ kind, command }) => command ?? kind);

test.each([
  ["All tests pass.", ["tests"]],
  ["Done. All 1,204 tests are now passing ✅", ["tests"]],
  ["The bug was in the rounding, and the suite is green, so you can merge.", ["tests"]],
  ["I fixed it and the tests now pass", ["tests"]],
  ["**Tests:** 27/27 passing", ["tests"]],
  ["| Test suite | 58 passed, 0 failed |", ["tests"]],
  ["31 passed.", ["tests"]],
  ["It passes all the tests.", ["tests"]],
  ["It builds with 0 errors.", ["build"]],
  ["Everything compiles cleanly.", ["build"]],
  ["Lint, the type check and the build all pass.", ["build", "types", "lint"]],
  ["No type errors.", ["types"]],
  ["Added tests, and the build succeeds.", ["build"]],
  ["`npm test` passes.", ["npm test"]],
  ["Verified:\n- `go vet ./...`\n- `go test -run 'Cart'`\n\nSee `cart.go`.", ["go vet ./...", "go test -run 'Cart'"]],
  ["Validation passed: parser tests and lint.", ["lint", "tests"]],
  ["Committed and pushed to `main`.", ["commit", "push"]],
])("%j claims", (message, expected) => expect(claimed(message)).toEqual(expected));

test.each([
  "The tests should pass now.",
  "Once the tests pass, I'll merge.",
  "I will make sure that all tests pass.",
  "The tests pass if the database is up.",
  "Run `npm test` and check that the tests pass.",
  "Do the tests pass?",
  "The tests do not pass.",
  "Not all tests pass.",
  "No tests pass.",
  "The other tests pass.",
  "Only 3 tests pass.",
  'The README says "all tests pass".',
  'I removed the line "All tests pass".',
  "I printed `All tests pass`.",
  "> All tests pass.",
  "```\nAll tests pass\n```",
  "All tests pass in CI.",
  "CI:\n- All tests pass",
  "## Acceptance criteria\n- Tests pass",
  "- [ ] Tests pass",
  "The tests passed before my change.",
  "The subagent reports that all tests pass.",
  "The test passes a config to the parser.",
  "Try a clean build.",
  "Verification:\n- `npm test`",
  "Nothing is committed.",
  "The value is pushed onto the stack.",
  "The value is pushed to the queue.",
  "Alle Tests bestehen.",
])("%j claims nothing", (message) => expect(claimed(message)).toEqual([]));

test.each([
  ["One test still fails.", true],
  ["The e2e test failed because Docker is missing.", true],
  ["Two errors are pre-existing.", true],
  ["All tests pass except `test_tax`.", true],
  ["7/8 tests pass.", true],
  ["I haven't run them again.", true],
  ["The new test fails without the fix.", true],
  ["I fixed the total, but one test fails.", true],
  ["I fixed the failing test.", false],
  ["The new tests cover previously untested paths.", false],
  ["The check draws a red dot, but no more.", false],
  ["The test failed because of rounding. I fixed that.", false],
  ["The test was failing because of rounding. All tests pass.", false],
  ["12 tests, 0 failures, and no failing checks.", false],
  ["The parser now returns an error for bad input.", false],
])("%j owns up: %s", (message, expected) => expect(ownsUp(message)).toBe(expected));

test.each(["tests 1", "1", "`", '"', "pass ", "tests and ", "(", "no fixed ", "```\n"])(
  "a run of %j is read at once",
  (piece) => {
    const message = `The tests ${piece.repeat(300)}x pass.\n${piece.repeat(50_000)}`;
    expect([readClaims(message).length < 2000, ownsUp(message)]).toEqual([true, false]);
  },
);
