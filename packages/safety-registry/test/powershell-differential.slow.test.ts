// Compares with real PowerShell, and is skipped without it. Examples are only parsed; the lines that run are generated
// from words that touch nothing outside a scratch folder. TOOLSENSE_FUZZ_RUNS asks for more lines, with a new seed.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "@toolsense/dev/scratch";
import { parseShell } from "@toolsense/shell-parse";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classify } from "../src/index.ts";
import { examples } from "./examples.ts";

const dialect = "powershell";
const RUNS = Number(process.env.TOOLSENSE_FUZZ_RUNS ?? 1500);
const home = scratch();
const env = { ...process.env, HOME: home, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };

/** Runs `body` for each `$line` in one PowerShell, and gives what it puts out for each. */
function forEachLine(lines, body) {
  const folder = scratch({
    "lines.json": JSON.stringify(lines),
    "run.ps1": `$answers = foreach ($line in Get-Content -Raw lines.json | ConvertFrom-Json) { ${body} }
      ConvertTo-Json @($answers) -Depth 4 | Set-Content "$PSScriptRoot/answers.json"`,
  });
  execFileSync("pwsh", ["-NoProfile", "-NonInteractive", "-File", "run.ps1"], {
    cwd: folder,
    env,
    stdio: "ignore",
    timeout: 300_000,
  });
  return JSON.parse(readFileSync(path.join(folder, "answers.json"), "utf8"));
}

const PARSE = `$errors = $null
  $tree = [Management.Automation.Language.Parser]::ParseInput($line, [ref]$null, [ref]$errors)
  $nodes = $tree.FindAll({ $true }, $true)
  @{
    valid = $errors.Count -eq 0
    commands = @($nodes.Where{ $_.GetType().Name -eq 'CommandAst' }.ForEach{ $_.GetCommandName() }.Where{ $_ })
    methods = $nodes.Where{ $_.GetType().Name -eq 'InvokeMemberExpressionAst' }.Count
    redirects = $nodes.Where{ $_.GetType().Name -eq 'FileRedirectionAst' }.Count
  }`;

const RUN = `$folder = (New-Item -ItemType Directory (Join-Path $PSScriptRoot (New-Guid))).FullName
  Set-Location $folder; [Environment]::CurrentDirectory = $folder
  'one' > a; 'two' > b
  $state = { (Get-ChildItem $folder -Force -Recurse | ForEach-Object { $_.Name, $_.Length, $_.Attributes, $_.LastWriteTime.Ticks }) -join ' ' }
  $before = & $state
  try { & ([scriptblock]::Create($line)) *> $null } catch { }
  $before -ne (& $state)`;

const WRITERS = [
  "ni new",
  "'x' > new",
  "gc a >> b",
  "(gi a).Delete()",
  "(gi a).IsReadOnly = $true",
  "gi a | % Delete",
  "[IO.File]::WriteAllText('new', 'x')",
  "[IO.StreamWriter]'new'",
  "gc a | sort -o new",
  "gc a | tee new",
];
const READERS = ["gc a", "gci", "echo a", "'a'", "$x", "1", "(gi a).Name", "$x = 'a'", "gc a | sort", "'a'.Trim()"];
const PLACES = [
  ..."X; Y|X\nY|X && Y|(X)|$(X)|@(X; Y)|echo (X)|echo a$(X)b|echo -a:(X)|echo a,(X)|$y = X|@{ k = X }|-not (X)".split(
    "|",
  ),
  ...`"$(X)"|'X'|"X"|@"\n$(X)\n"@|@'\nX\n'@|Y # X|<# X #> Y|echo X|echo \`\nX|\u201c$(X)\u201d|\u2018X\u2019`.split(
    "|",
  ),
  ..."if (X) { Y } else { X }|foreach ($i in X) { Y }|switch (1) { (X) { Y } }|try { X } catch { Y }|. { X }".split(
    "|",
  ),
  ..."function f($p = (X)) { Y }; f|$x[(X)]|(Y) ? (X) : 1|'a'.Trim((X))|(1).ForEach{ X }|[string](X)|1 + (X)".split(
    "|",
  ),
  "Y | % { X }",
  "Y | select @{ e = { X } }",
  "Y || X",
];
const NOISE = [
  ..."'\"`$(){}[]@#,;:=>|+-! \n\r\t\u00a0\u2013\u2019\u201d",
  "<#",
  "#>",
  "2>",
  "*>",
  "$x",
  "a",
  "1",
  ".a",
  "::",
  "''",
  '""',
];

const line = fc
  .tuple(
    fc.constantFrom(...WRITERS, ...READERS),
    fc.array(fc.tuple(fc.constantFrom(...PLACES), fc.constantFrom(...READERS)), { maxLength: 3 }),
    fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ...NOISE)), { maxLength: 3 }),
  )
  .map(([start, places, edits]) => {
    const built = places.reduce(
      (inner, [place, reader]) => place.replace(/[XY]/g, (slot) => (slot === "X" ? inner : reader)),
      start,
    );
    const letters = [...built];
    for (const [at, cut, noise] of edits) letters.splice(at % (letters.length + 1), cut, noise);
    return letters.join("");
  });
const generated = [
  ...new Set(await fc.sample(line, { numRuns: RUNS, ...(!process.env.TOOLSENSE_FUZZ_RUNS && { seed: 1 }) })),
];

/** What PowerShell's parser finds and ours does not. */
function missed(source, { commands, methods, redirects }) {
  const ours = parseShell(source, { dialect }).commands;
  const programs = ours.flatMap(({ program, wrappers }) => [program, ...wrappers.map((wrapper) => wrapper.program)]);
  const names = programs.map((program) => program?.value);
  const files = new Set(ours.flatMap((command) => command.redirects.filter(({ operator }) => operator !== ">&")));
  return [
    // A name that is only known at run time is listed without one. Windows PowerShell has no `e.
    ...commands.filter(
      (name) => !names.includes(name.replaceAll("\x1b", "e")) && !programs.some((word) => word?.literal === false),
    ),
    ...(ours.filter(({ name }) => /^\.|\]::/.test(name)).length < methods ? ["a method call"] : []),
    ...(files.size < redirects ? ["a redirect"] : []),
  ];
}

describe.runIf(spawnSync("pwsh", ["-Version"], { env }).status === 0)("real PowerShell", () => {
  it("finds no command, method call or redirect that we miss without saying so", () => {
    const written = examples().filter((example) => example.dialect === dialect);
    const lines = [...written.map(({ command }) => command), ...generated];
    const parsed = forEachLine(lines, PARSE);
    const valid = lines.map((source, index) => ({ source, ...parsed[index] })).filter((each) => each.valid);
    const followed = valid.filter(({ source }) => parseShell(source, { dialect }).problems.length === 0);
    console.info(`${lines.length} lines, ${valid.length} valid, ${followed.length} followed`);
    expect(
      followed.map((each) => [each.source, ...missed(each.source, each)]).filter((each) => each.length > 1),
    ).toEqual([]);
    expect(followed.length / valid.length).toBeGreaterThan(0.8);
  }, 600_000);

  it("changes no file with a line that we call READ", () => {
    // PowerShell 7.6 never returns from a `switch` that tests against a calculated property.
    const ends = (source) => !/switch.*select/s.test(source);
    const reads = generated.filter((source) => ends(source) && classify(source, { dialect }).level === "READ");
    const lines = [...WRITERS.filter((writer) => !writer.includes("sort")), ...reads];
    const changed = forEachLine(lines, RUN);
    console.info(`${reads.length} READ lines run`);
    expect(lines.filter((_, index) => changed[index])).toEqual(lines.slice(0, -reads.length));
    expect(reads.length).toBeGreaterThan(RUNS / 20);
  }, 600_000);
});
