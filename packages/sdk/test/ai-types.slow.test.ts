import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { REPOSITORY, scratch } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";

/** The faults that tsc finds in a file of this package, and the files that it reads for it. */
function check(file: string): { status: number | null; stdout: string } {
  const config = {
    extends: join(REPOSITORY, "tsconfig.base.json"),
    compilerOptions: { noEmit: true, rootDir: REPOSITORY, typeRoots: [join(REPOSITORY, "node_modules/@types")] },
    include: [join(import.meta.dirname, file)],
  };
  const tsc = join(REPOSITORY, "node_modules/typescript/bin/tsc");
  const cwd = scratch({ "tsconfig.json": JSON.stringify(config) });
  return spawnSync(process.execPath, [tsc, "--listFiles"], { cwd, encoding: "utf8" });
}

test("types are kept without casts, and need no Pi", () => {
  const { status, stdout } = check("ai-usage.ts");
  expect(stdout.split("\n").filter((line) => /error TS|@earendil-works|pi-host/.test(line))).toEqual([]);
  expect(status).toBe(0);
});

test("the main entry needs no AI SDK", () => {
  const { stdout } = check("../src/index.ts");
  expect(stdout).toContain("sdk/src/wrap-tools.ts");
  expect(stdout).not.toMatch(/node_modules\/ai\//);
});
