import { existsSync, lstatSync, readdirSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "@toolsense/dev/scratch";
import { describe, expect, test, vi } from "vitest";
import { describeUndo, listCopies, restoreCopies } from "../src/copies/index.ts";
import { hidden, workspace } from "./workspace.ts";

const SOURCE = Array.from({ length: 30 }, (_, index) => `export const item${index} = compute(${index});\n`).join("");
const SETTINGS = "HOST=localhost\nPORT=8080\nLOG_LEVEL=debug\nREGION=europe\n";
const committed = {
  ".gitignore": ".env\n*.log\ndata/\n",
  ".env.example": `${SETTINGS}ACCOUNT=\n`,
  "src/clean.js": "export const clean = true;\n",
  "src/app.js": SOURCE,
};
const files = {
  ".env": `${SETTINGS}ACCOUNT=4711\n`,
  "src/app.js": `${SOURCE}export const mine = 1;\n`,
  "notes.txt": "call the bank\nwater the plants\n",
  "drafts/one.md": "draft of one\n",
  "drafts/two.md": "draft of two\n",
  "data/shop.db": "\0\u0001orders\0\u0002customers",
  "debug.log": "started\n",
};
const project = (more) => workspace({ committed, files, ...more });
const copiesIn = (agentDir) => path.join(agentDir, "toolsense/copies");

describe("a loss is told, and undone", () => {
  test.each([
    ["cp .env.example .env", "replaced .env"],
    [hidden("cp .env.example .env"), "replaced .env"],
    ["echo hello > notes.txt", "replaced notes.txt"],
    [hidden("sort notes.txt > notes.txt"), "emptied notes.txt"],
    ["mv drafts/one.md all.md && mv drafts/two.md all.md", "deleted drafts/one.md"],
    ["cp notes.txt drafts/one.md", "replaced drafts/one.md"],
    [hidden("mv drafts/one.md drafts/two.md"), "replaced drafts/two.md"],
    ["git diff | git apply -R", "replaced src/app.js"],
    ["git show HEAD:src/app.js > src/app.js", "replaced src/app.js"],
    [hidden("rm -r data"), "deleted data/shop.db"],
    [hidden("git add notes.txt && git rm -qf notes.txt"), "deleted notes.txt"],
    [hidden("git stash -q && git stash drop -q"), "replaced src/app.js"],
    ["mkdir t && echo other > t/notes.txt && tar cf a.tar -C t notes.txt && tar xf a.tar", "replaced notes.txt"],
  ])("%s", async (command, loss) => {
    const { run, undo, text, listed, notices } = await project();
    const file = loss.split(" ")[1];
    const result = await run(command);
    expect(result.text).toContain(`This call ${loss}:`);
    expect([result.text, notices.join()]).toEqual(Array(2).fill(expect.stringContaining(`toolsense undo ${file}`)));
    expect(listed()).toEqual([loss]);
    undo(file);
    expect([text(file), listed().filter((line) => line.startsWith("deleted"))]).toEqual([files[file], []]);
  });

  test.each([
    ["outside a repository", { committed: undefined }],
    ["with the gate off", { config: { safety: { mode: "off" } } }],
    [
      "whatever an untrusted file says",
      { files: { ...files, ".awarenessrc.yml": "enabled: false\nundo: { enabled: false, maxFileBytes: 1 }" } },
    ],
  ])("%s", async (_, options) => {
    const { run, undo, text } = await project(options);
    expect((await run(hidden("rm notes.txt"))).text).toContain("deleted notes.txt");
    undo("notes.txt");
    expect(text("notes.txt")).toBe(files["notes.txt"]);
  });

  test("outside the project, through a link, and after the user's latest edit", async () => {
    const other = scratch({ "far.txt": "first thoughts\n" });
    const { run, byUser, undo, text } = await project();
    byUser(`ln -s ${other}/far.txt near`);
    await run("touch started");
    byUser(`echo second thoughts > ${other}/far.txt; echo buy milk >> notes.txt`);
    expect((await run(`echo x > near; ${hidden("rm notes.txt")}`)).text).toMatch(
      /deleted notes.txt, and replaced .*far.txt/,
    );
    undo("near", "notes.txt");
    expect([text("near"), text("notes.txt")]).toEqual(["second thoughts\n", `${files["notes.txt"]}buy milk\n`]);
  });

  test.each([
    (far) => `node -e 'fs.openSync("${far}/far.txt", "w")'`,
    (far) => `node <<'END'\nrequire("fs").writeFileSync("${far}/far.txt", "")\nEND`,
    (far) => `touch far.txt && tar cf a.tar far.txt && tar xf a.tar -C ${far}`,
  ])("outside the project, where inline code or an option names the place: %#", async (commandFor) => {
    const far = scratch({ "far.txt": "first thoughts\n" });
    const { run, undo, text } = await project();
    expect((await run(commandFor(far))).codes).toContain("work-lost");
    undo(`${far}/far.txt`);
    expect(text(`${far}/far.txt`)).toBe("first thoughts\n");
  });

  test("in the rest of the repository, when the agent works in one of its folders", async () => {
    const { cwd } = await project();
    const { run, undo, text } = await workspace({ cwd: `${cwd}/src` });
    await run(hidden("echo x > ../own; mkdir ../dist; touch ../dist/a; mv ../drafts ../old"));
    expect((await run("rm -r ../own ../dist")).text).toBe("ok");
    expect((await run(hidden("rm ../notes.txt"))).text).toMatch(/deleted \S*notes.txt:/);
    undo("../notes.txt");
    expect(text("../notes.txt")).toBe(files["notes.txt"]);
  });

  test("of a file without a word in it", async () => {
    const { run } = await project({ files: { "map.txt": "+--+\n|##|\n" } });
    expect((await run("echo . > map.txt")).codes).toContain("work-lost");
  });

  test("of a hook, and of a version that was only staged", async () => {
    const { run, byUser, undo, text } = await project();
    byUser("echo staged > src/clean.js; git add src/clean.js; git show HEAD:src/clean.js > src/clean.js");
    byUser("mkdir -p .git/hooks; echo mine > .git/hooks/mine");
    await run(`echo x > .git/hooks/mine; ${hidden("git reset --hard")}`);
    undo("src/clean.js", ".git/hooks/mine");
    expect([text("src/clean.js"), text(".git/hooks/mine")]).toEqual(["staged\n", "mine\n"]);
  });

  test("in a file that git was told to overlook, and in a repository inside the project", async () => {
    const { run, byUser } = await project();
    byUser(
      "git update-index --skip-worktree src/clean.js; echo local > src/clean.js; git init -q lib; echo idea > lib/a",
    );
    expect((await run(hidden("rm src/clean.js lib/a"))).text).toMatch(/deleted (?=.*lib\/a).*src\/clean.js/);
  });

  test("that the user began after a pause, where the host tells of no turns", async () => {
    const { run, byUser } = await project();
    await run("touch started");
    byUser("echo idea > src/new.js; sleep 1.1");
    expect((await run(hidden("rm src/new.js"))).text).toContain("deleted src/new.js");
  });

  test("by the one of two parallel calls that names it", async () => {
    const { pipeline, byUser } = await project();
    const commands = ["touch a", "cp .env.example .env"];
    const admitted = await Promise.all(
      commands.map((command) => pipeline.before({ id: "", tool: "bash", input: { command } })),
    );
    byUser(commands.join(";"));
    const outcomes = [];
    for (const { finish } of admitted) outcomes.push(await finish({ content: [], isError: false }));
    expect(outcomes.map(({ awareness }) => awareness.findings.some(({ code }) => code === "work-lost"))).toEqual([
      false,
      true,
    ]);
  });
});

test.each([
  ["sed -i.bak s/bank/office/ notes.txt", "rm notes.txt.bak"],
  ["tr a-z A-Z < notes.txt > t && mv t notes.txt"],
  ["grep -v bank notes.txt > t && mv t notes.txt"],
  [hidden("sed -i 's/;$//; s/ = /=/' src/app.js")],
  ["echo more >> notes.txt", "chmod +x notes.txt"],
  ["mv notes.txt todo.txt", "mv drafts old", hidden("mv old/one.md uno.md")],
  ["mv notes.txt t && mv .env notes.txt && mv t .env"],
  ["gzip notes.txt", "gunzip notes.txt.gz"],
  ["git add -A && git commit -qm work", "rm notes.txt", "echo x >> src/app.js", "git reset --hard", "git clean -fd"],
  ["git stash -u", "git reset --hard", "git stash pop"],
  ["git switch -qc side && git commit -qam work && git switch -q main"],
  ["cp .env .env.old && cp .env.example .env", "cp .env.old .env", "rm .env.old"],
  ["cat notes.txt", "echo all done > notes.txt"],
  ["echo again > debug.log"],
  ["echo x >> src/clean.js", "git checkout src/clean.js", "git clean -f src"],
  ["mv src/clean.js moved.js", "rm moved.js"],
  [
    hidden("mkdir -p env/lib && echo x > env/lib/a && echo y > out.csv"),
    "git commit -qm x --allow-empty",
    "rm -r env out.csv",
  ],
  ["git clone -q . copy", "git -C copy status", "rm -rf copy"],
  ["git add notes.txt && git commit -qm notes", "git clean -f"],
  ["touch src/a.tmp drafts/b.orig", "cd src; rm *.tmp", "find . \\( -name '*.tmp' -o -name '*.orig' \\) -delete"],
  ["mv notes.txt todo.txt && sed -i s/bank/office/ todo.txt"],
  ["sed s/item7/seven/ src/app.js > t", "mv t src/app.js"],
  ["sed s/one/1/ drafts/one.md > t", "mv t drafts/one.md"],
  ["sed -i 's/draft of one/1/' drafts/one.md"],
  ["cp notes.txt kept", "echo probe >> notes.txt", "sed -i s/bank/office/ notes.txt", "cp kept notes.txt", "rm kept"],
  ["touch a.tmp src/b.tmp", "ls *.tmp | xargs rm", "find . -name '*.tmp' -print0 | xargs -0 rm -f"],
  ["touch a.tmp b.orig", "find . -name '*.tmp' -o -name '*.orig' | grep -v src | xargs rm", "rm -f $(ls *.tmp)"],
  ["touch a.tmp b.orig", "find . -name '*.tmp' -print -delete", "find . -name '*.orig' -delete -print"],
  ["mkdir w; cd w; touch notes.txt; rm notes.txt"],
  ["mkdir -p w/x; cd w/x; touch a; rm a; cd ../..; rm -r w"],
  ["mkdir old && mv drafts/* old && rm -r drafts", "mv old/one.md old/two.md . && rm -r old"],
  ["echo x >> src/clean.js", "git stash", "git stash pop", "git checkout src/clean.js"],
  ["git stash -u && git clean -fd && git reset --hard"],
  ["git stash clear", "git worktree add -q other", "git worktree remove --force other"],
  ["git switch -qc side && git commit -qam work", "git switch -q main && git merge side && git branch -D side"],
  ["git switch -qc side", "git switch -q main && git branch -D side"],
  ["git branch merged", "git branch -D merged"],
  ["mkdir empty", "rm -r empty absent", "find . -name '*.orig' -delete"],
])("nothing is asked or told for %s …", async (...commands) => {
  const { run, listed } = await project();
  for (const command of commands) {
    const { blocked, codes } = await run(command);
    expect([blocked, codes.includes("work-lost")], command).toEqual([false, false]);
  }
  expect(listed()).toEqual([]);
});

test("what comes out of the user's own stash is theirs, also from below one of the agent's", async () => {
  const { run, byUser } = await project();
  byUser("git stash -q; sleep 0.02");
  for (const command of ["echo x >> src/clean.js", "git stash", "git stash pop", "git stash pop"]) await run(command);
  expect((await run("git checkout .")).text).toContain("1 file with uncommitted changes: src/app.js.");
});

test("what took the place of a lost file is not the user's, however old it is", async () => {
  const { run, pipeline } = await project();
  await run("echo mine >> src/clean.js && mv src/clean.js notes.txt");
  pipeline.startTurn();
  expect((await run("rm notes.txt")).text).toBe("ok");
});

test("a file may be rewritten once it has been read whole, and not after its first line", async () => {
  const { read, write, run } = await project();
  await read("notes.txt");
  await run("head -1 .env");
  expect([(await write("notes.txt", "new\n")).codes, (await write(".env", "new\n")).codes]).toEqual([
    [],
    ["work-lost"],
  ]);
});

test.each([
  ["sed -i s/bank/office/ notes.txt", "rm notes.txt"],
  [hidden("sed -i s/bank/office/ notes.txt"), "git clean -f"],
  ["mv notes.txt a", "git commit -qm x --allow-empty", "rm a"],
  ["mkdir dist && mv drafts dist/", "rm -rf dist"],
  ["cp notes.txt backup && echo x > notes.txt", "rm backup"],
  ["git stash", "git stash pop", "git checkout ."],
  ["git checkout -- '*.js'"],
  ["cd drafts && git reset --hard"],
  ["git switch -qc side && git commit -qam work && git switch -q main", "git branch -D side"],
  ["git commit -qam work", "git reset --hard HEAD~1"],
  ["git clean -fdX"],
  ["ls *.txt | xargs rm"],
  ["mkdir own && touch own/notes.txt", "ls own | xargs rm"],
  ["touch 'a notes.txt'", "find . -name 'a *' | xargs rm"],
  ["touch notes.txt.tmp", "ls *.tmp | sed s/.tmp// | xargs rm"],
  ["find . -name '*.md' -o -name absent | xargs rm"],
  ["rm $(find . -name '*.md')"],
  ["mkdir absent/w; cd absent/w; rm notes.txt"],
  ["mv drafts/one.md . && rm -r drafts"],
  ["mv drafts/* absent/; rm -r drafts"],
  ["mv -n drafts/* . && rm -r drafts"],
  ["mv notes.txt a && mv a b && rm b"],
  ["git stash && git clean -f"],
  ["git stash -u && git clean -fx"],
  ["git stash", "git stash clear"],
  ["git stash", "sed -i '1i // top' src/app.js && git commit -qam top", "git stash pop", "git checkout src/app.js"],
  ["git stash && git stash drop"],
  ["git stash && git stash pop && git reset --hard"],
  [
    "git switch -qc side && git commit -qam work",
    "git switch -q main && git merge --squash side && git branch -D side",
  ],
  ["git switch -qc side", "git commit -qam work && git switch -q main && git branch -D side"],
  ["git worktree add -q other && mv notes.txt other", "git worktree remove --force other"],
  ["cd drafts; rm one.md"],
  ["cd absent; rm notes.txt"],
  ["(cd src); rm notes.txt"],
  ["find . -name '*.md' -exec rm {} +"],
  ["find . -name absent -exec rm {} + -o -name '*.md' -exec rm {} +"],
])("the user's work stays theirs: %s …", async (...commands) => {
  const { run } = await project();
  const blocked = [];
  for (const command of commands) blocked.push((await run(command)).blocked);
  expect(blocked).toEqual(commands.map((_, index) => index === commands.length - 1));
});

describe("a question", () => {
  test("names what is at stake; what was approved is not told again, and can be undone", async () => {
    const approve = vi.fn(() => true);
    const { run, undo, text } = await project({ approve });
    const result = await run("rm -r src drafts && cp .env.example .env");
    expect(approve.mock.lastCall[0].prompt).toContain(
      "At stake: 1 file with uncommitted changes: src/app.js; 2 files that are not in git: drafts/one.md, drafts/two.md. A copy is kept",
    );
    expect(result.text).toContain("This call replaced .env:");
    undo("drafts");
    expect(text("drafts/two.md")).toBe(files["drafts/two.md"]);
  });

  test("comes before an overwrite of what cannot be kept", async () => {
    const { run, write } = await project({
      config: { undo: { maxFileBytes: 20 }, safety: { headless: "allow-kept" } },
    });
    expect((await run("cp .env.example .env")).text).toMatch(
      /not run: it overwrites .env.*larger than undo.maxFileBytes/,
    );
    expect([(await write("notes.txt", "x")).blocked, (await run("echo x >> notes.txt")).blocked]).toEqual([
      true,
      false,
    ]);
    expect((await run("rm -r drafts notes.txt")).text).toContain("No copy is kept of notes.txt");
    expect((await run("rm -r drafts")).text).toContain("toolsense undo drafts/one.md drafts/two.md");
    expect((await run(hidden("rm .env"))).text).toContain("There is no copy of .env");
  });

  test("is still asked with undo off, and nothing is stored", async () => {
    const { run, agentDir } = await project({ config: { undo: { enabled: false } } });
    expect((await run("rm notes.txt")).text).toContain("No copy is kept: undo.enabled is off");
    expect([(await run("cp .env.example .env")).text, existsSync(copiesIn(agentDir))]).toEqual(["ok", false]);
  });
});

describe("an undo", () => {
  test("brings back bytes, modes and links after the folder is gone", async () => {
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    const { run, cwd, byUser, pipeline } = await workspace({ files: { "a b/é.bin": bytes } });
    byUser("chmod 750 a*/*; ln -s nowhere link");
    await run(hidden(`rm -r ${cwd}`));
    restoreCopies({ ...pipeline.loaded, cwd: scratch() }, [cwd]);
    expect([
      byUser("od -An -tu1 -v a*/* | wc -w").trim(),
      statSync(`${cwd}/a b/é.bin`).mode & 0o777,
      readlinkSync(`${cwd}/link`),
    ]).toEqual(["256", 0o750, "nowhere"]);
  });

  test("keeps what it replaces, and what it restores is the user's again", async () => {
    const { run, undo, text, byUser, cwd } = await project();
    await run("echo hello > notes.txt");
    byUser("echo newer > notes.txt");
    const after = () => undo("notes.txt") && text("notes.txt");
    expect([after(), after(), after()]).toEqual([files["notes.txt"], "newer\n", files["notes.txt"]]);
    expect((await run("rm notes.txt")).blocked).toBe(true);
    expect(describeUndo(undo("notes.txt")[0], cwd)).toContain("Took back the last undo of notes.txt");
  });

  test("writes through no link, and leaves a folder in its place alone", async () => {
    const other = scratch({ "one.md": "theirs", target: "theirs" });
    const { run, undo, byUser, text, cwd } = await project();
    await run(hidden("rm -r drafts notes.txt .env"));
    byUser(`ln -s ${other} drafts; ln -s ${other}/target notes.txt; mkdir .env`);
    expect(undo("drafts/one.md", "notes.txt", ".env", "unknown").map(({ problem }) => problem)).toEqual([
      expect.stringContaining("symbolic link"),
      undefined,
      expect.stringContaining("folder"),
      expect.stringContaining("no kept copy"),
    ]);
    expect([text(`${other}/one.md`), text(`${other}/target`), lstatSync(`${cwd}/notes.txt`).isFile()]).toEqual([
      "theirs",
      "theirs",
      true,
    ]);
  });

  test("works when the host was killed in mid-call", async () => {
    const { pipeline, byUser, undo, text, listed } = await project();
    await pipeline.before({ id: "", tool: "bash", input: { command: "make" } });
    byUser("rm notes.txt");
    expect(listed()).toEqual(["deleted notes.txt"]);
    undo("notes.txt");
    expect(text("notes.txt")).toBe(files["notes.txt"]);
  });
});

describe("the store", () => {
  const contents = (agentDir) =>
    readdirSync(`${copiesIn(agentDir)}/content`).map((name) => `${copiesIn(agentDir)}/content/${name}`);

  test("is private, and git's own files stay as they were", async () => {
    const { bash, agentDir, byUser } = await project();
    const gitFiles = () => byUser("find .git -type f -printf '%p %T@\\n'");
    const before = gitFiles();
    await bash("git reset --hard");
    expect([gitFiles(), byUser(`find ${agentDir}/toolsense -perm /077`)]).toEqual([before, ""]);
  });

  test("costs no result when damaged, restores nothing wrong, and mends itself", async () => {
    const { run, undo, agentDir, text, cwd } = await project();
    await run("echo x > drafts/one.md");
    for (const file of contents(agentDir)) writeFileSync(file, "damaged");
    for (const folder of ["changes", "sessions"])
      for (const name of readdirSync(`${copiesIn(agentDir)}/${folder}`))
        writeFileSync(
          `${copiesIn(agentDir)}/${folder}/${name}`,
          '\0\nnull\n{"v":1,"put":7}\n{"v":1,"put":[null]}\n{"v":1,"fi',
          { flag: "a" },
        );
    expect([undo("drafts/one.md")[0].problem, text("drafts/one.md")]).toEqual(["its copy is damaged", "x\n"]);
    await run("cp .env.example .env");
    rmSync(`${cwd}/.env`);
    undo(".env");
    expect(text(".env")).toBe(files[".env"]);
    rmSync(copiesIn(agentDir), { recursive: true });
    await run(hidden("rm notes.txt"));
    undo("notes.txt");
    expect(text("notes.txt")).toBe(files["notes.txt"]);
  });

  test("that cannot be written says so once, and calls go on", async () => {
    const { run, notices } = await project({ agentDir: scratch({ "toolsense/copies": "a file" }) });
    expect([
      (await run("touch a")).text,
      (await run("rm a")).text,
      (await run("cp .env.example .env")).blocked,
    ]).toEqual(["ok", "ok", true]);
    expect(notices.filter((notice) => notice.includes("no copy to undo from"))).toHaveLength(1);
  });

  test("when full, gives up old copies but none of a loss; those go by age", async () => {
    const config = { undo: { maxTotalBytes: 100_000 } };
    const big = (letter) => ({ file: `${letter} `.repeat(20_000) });
    const first = await workspace({ files: big("a"), config });
    const { agentDir } = first;
    const age = (days) => {
      const then = new Date(Date.now() - days * 86_400_000);
      for (const file of contents(agentDir)) utimesSync(file, then, then);
      writeFileSync(`${copiesIn(agentDir)}/usage.json`, "");
    };
    const inNewProject = async (letter, command) =>
      (await workspace({ files: big(letter), config, agentDir })).run(command);
    await first.run("echo x > file");
    await inNewProject("b", "echo x >> file");
    expect((await inNewProject("c", "echo x > file")).text).toContain("undo.maxTotalBytes");
    age(1);
    expect([(await inNewProject("c", "echo x > file")).codes, first.listed()]).toEqual([
      ["work-lost"],
      ["replaced file"],
    ]);
    age(15);
    await inNewProject("d", "echo x > file");
    expect(first.listed()).toEqual([]);
  });
});

test("in a subfolder, undo lists the repository's losses and points to a file of the same name", async () => {
  const { run, pipeline, cwd } = await workspace({
    committed: { "sub/a": "a\n" },
    files: { ".env": "KEY=only copy\n" },
  });
  await run("cp sub/a .env");
  const below = { ...pipeline.loaded, cwd: path.join(cwd, "sub") };
  expect(listCopies(below).map(({ file }) => file)).toEqual([path.join(cwd, ".env")]);
  expect(restoreCopies(below, [".env"])[0].problem).toContain("Did you mean ../.env?");
});
