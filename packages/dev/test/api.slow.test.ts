// What users can write against. An addition updates the snapshot; a removal or a change of meaning is not allowed.
import path from "node:path";
import { expect, test } from "vitest";
import { apiSurface } from "../src/api-surface.ts";
import { run } from "../src/run.ts";
import { REPOSITORY, scratch } from "../src/scratch.ts";
import { publishedPackages } from "../src/workspace.ts";

const NOT_PUBLIC = /^@toolsense\/(?:pi-host|harnesses|pi-extension|support)|\.json$/;

async function libraries() {
  const sections = [];
  for (const { folder, manifest } of publishedPackages()) {
    const entries = Object.entries(manifest.exports ?? {})
      .map(([subpath, file]) => [manifest.name + subpath.slice(1), file])
      .filter(([name]) => !NOT_PUBLIC.test(name));
    if (entries.length === 0) continue;
    const out = scratch();
    await run(path.join(REPOSITORY, "node_modules/.bin/tsc"), ["--emitDeclarationOnly", "--outDir", out], {
      cwd: folder,
    });
    for (const [name, file] of entries) {
      const declarations = path.join(out, path.relative("src", file).replace(/\.ts$/, ".d.ts"));
      sections.push(`## ${name}\n\n${apiSurface(declarations)}`);
    }
  }
  return sections;
}

async function commandLine() {
  const help = (...args) =>
    run(process.execPath, [path.join(REPOSITORY, "packages/cli/src/main.ts"), ...args, "--help"]);
  const lines = [];
  for (const [, command] of (await help())
    .split("Commands:")[1]
    .split("Examples:")[0]
    .matchAll(/^ {2}(?!help)(\w+)/gm)) {
    const text = await help(command);
    lines.push([/^Usage: (.*)/.exec(text)[1], ...(text.match(/(?<=^ {2})--\S+(?: <\S+>)?/gm) ?? [])].join("\n  "));
  }
  return `## toolsense\n\n${lines.join("\n")}`;
}

test("the public API is as recorded, and has no `any`", async () => {
  const surface = `# The public API\n\n${[...(await libraries()), await commandLine()].join("\n\n")}\n`;
  expect(surface.match(/.*\bany\b.*/g)).toBeNull();
  await expect(surface).toMatchFileSnapshot("api.snapshot.txt");
});
