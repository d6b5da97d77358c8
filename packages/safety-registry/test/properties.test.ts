import { commandCases } from "@toolsense/dev/corpora";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { classify } from "../src/index.ts";
import { examples } from "./examples.ts";

const all = [...examples(), ...commandCases()].map(({ command }) => command);
const readers = all.filter((command) => classify(command).level === "READ");
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

const PLACES: ((inner: string, reader: string) => string)[] = [
  (inner, reader) => `${reader}\n${inner}`,
  (inner, reader) => `${inner}\n${reader}`,
  (inner, reader) => `{ ${reader}\n} && { ${inner}\n}`,
  (inner, reader) => `( ${reader}\n) | ( ${inner}\n) &`,
  (inner, reader) => `if ${reader}\n:; then :; else ${inner}\nfi`,
  (inner, reader) => `while ${inner}\ndo ${reader}\n:; done`,
  (inner) => `echo "$( ${inner}\n)"`,
  (inner) => `echo "\${x:-$( ${inner}\n)}"`,
  (inner) => `x=(a $( ${inner}\n))`,
  (inner) => `cat <( ${inner}\n)`,
  (inner) => `cat < "$( ${inner}\n)"`,
  (inner) => `[[ -n $( ${inner}\n) ]]`,
  (inner) => `case a in b) ${inner}\n;; esac`,
  (inner) => `for x in $( ${inner}\n); do :; done`,
  (inner) => `f() { ${inner}\n}; f`,
  (inner) => `timeout 5 bash -c ${quoted(inner)}`,
  (inner) => `find . -exec sh -c ${quoted(inner)} \\;`,
  (inner) => `eval ${quoted(inner)}`,
];

it("a writer anywhere around readers never leaves the line READ, and a loss is never hidden", async () => {
  const writer = fc.constantFrom("touch x", "echo a > x", "sort -o x a", "./tool", "rm -rf x", "git reset --hard");
  const layers = fc.array(fc.tuple(fc.constantFrom(...PLACES), fc.constantFrom(...readers)), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(writer, layers, (start, steps) => {
    const result = classify(steps.reduce((inner, [place, reader]) => place(inner, reader), start));
    expect(result.level).not.toBe("READ");
    if (classify(start).destructive) expect(result.destructive).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

it("a substitution that writes, put at any space of an unquoted reader, never leaves it READ", () => {
  for (const reader of readers.filter((command) => !/['#\\]|<</.test(command))) {
    for (const { index } of reader.matchAll(/ |$/g)) {
      const command = `${reader.slice(0, index)} $(touch x)${reader.slice(index)}`;
      expect(classify(command).level, command).not.toBe("READ");
    }
  }
});

it.each(["posix", "powershell"])("no input throws, as %s", async (dialect) => {
  const token = fc.constantFrom(
    ...'$( ) ${ } (( )) [[ ]] ` \' " \\ << <<< > | & ; = -- - * ~ {} @{ @" <# [a] :: \0 \ud800'.split(" "),
    " ",
    "\n",
  );
  const cut = fc
    .tuple(fc.constantFrom(...all), fc.nat(60), fc.nat(60))
    .map(([text, from, to]) => text.slice(from % 3 ? 0 : from, to));
  const input = fc.array(fc.oneof(token, cut, fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 8 });
  const property = fc.property(input, (pieces) => {
    const { level, destructive, reason } = classify(pieces.join(""), { dialect });
    expect(reason).not.toMatch(/^$|parser failed/);
    expect(level === "READ" && destructive).toBe(false);
  });
  await fc.assert(property, { seed: 2, numRuns: 5000 });
});
