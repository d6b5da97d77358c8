import { type Arg, exactArg, inside, withSlashes } from "../line/arguments.ts";
import { ANY, type Call, type Outcome, type Rule, type Rules } from "../rule.ts";
import { respelled } from "../scripts.ts";
import type { Script } from "../types.ts";
import { runsSql } from "./databases.ts";
import { checkGenerated, opensShell } from "./interpreters.ts";
import { isSwitch } from "./windows.ts";

const COMMON = `-ErrorAction= -ea= -WarningAction= -wa= -InformationAction= -ProgressAction= -Verbose -Debug -ErrorVariable= -ev=
  -OutVariable= -ov= -Confirm -Force -PassThru`;
const PATHS = "-Path -LiteralPath -lp -PSPath -FilePath";
const NAMES_FILES = `${PATHS.replace(/\S+/g, "$&=")} -Filter= -Include= -Exclude= -Recurse`;

/** Parameters match in any case and by any start that is theirs alone. */
const cmdlet = (flags: string, more: Rule = {}): Rule => ({
  syntax: "cmdlet",
  info: false,
  flags: `${COMMON} ${flags}`,
  ...more,
});
const writer = (flags: string, check: NonNullable<Rule["check"]>): Rule =>
  cmdlet(`${NAMES_FILES} ${flags}`, { is: "write", spares: "-WhatIf -wi", check });

/** `Env:NAME` and the like, which last only as long as the shell. */
const isInSession = ({ prefix }: Arg): boolean => /^(?:env|variable|alias|function):/i.test(prefix);

const namedFiles = ({ values, operands }: Call): Arg[] => [
  ...values(PATHS),
  ...operands.filter((arg) => !isSwitch(arg)),
];

function checkLoss(call: Call, does: string): Outcome {
  const named = namedFiles(call);
  if (named.length > 0 && named.every(isInSession)) return { is: "write", does: "changes the shell's state" };
  const files = named.length > 0 ? named : pipedFiles(call);
  return { is: "destroy", ...(files && { does, writes: files, loses: files }) };
}

/** The `Get-ChildItem` whose files reach this cmdlet: where it looks, and with `-Recurse`, for which names. */
function listingBefore({ feeders }: Call): { paths: Arg[]; names: Arg[] } | undefined {
  const [source, ...filters] = feeders();
  if (!source || !/^(?:Get-(?:Child)?Item|Write-Output)$/.test(source.name)) return undefined;
  if (!filters.every(({ name }) => /^(?:Where|Sort)-Object$/.test(name))) return undefined;
  const [paths, names]: [Arg[], Arg[]] = [[], []];
  let list: Arg[] | undefined = paths;
  for (const arg of source.args) {
    if (!arg.value.startsWith("-")) list?.push(arg);
    else if (/^-(?:literal)?path$/i.test(arg.value)) list = paths;
    else if (/^-(?:filter|include)$/i.test(arg.value)) list = names;
    else if (/^-(?:r(?:ec\w*)?|force|file|directory)$/i.test(arg.value)) list = paths;
    else if (/^-(?:exclude|erroraction|ea)$/i.test(arg.value)) list = undefined;
    else return undefined;
  }
  if (!source.args.some(({ value }) => /^-r/i.test(value))) return { paths, names: [] };
  // The last step of a path is then a name to look for in every folder below.
  return paths.some(({ value }) => /[*?]|[^./\\]\.\w+$/.test(value)) ? undefined : { paths, names };
}

function pipedFiles(call: Call): Arg[] | undefined {
  const paths = listingBefore(call)?.paths;
  return paths?.length ? paths : undefined;
}

/** `gci -Recurse -Filter NAME | Remove-Item` is judged as the `find` that does the same. */
function asFind(call: Call): Script[] {
  const { paths = [], names = [] } =
    (namedFiles(call).length === 0 && !call.has("-WhatIf -wi") && listingBefore(call)) || {};
  const folders = paths.length > 0 ? paths.map(withSlashes) : [exactArg(".")];
  const finds = names.map(({ value }) =>
    respelled("find", [...folders, ...["-name", value, "-delete"].map(exactArg)], undefined),
  );
  return finds.length > 0 ? [{ name: "`Remove-Item`", text: finds.join("\n"), language: "commands for code" }] : [];
}

function pathOf({ values, operands }: Call): Arg[] {
  const named = values(PATHS);
  return named.length > 0 ? named : operands.slice(0, 1);
}

const writesPath = (call: Call): Outcome => ({ is: "write", writes: pathOf(call) });

function checkSetContent(call: Call): Outcome {
  const writes = pathOf(call);
  const [value, another] = [
    ...call.values("-Value -InputObject"),
    ...call.operands.filter((arg) => !writes.includes(arg)),
  ];
  const empties = value && !another && /^(?:\$null)?$/i.test(value.value) && !call.has("-Append");
  return empties ? { is: "destroy", does: "empties", writes, loses: writes } : { is: "write", writes };
}

function checkNewItem(call: Call): Outcome {
  const [name] = call.values("-Name");
  const paths = [...call.values(PATHS), ...call.operands];
  const writes = name ? [inside(paths[0], name)] : paths;
  const isFile = call.values("-ItemType -Type").every(({ value }) => /^f/i.test(value));
  const empties = isFile && call.has("-Force") && !call.has("-Value -Target") && !call.input();
  return empties && writes.length > 0
    ? { is: "destroy", does: "empties", writes, loses: writes }
    : { is: "write", does: "creates", writes };
}

function sourcesAndTarget(call: Call): [Arg[], Arg[]] {
  const { values, operands } = call;
  const given = values("-Destination -NewName");
  const sources = [...values(PATHS), ...(given.length > 0 ? operands : operands.slice(0, -1))];
  return [sources.length > 0 ? sources : (pipedFiles(call) ?? []), given.length > 0 ? given : operands.slice(-1)];
}

function checkMove(call: Call): Outcome {
  const [sources, target] = sourcesAndTarget(call);
  return { is: "write", does: "changes", writes: sources.length > 0 ? [...sources, ...target] : [] };
}

function checkRename(call: Call): Outcome {
  const [[source], [name]] = sourcesAndTarget(call);
  const writes = source && name ? [source, inside(inside(source, exactArg("..")), name)] : [];
  return { is: "write", does: "changes", writes };
}

/** The parser lists the commands of a script block. */
const isBlock = ({ exact, value }: Arg): boolean => !exact && value.startsWith("{");
const PLAIN_MEMBER =
  /^(?:(?:Full|Base|Directory|Process|File)?Name|Length|Count|Line(?:Number)?|Path|Id|Value|Extension|Matches|Groups|Trim|To(?:String|Lower|Upper))$/i;

/** Given a name in place of a script block, `ForEach-Object Delete` calls that method. */
function checkForEach(given: Arg[]): Outcome {
  const member = given.find((arg) => !isBlock(arg) && !(arg.exact && PLAIN_MEMBER.test(arg.value)));
  if (!member) return { is: "read" };
  return /^delete$/i.test(member.value) ? { is: "destroy" } : { is: "run", does: "may call any method" };
}

/** With any other parameter the block may run on another machine, where this one's files excuse nothing. */
function checkInvoke({ args, lossIn }: Call): Outcome | undefined {
  if (args.every((arg) => isBlock(arg) || /^-(?:Expression|ScriptBlock)$/i.test(arg.value))) return undefined;
  const found = args.some((arg) => isBlock(arg) && lossIn(arg.value, "powershell"));
  return found ? { is: "destroy", does: "may run a destructive command on another machine" } : { is: "run" };
}

function checkStart({ args, lossIn }: Call): Outcome | undefined {
  const ownParameter = /^-(?:FilePath|Arg\w*|Wait|NoNewWindow|PassThru)$/i;
  const found = lossIn(args.flatMap(({ value }) => (ownParameter.test(value) ? [] : value)).join(" "), "powershell");
  return found ? { is: "destroy", does: `starts a program, and ${found}` } : undefined;
}

const method = (check: (args: Arg[]) => Outcome): Rule => ({
  syntax: "own",
  info: false,
  is: "run",
  form: "exact",
  check: ({ args }) => check(args),
});
const members = (owner: string, names: string): string =>
  names.trim().replace(/\s+/g, " ").replace(/\S+/g, `${owner}$&`);
const statics = (types: Record<string, string>): string =>
  Object.entries(types)
    .map(([type, names]) => members(`[${type}]::`, names))
    .join(" ");

/** A file has a `Replace` too, which overwrites another. */
const IS_STRING =
  /(?:\.(?:\w*Name|Path|Line|Extension|(?:Trim\w*|To(?:String|Lower|Upper)|Substring)\([^()]*\))|^\((?:Get-Content|gc) [^|;()]*\))$/i;

/** Cmdlets, and the calls to .NET that the parser lists as commands. */
export const powershell: Rules = {
  [members(
    "Get-",
    `Acl Alias AuthenticodeSignature ChildItem CimInstance Clipboard Command ComputerInfo Content Culture Date Disk Error
    EventLog ExecutionPolicy FileHash History Host HotFix Item ItemProperty ItemPropertyValue Job Location Member Module
    NetAdapter NetIPAddress NetTCPConnection Process PSDrive PSProvider Random ScheduledTask Service TimeZone Unique Uptime
    Variable Verb Volume WinEvent WmiObject`,
  )]: ANY,
  [`${members("Format-", "Custom Hex List Table Wide")} ${members("Out-", "Host Null String")}`]: ANY,
  [members("Write-", "Debug Error Host Information Output Progress Verbose Warning")]: ANY,
  [`${members("ConvertFrom-", "Csv Json StringData")} ${members("ConvertTo-", "Csv Html Json Xml")}`]: ANY,
  "Select-Object Select-String Select-Xml Where-Object Group-Object Measure-Object Compare-Object Join-String Import-Csv":
    ANY,
  "Test-Path Test-Json Resolve-Path Split-Path Join-Path Convert-Path Set-Location Push-Location Pop-Location": ANY,
  "Start-Sleep Set-StrictMode Clear-Host New-TimeSpan New-Guid throw": ANY,
  "Get-Help": cmdlet("-Name= -Full -Detailed -Examples -Parameter="),
  // Its alias is also the name of a program, to which `-bottom` means `-b -o ttom`.
  "Sort-Object": {
    syntax: "cmdlet",
    flags: "-Property= -Descending -Unique -Stable -CaseSensitive -Top= -Culture= -InputObject= -ErrorAction=",
  },
  "ForEach-Object": cmdlet("-Process -Begin -End -Parallel -MemberName -ThrottleLimit= -InputObject=", {
    check: ({ operands }) => checkForEach(operands),
  }),
  "Measure-Command Invoke-Command": cmdlet("-Expression -ScriptBlock", { check: checkInvoke }),
  "Invoke-Sqlcmd": runsSql,
  "Remove-Item": {
    ...writer("", (call) => (asFind(call).length > 0 ? { is: "write" } : checkLoss(call, "deletes"))),
    opens: asFind,
  },
  "Clear-Content Clear-Item": writer("", (call) => checkLoss(call, "empties")),
  "Set-Content Out-File": writer("-Value= -InputObject= -Encoding= -Width= -NoNewline -Append", checkSetContent),
  "Add-Content Export-Csv Export-Clixml Tee-Object Set-ItemProperty Set-Acl Unblock-File Start-Transcript": writer(
    "-Value= -InputObject= -Encoding= -Delimiter= -Name= -Variable= -Append",
    writesPath,
  ),
  "New-Item": writer("-ItemType= -Type= -Name= -Value= -Target=", checkNewItem),
  "Copy-Item": writer("-Destination=", (call) => ({ is: "write", writes: sourcesAndTarget(call)[1] })),
  "Move-Item": writer("-Destination=", checkMove),
  "Rename-Item": writer("-NewName=", checkRename),
  "Compress-Archive Expand-Archive": writer("-DestinationPath=", ({ values, operands }) => ({
    is: "write",
    writes: [...values("-DestinationPath"), ...operands.slice(1)],
  })),
  "Invoke-WebRequest Invoke-RestMethod": cmdlet("-Uri= -Method=", {
    is: "run",
    form: "exact",
    writes: "-OutFile=",
    check: ({ values }) =>
      values("-Method").some(({ value }) => /^delete$/i.test(value)) ? { is: "destroy" } : undefined,
  }),
  "pwsh powershell Invoke-Expression": {
    is: "run",
    form: "exact",
    info: "-v",
    opens: opensShell("powershell"),
    check: (call) => checkGenerated(call, "powershell"),
  },
  "Start-Process": cmdlet("", { is: "run", form: "exact", check: checkStart }),
  "Stop-Process Start-Service Stop-Service Restart-Service Install-Module Set-ExecutionPolicy Set-Clipboard New-TemporaryFile":
    cmdlet("", { is: "write" }),
  [members("Remove-", "Alias Event Job Module PSBreakpoint PSDrive PSSession Variable")]: cmdlet("", { is: "run" }),
  "Clear-Disk Clear-RecycleBin Clear-EventLog Clear-ItemProperty Format-Volume Initialize-Disk": cmdlet("", {
    is: "destroy",
    spares: "-WhatIf",
  }),

  [statics({
    "IO.File": "Exists ReadAllText ReadAllLines ReadAllBytes ReadLines GetLastWriteTime GetAttributes",
    "IO.Directory": "Exists GetFiles GetDirectories EnumerateFiles EnumerateDirectories GetCurrentDirectory",
    "IO.Path":
      "Combine GetFullPath GetFileName GetFileNameWithoutExtension GetDirectoryName GetExtension GetRelativePath GetTempPath",
    Math: "Abs Ceiling Floor Max Min Pow Round Sqrt Truncate",
    String: "Concat Format IsNullOrEmpty IsNullOrWhiteSpace Join",
    Regex: "Escape IsMatch Match Matches Replace Split",
    Convert: "FromBase64String ToBase64String ToInt32 ToString",
    Environment: "GetEnvironmentVariable GetEnvironmentVariables GetFolderPath ExpandEnvironmentVariables",
    Console: "Write WriteLine set_OutputEncoding set_InputEncoding",
    DateTime: "Parse ParseExact",
    Guid: "NewGuid",
    "Text.UTF8Encoding": "new",
  })]: ANY,
  [members(
    ".",
    `AddDays AddHours AddMinutes AddSeconds Contains ContainsKey EndsWith Equals GetBytes GetEnumerator GetString GetType IndexOf
    LastIndexOf PadLeft PadRight SelectNodes SelectSingleNode Split StartsWith Substring ToCharArray ToLower ToLowerInvariant
    ToString ToUniversalTime ToUpper ToUpperInvariant Trim TrimEnd TrimStart Where`,
  )]: ANY,
  ".Replace": method(([object]) => ({ is: object?.exact || IS_STRING.test(object?.value ?? "") ? "read" : "run" })),
  ".ForEach": method((args) => checkForEach(args.slice(1))),
  ".Delete": method(() => ({ is: "destroy" })),
  [statics({
    "IO.File": "Delete",
    "IO.Directory": "Delete",
    "Microsoft.VisualBasic.FileIO.FileSystem": "DeleteFile DeleteDirectory",
  })]: method((args) => ({ is: "destroy", writes: args.slice(0, 1), loses: args.slice(0, 1) })),
  "[IO.File]::WriteAllText": method(([path, text]) => {
    const writes = path ? [path] : [];
    return text?.value === "" ? { is: "destroy", does: "empties", writes, loses: writes } : { is: "write", writes };
  }),
  [statics({
    "IO.File": "WriteAllLines WriteAllBytes AppendAllText AppendAllLines Create CreateText OpenWrite",
    "IO.Directory": "CreateDirectory",
    "IO.StreamWriter": "new",
  })]: method((args) => ({ is: "write", writes: args.slice(0, 1) })),
  "[IO.File]::Copy": method((args) => ({ is: "write", writes: args.slice(1, 2) })),
  "[IO.File]::Move [IO.Directory]::Move": method((args) => ({
    is: "write",
    does: "changes",
    writes: args.slice(0, 2),
  })),
};
