import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { CLAUDE_SETUP } from "../src/claude/install.ts";
import { PI_SETUP } from "../src/pi/install.ts";
import { rejectedIn, SETUPS } from "../src/setups.ts";

const launch = {
  scope: "user",
  command: ["/opt/my node/node", "/opt/it's/main.js"],
  extension: "/a/pi-extension/index.js",
};
const THEIRS = '{"matcher": "Bash", "hooks": [{"type": "command", "command": "./check.sh"}]}';
const read = (text: string) => {
  const errors = [];
  const value = parse(text.replace("\ufeff", ""), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
};

test.each([
  "",
  "{}",
  "{}\n",
  "{ }",
  '{"model":"a"}',
  '{\n  "model": "a",\n  "big": 12345678901234567890\n}\n',
  '\ufeff{\r\n\t"model": "a" // mine\r\n}\r\n',
  '// top\n{\n    "hooks": {},\n    /* last */\n}',
  "{\n  // nothing yet\n}\n",
  `{"hooks": {"PreToolUse": [${THEIRS},], "Stop": []}, "extensions": ["a.ts"]}`,
])("%j comes back as it was", (text) => {
  for (const setup of [CLAUDE_SETUP, PI_SETUP]) {
    const added = setup.add(text, launch, "/settings.json");
    expect(read(added).model).toBe(text.includes("model") ? "a" : undefined);
    expect(setup.needs(added, "/settings.json")).toEqual(setup === PI_SETUP ? [launch.extension] : launch.command);
    expect(/[^\r]\n/.test(added) && text.includes("\r")).toBe(false);
    expect(setup.add(added, launch, "/settings.json")).toBe(added);
    expect(setup.remove(added)).toBe(text);
  }
});

test("the user's hooks keep their places, and outlast ours wherever they were put", () => {
  const settings = read(CLAUDE_SETUP.add(`{"hooks": {"PreToolUse": [${THEIRS}]}}`, launch, ""));
  const theirs = JSON.parse(THEIRS);
  expect(settings.hooks.PreToolUse[0]).toEqual(theirs);
  settings.hooks.Stop[0].hooks.push(theirs.hooks[0]);
  settings.hooks.SessionStart.push(theirs);
  const rewritten = JSON.stringify(settings, undefined, 2).replace('"PostToolUse"', '// a note\n    "PostToolUse"');
  const left = CLAUDE_SETUP.remove(rewritten);
  expect(left).toContain("// a note");
  expect(read(left).hooks).toEqual({ PreToolUse: [theirs], SessionStart: [theirs], Stop: [{ hooks: theirs.hooks }] });
});

test("what pi install has added stays the only copy", () => {
  const text = '{"packages": ["npm:@toolsense/pi-extension"]}';
  expect([PI_SETUP.add(text, launch, "/settings.json"), PI_SETUP.remove(text)]).toEqual([text, text]);
});

test.each([
  ['{"hooks": {"a": "// b,}", "c": [{"d": 1}, {"d": 1}]}}', "", []],
  ['{\n/* a */ "hooks": {}}', "the comment in line 2", ["pi", "claude", "codex"]],
  ['{"hooks": {},\n}', "the trailing comma in line 1", ["pi", "claude", "codex", "gemini"]],
  ["\ufeff{}", "the byte order mark in line 1", ["codex", "gemini"]],
  ['{"hooks": {}, "hooks": {}}', "the repeated key in line 1", ["codex"]],
  ['{"$schema": "a"}', 'the key "$schema"', ["codex"]],
])("%j is rejected for %j by %j", (text, why, hosts) => {
  const rejections = SETUPS.flatMap((setup) => rejectedIn(setup, text).map((found) => [setup.id, found]));
  expect(rejections).toEqual(hosts.map((host) => [host, why]));
});

test("a key that stands twice on the way to our hooks is not edited", () => {
  const twice = (text: string) => text.replace("{", '{"hooks": {},');
  expect(() => CLAUDE_SETUP.remove(twice(CLAUDE_SETUP.add("", launch, "")))).toThrow("a second time");
  expect(() => CLAUDE_SETUP.add('{"hooks": {"Stop": [], "Stop": []}}', launch, "")).toThrow('"Stop" stands');
  expect(CLAUDE_SETUP.add('{"model": "a", "model": "b"}', launch, "")).toContain("hook claude");
});
