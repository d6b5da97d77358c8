import { commandCases } from "@toolsense/dev/corpora";
import { describe, expect, it } from "vitest";
import { classify } from "../src/index.ts";
import { FAMILIES } from "../src/rules/index.ts";
import { examples } from "./examples.ts";

function kindOf(command, dialect = "posix") {
  const { level, destructive } = classify(command, { dialect });
  return destructive ? "destructive" : level === "READ" ? "read" : "not read";
}

describe.each(Object.keys(FAMILIES))("the examples of %s", (family) => {
  const own = examples().filter((example) => example.family === family);

  it("hold reads and others", () => {
    expect(own.map(({ expected }) => expected)).toEqual(expect.arrayContaining(["read", "not read"]));
  });

  it.each(own)("$expected: $command", ({ command, expected, dialect }) => {
    expect(kindOf(command, dialect), classify(command, { dialect }).reason).toBe(expected);
  });
});

describe("the rule tables", () => {
  const names = Object.values(FAMILIES).flatMap((rules) => Object.keys(rules).flatMap((key) => key.split(" ")));

  it("name no program twice", () => {
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it("know at least 250 programs", () => {
    expect(names.length).toBeGreaterThanOrEqual(250);
  });

  it("are not confused by names that every object has", () => {
    for (const name of ["constructor", "__proto__", "toString"]) {
      for (const command of [name, `git ${name}`, `${name} ls`]) expect(classify(command).level).toBeNull();
    }
  });
});

it("judges the whole corpus of hard cases", () => {
  const wrong = commandCases().filter(({ command, expect: label, destructive }) => {
    const kind = kindOf(command);
    return (kind === "read") !== (label === "READ") || (destructive && kind !== "destructive");
  });
  expect(wrong).toEqual([]);
});
