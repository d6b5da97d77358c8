import { rmSync } from "node:fs";
import { embedPi } from "@toolsense/dev/pi/embed";
import { scratch } from "@toolsense/dev/scratch";
import { createSageSessionConfig, resolveSubagentSkills } from "@toolsense/sage";
import { expect, onTestFinished, test } from "vitest";

const skill = (name, body, more = "") => `---\nname: ${name}\ndescription: Helps.\n${more}---\n${body}\n`;
const SKILLS = {
  "skills/long/SKILL.md": skill("long", `${"A rule.\n".repeat(9000)}The last rule.`),
  "skills/saved/SKILL.md": `\ufeff${skill("saved", "Grüße.").replaceAll("\n", "\r\n")}`,
  "skills/manual/SKILL.md": skill("manual", "By hand.", "disable-model-invocation: true\n"),
};

async function start(script = []) {
  const [cwd, receipts, notices] = [scratch(), [], []];
  const ts = await createSageSessionConfig({
    cwd,
    sageBin: "zz-no-sage",
    onReceipt: (record) => receipts.push(record),
    onNotice: ({ message }) => notices.push(message),
  });
  const { session, model, close } = await embedPi({
    cwd,
    script,
    agentDir: scratch(SKILLS),
    customTools: ts.customTools,
  });
  const dispose = ts.setupHooks(session);
  onTestFinished(() => dispose().then(close));
  return { session, model, receipts, notices, catalogue: session.resourceLoader.getSkills().skills };
}

test("a subagent gets the named skills whole, and its receipts are those of its parent", async () => {
  const marks = { name: "sage_mark_guided_use", args: { skills: ["long", "saved"] } };
  const { session, model, receipts, notices, catalogue } = await start([marks, marks]);
  const resolved = resolveSubagentSkills(["long", "absent", "saved", "long", "../long"], catalogue);
  expect([resolved.unknown, resolved.receipts.length]).toEqual([["absent", "../long"], 2]);
  await session.prompt(`${resolved.prompt}\n\nReview it.`);
  expect(receipts.slice(0, 2)).toMatchObject(resolved.receipts);
  expect(model.calls()[0].text).toContain("Recorded");
  expect(notices.filter((notice) => notice.includes("not written to Sage"))).toHaveLength(1);

  rmSync(resolved.receipts[0].source);
  expect(resolveSubagentSkills(["long"], catalogue)).toMatchObject({ prompt: "", unreadable: [{ skill: "long" }] });
});

test("the model can resolve skills, but not one that only the user may invoke", async () => {
  const resolve = (...skills) => ({ name: "sage_subagent_skills", args: { skills } });
  const { session, model } = await start([resolve("long", "absent"), resolve("manual")]);
  await session.prompt("Go.");
  expect(model.calls().map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Unknown skill: "absent".*The last rule\.\n<\/skill>$/s),
    'Unknown skill: "manual".',
  ]);
});
