import { expect, test } from "vitest";
import { commandsWithFolders, dialectOf, invocationOf, parseShell, quoteWord, showsStoredText } from "../src/index.ts";

const invoked = (line: string) => invocationOf(parseShell(line).commands[0] ?? expect.fail(line));

test.each([
  ["git -C sub mv a b", "git", "mv", []],
  ["git -p --git-dir x -c a=b log", "git", "log", []],
  ["npx -y prisma@6 migrate reset", "prisma", "migrate", ["npx"]],
  ["timeout 5 uv run --with x python -m pytest -q tests", "pytest", "tests", ["uv", "python"]],
  ["kubectl --context prod -n web logs app", "kubectl", "logs", []],
  ["node_modules/.bin/tsc.cmd", "tsc", "", []],
])("%s", (line, name, subcommand, launchers) => {
  expect(invoked(line)).toMatchObject({ name, subcommand, launchers });
});

test("stored text is told from a program's own words", () => {
  const shows = (line: string) => showsStoredText(invoked(line));
  expect(["zless a.gz", "hexdump -C a", "docker logs x", "unzip -p a.zip b"].filter((line) => !shows(line))).toEqual(
    [],
  );
  expect(["ls", "npm test", "git push", "unzip a.zip"].filter(shows)).toEqual([]);
});

test("folders follow cd until it cannot be told", () => {
  const placed = commandsWithFolders(parseShell('a; cd x && b; cd y; c; cd /z; d; cd "$Q"; e'));
  expect(placed.map(({ folder }) => folder)).toEqual([".", "x", "x/y", "/z"]);
});

test("dialects and their quoting", () => {
  expect([dialectOf("C:\\Tools\\PowerShell.EXE"), dialectOf("/bin/zsh")]).toEqual(["powershell", "posix"]);
  expect([quoteWord("a.txt"), quoteWord("it's"), quoteWord("it's", "powershell")]).toEqual([
    "a.txt",
    "'it'\\''s'",
    "'it''s'",
  ]);
});
