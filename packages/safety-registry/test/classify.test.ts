import { describe, expect, it } from "vitest";
import { type ClassifiedPart, classify, type PathRef } from "../src/index.ts";

const last = (command: string): ClassifiedPart => classify(command).parts.at(-1) as ClassifiedPart;
const show = (paths: PathRef[] | undefined): string[] | undefined =>
  paths?.map(({ path, kind }) => (kind === "literal" ? path : `${kind}:${path}`));

describe("the verdict", () => {
  it("names the deciding part, the reason and the paths", () => {
    expect(classify("ls && sort -o sorted.txt list.txt | cat")).toMatchObject({
      level: "WRITE",
      destructive: false,
      part: "sort -o sorted.txt list.txt",
      reason: "`sort -o` writes sorted.txt",
      writes: ["sorted.txt"],
    });
  });

  it("puts a loss before a write, and a write before the unknown", () => {
    expect(classify("./x; touch a; rm b; touch c").part).toBe("rm b");
    expect(classify("./x; touch a").part).toBe("touch a");
  });

  it("keeps a reason short and on one line", () => {
    const { reason } = classify(`rm 'a\n\u001b[2J${"b".repeat(5000)}'`);
    expect(reason).toMatch(/^[ -~…]{10,200}$/);
  });

  it("is null for a broken line, and still shows the loss in it", () => {
    const result = classify("rm -rf src; echo 'open");
    expect(result).toMatchObject({ level: null, destructive: true, reason: expect.stringContaining("syntax error") });
    expect(result.parts.map(({ form, loses }) => form ?? loses)).toEqual([undefined, undefined, undefined]);
  });

  it.each([
    ["length", `rm -rf a; echo ${"x".repeat(300_000)}`],
    ["nesting", `rm -rf a; ${"( ".repeat(100)}ls${" )".repeat(100)}`],
    ["parts", `rm -rf a; ${"ls;".repeat(3000)}`],
  ])("is null past the limit on %s", (_, command) => {
    expect(classify(command)).toMatchObject({
      level: null,
      destructive: true,
      reason: expect.stringContaining("limit"),
    });
  });

  it("follows a long sum", () => {
    expect(classify(`echo $((${"1+".repeat(50_000)}1))`).level).toBe("READ");
  });
});

describe("paths", () => {
  it.each([
    ["cp a b", ["b"]],
    ["cp -r a b dir", ["dir/a", "dir/b"]],
    ["cp -t dir x/a", ["dir/a"]],
    ["mv a b", ["a", "b"]],
    ["ln -s /x/a", ["a"]],
    ["mkdir -p -m 755 a/b", ["a/b"]],
    ["chmod 600 a", ["a"]],
    ["chmod -x a b", ["a", "b"]],
    ["sed -i '' -e s/a/b/ a b", ["a", "b"]],
    ["sed -i.bak s/a/b/ a", ["a"]],
    ["sed 'w out' a", ["out"]],
    ["perl -pi -e s/a/b/ a", ["a"]],
    ["tee -a a /dev/null", ["a"]],
    ["curl -sLo a https://example.com", ["a"]],
    ["dd if=a of=b", ["b"]],
    ["git -C repo checkout -- a", ["repo/a"]],
    ["echo > $HOME/a 2> ~/b", ["~/a", "~/b"]],
    ["touch '~/a' \"$PWD/b\"", ["./~/a", "b"]],
    ["cd a && cd ../b && touch c /d", ["b/c", "/d"]],
    ["cd /a || exit 1; touch b", ["/a/b"]],
    ["set -e; cd a; touch b", ["a/b"]],
    ["(cd a && ls); touch b", ["b"]],
    ["cd a; touch b", ["unknown:a/b"]],
    ["true || cd a && touch b", ["unknown:a/b"]],
    ["cd a || touch b", ["unknown:a/b"]],
    ['cd "$x" && touch b', ["unknown:$x/b"]],
    ["for i in 1 2; do cd a && touch b; done", ["unknown:a/b"]],
    ["cd() { :; }; cd /tmp && touch b", ["unknown:b"]],
    ["env -C a touch b", ["unknown:b"]],
    ["{ cd a && ls; } > b", ["b"]],
    ["d=out; touch $d/{a,b}.txt", ["out/a.txt", "out/b.txt"]],
    ["d=/tmp/x; bash -c 'touch $d/a'", ["/tmp/x/a", "unknown:$d/a"]],
    ["d=$PWD; cd /tmp && touch $d/a", ["unknown:$PWD/a"]],
  ])("%s", (command, paths) => {
    expect(show(last(command).writes)).toEqual(paths);
  });

  it.each([
    ["rm -rf dist/ ./a", ["dist", "a"]],
    ["rm src/*.bak '*'", ["glob:src/*.bak", "*"]],
    ['for f in src/*.bak; do rm "$f"; done', ["glob:src/*.bak"]],
    ['rm "$1"', ["unknown:$1"]],
    [": > a.log", ["a.log"]],
    ["truncate -s 0 a", ["a"]],
    ["find /tmp/x -name '*.o' -delete", ["/tmp/x"]],
    ["git restore a b", ["a", "b"]],
    ["git checkout -- '*.ts'", undefined],
    ["git reset --hard", undefined],
    ["git push -f", undefined],
    ["ls | xargs rm a", undefined],
    ["ssh host rm /srv/a", undefined],
    ["./rm /tmp/a", undefined],
  ])("the loss of %s", (command, paths) => {
    expect(last(command).destructive).toBe(true);
    expect(show(last(command).loses)).toEqual(paths);
  });
});

describe("forms", () => {
  it.each([
    ['git commit -am "$(cat message)"', "git commit"],
    ["npm run build -- --watch", "npm run build"],
    ["cargo test --all parser", "cargo test"],
    ["npm test > out.log 2>&1", "npm test > out.log"],
    ["CI=1 sudo -u me git commit", "CI=1 sudo -u me git commit"],
    ["sed -i s/a/b/ a", "sed -i"],
    ["rm  -rf 'a b'", "rm -rf 'a b'"],
    ["cd a && rm b", "cd a && rm b"],
    ['python3 "tool.py" x', "python3 tool.py x"],
    ["npx cowsay hi", "npx cowsay hi"],
    ["./build.sh --fast", "./build.sh --fast"],
    ["git -c core.hooksPath=x commit", "git -c core.hooksPath=x commit"],
    ["git rebase -x make main", "git rebase -x make main"],
    ["rm *", undefined],
    ['rm "$f"', undefined],
    ["git push $flags", undefined],
    ['npm run "$task"', undefined],
    ['echo > "$f"', undefined],
    ["ls | xargs rm", undefined],
    ["cat x | sh", undefined],
    ["python3 - <<E\nprint(1)\nE", undefined],
  ])("%s", (command, form) => {
    const part = classify(command).parts.find(({ level }) => level !== "READ");
    expect(part).toHaveProperty("form", form);
  });
});

it.each([
  ["ri $env:USERPROFILE\\a\\*", "~/a/*", "glob"],
  ["cd D:\\a && ri ..\\b", "D:/b", "literal"],
  ["ri \\\\nas\\a", "//nas/a", "unknown"],
  ["cd a && [IO.File]::Delete('b')", "a/b", "unknown"],
])("the Windows path of %s", (command, path, kind) => {
  expect(classify(command, { dialect: "powershell" }).parts.at(-1).loses).toEqual([{ path, kind }]);
});
