import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { drivePi } from "@toolsense/dev/pi/drive";
import { scratch } from "@toolsense/dev/scratch";
import { type Browser, chromium, type Page } from "playwright-core";
import { build } from "tsdown";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { folder } from "./toolsense.ts";
import { CUT, FAILED, jsonLines, MASKED, MISSING, piEntries, piSession, SOUND, START } from "./transcripts.ts";

const onPath = (name: string): string[] => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name));
const executablePath = process.env.CHROMIUM ?? ["chromium", "chromium-browser"].flatMap(onPath).find(existsSync);

describe.skipIf(!executablePath)("the page, from the bundled executable", () => {
  let browser: Browser;
  let main: string;
  beforeAll(async () => {
    const outDir = join(scratch({ "package.json": '{"type":"module"}' }), "dist");
    await build({ cwd: join(import.meta.dirname, ".."), outDir, logLevel: "silent" });
    main = join(outDir, "main.js");
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  /** Fails the test if the page logs an error or asks for anything but itself. */
  async function open(command: string, files: Record<string, string> | string, width = 1200): Promise<Page> {
    const cwd = typeof files === "string" ? files : folder(files);
    execFileSync(process.execPath, [main, ...command.split(" "), ".", "--html", "r.html"], { cwd, stdio: "pipe" });
    const url = pathToFileURL(join(cwd, "r.html")).href;
    const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true, timezoneId: "Asia/Tokyo" });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(url);
    return page;
  }

  const commands = (page: Page): Promise<string[]> => page.locator(".call code").allTextContents();

  test("works by keyboard, from a count to the part of a cut output that the model got", async () => {
    const page = await open("audit", { "s.jsonl": piSession([SOUND, MASKED, CUT]) });
    const press = async (...keys: string[]): Promise<void> => {
      for (const key of keys) await page.keyboard.press(key);
    };
    expect(await page.textContent("h1")).toBe("2 of 3 tool calls need a second look");
    const tabTo = async (selector: string): Promise<void> => {
      for (let presses = 0; presses < 60 && (await page.locator(`${selector}:focus`).count()) === 0; presses++)
        await press("Tab");
    };
    await tabTo(".incomplete li a");
    await press("Enter");
    expect(await commands(page)).toEqual([CUT.input]);
    await tabTo(".call button");
    await press("Enter");
    expect(await page.textContent(".detail")).toMatch(/Lines 6,001–8,000 of 8,000 \(25%\).*⚠️ \[bash\].*s\.jsonl:7/s);
    expect(await page.getAttribute(".cut i", "style")).toBe("left:75%;width:25%");

    await tabTo(".plot");
    await press("End");
    await expect.poll(() => page.textContent(".legend")).toMatch(/Hidden failures 1Incomplete 1.*3 calls/);
    await press("Enter");
    expect(await commands(page)).toEqual([CUT.input, MASKED.input]);
    await tabTo(".timeline a");
    await press("ArrowRight", "Enter");
    expect(await commands(page)).toEqual([MASKED.input]);

    await press("/");
    await page.keyboard.type("git STATUS");
    expect(await commands(page)).toEqual([]);
    await tabTo(".empty a");
    await press("Enter");
    expect(await commands(page)).toEqual([SOUND.input]);
  });

  const message = (role: string, text: string) => ({
    type: "message",
    message: { role, content: [{ type: "text", text }] },
  });
  const BOTH = {
    ...MASKED,
    text: `${MASKED.text}\n\n[Showing lines 1-2 of 9. Full output: /tmp/pi-bash-1.log]`,
    extra: CUT.extra,
  };
  const LONG = { input: `# Look around\n# twice\necho ${"word ".repeat(200)}needle` };

  function week(): Record<string, string> {
    const [header, ...calls] = piEntries([SOUND, MASKED, LONG, FAILED]);
    const first = [header, message("user", "Fix the cart"), ...calls, message("assistant", "It is done.")];
    const second = piSession([MISSING, BOTH, ...Array(300).fill(SOUND)], { id: "two", start: START + 4 * 86_400_000 });
    return { "first-file.jsonl": jsonLines(first), "second.jsonl": second };
  }

  test("every count leads to exactly that many calls", async () => {
    const page = await open("audit", week());
    const links = page.locator("h1 a, .card a, .count a, #tools a");
    expect(await links.count()).toBeGreaterThan(12);
    for (const link of await links.all()) {
      const count = /[\d,]+/.exec(await link.textContent())[0];
      await link.click();
      expect(await page.textContent("#calls [role=status]")).toMatch(new RegExp(` of ${count}$`));
    }
    expect(await page.textContent("main")).toContain("1 call with several kinds of finding counts under each");
  });

  test("a bar leads to its day, and the view outlasts a reload and follows Back", async () => {
    const page = await open("audit", week());
    await page.locator(".u-over").click({ position: { x: 80, y: 100 } });
    expect([await page.getByLabel("Day").inputValue(), await commands(page)]).toEqual(["2026-03-02", [MASKED.input]]);
    await page.click(".call");
    await page.reload();
    expect(await page.textContent(".around")).toMatch(/git status.*pytest.*echo word.*make lint.*It is done\./s);
    await page.locator(".around a").last().click();
    expect(await page.textContent(".detail pre")).toBe(FAILED.input);
    await page.goBack();
    expect([await commands(page), await page.textContent(".detail pre")]).toEqual([[MASKED.input], MASKED.input]);
  });

  test("sessions, times and rows can be told apart, and the search reads what is on screen", async () => {
    const page = await open("audit", week());
    expect(await page.textContent("#sessions")).toContain("Fix the cartshop · Pi · 2026-03-02 19:00");
    expect(await page.textContent(".masthead")).toContain("Asia/Tokyo");
    await page.getByLabel("Which calls").selectOption("all");
    const found = async (words: string) =>
      page
        .getByLabel("Search calls")
        .fill(words)
        .then(() => commands(page));
    expect(await found("needle")).toEqual([expect.stringMatching(/^echo word/)]);
    expect(await found("behind exit 0")).toEqual([MASKED.input, MASKED.input]);
    expect(await found("first-file")).toEqual([]);
  });

  test("at 390 px, a long timeline and each menu's value are whole", async () => {
    const page = await open("audit", week(), 390);
    await page.getByLabel("Which calls").selectOption("masked");
    const cut =
      await page.evaluate(`[...document.querySelectorAll(".timeline a, select:not([hidden])")].filter((each) => {
      const { left, right, width } = each.getBoundingClientRect();
      const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: getComputedStyle(each).font });
      return left < 0 || right > 390 || width < (each.value === undefined ? 8 : pen.measureText(each.selectedOptions[0].text).width + 30);
    }).map((each) => each.outerHTML)`);
    expect(cut).toEqual([]);
  });

  test.each([
    ["exit-code", "2 matching calls", "2 calls with exit-code"],
    ["masked-failure", "2 matching calls", "2 failures hidden behind exit 0"],
  ])("with --finding %s, it names its filter and claims nothing of the rest", async (code, headline, line) => {
    const page = await open(`audit --finding ${code}`, week());
    expect([await page.textContent("h1"), await page.locator(".card li").allTextContents()]).toEqual([
      headline,
      [line],
    ]);
    expect(await page.locator(".card").count()).toBe(1);
    expect(await page.textContent(".masthead")).toContain(`Made with --finding ${code}`);
  });

  test("shows the log of a live session", async () => {
    const cwd = folder({ "a.test.mjs": 'import test from "node:test";\ntest("a", () => { throw 1; });\n' });
    const script = ["ls", "node --test | tail -30", "git push --force nowhere"];
    await drivePi({ cwd, script: script.map((command) => ({ name: "bash", args: { command } })) });
    const page = await open("stats", cwd);
    expect([await page.textContent("h1"), await commands(page)]).toEqual([
      "1 of 3 tool calls needs a second look",
      [script[1]],
    ]);
    await page.getByRole("link", { name: "1 blocked" }).click();
    expect(await commands(page)).toEqual([script[2]]);
  });

  test("keeps hostile text as text, and fits a narrow screen in the dark", async () => {
    const markup = `</script><!--<img src=x onerror=alert(1)>$&${"w".repeat(200)}`;
    const steps = [
      { tool: markup, input: {} },
      { ...MASKED, input: `${MASKED.input} # ${markup}\u202e` },
    ];
    const page = await open("audit", { "s.jsonl": piSession(steps, { id: markup }) }, 340);
    await page.click("#sessions .count a");
    await page.click(".call");
    expect(await page.textContent(".detail pre")).toBe(`${MASKED.input} # ${markup}\\u202e`);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(340);
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
  });

  test("draws only a page of a log of 100,000 calls, and shows a loss on the way to the model", async () => {
    const common = (at: number) => ({
      v: 1,
      session: "s",
      tool: "read",
      invocation_id: `read-${at}`,
      timestamp: new Date(START + at * 9000),
    });
    const calls = Array.from({ length: 100_000 }, (_, at) => ({
      ...common(at),
      type: "call",
      status: "success",
      latency_ms: 3,
      codes: [],
    }));
    const loss = {
      ...common(9),
      type: "seen",
      kind: "TRUNCATED",
      original_chars: 1000,
      seen_chars: 300,
      lost: [[100, 800]],
    };
    const page = await open("stats", { ".awareness/envelopes.log": jsonLines([...calls, loss]) });
    await page.click(".call");
    expect(await page.textContent(".detail")).toContain("Characters 1–100 and 801–1,000 of 1,000 (30%)");
    await page.getByLabel("Which calls").selectOption("all");
    await page.getByLabel("Next calls").click();
    expect(await page.textContent("#calls [role=status]")).toBe("26–50 of 100,000");
    expect(await page.locator("*").count()).toBeLessThan(1000);
  });

  test("says so when there is no call", async () => {
    expect(await (await open("audit", { "s.jsonl": piSession([]) })).textContent("h1")).toMatch(/^Nothing to report/);
  });
});
