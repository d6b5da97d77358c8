import { baseName, wordList } from "../../programs/names.ts";

/** Cmdlets as they are usually spelled, each with its built-in aliases. */
const CMDLETS = `Add-Content:ac Clear-Content:clc Clear-Host:cls:clear Clear-Item:cli Clear-ItemProperty:clp Clear-Variable:clv
  Compare-Object:compare:diff Convert-Path:cvpa ConvertFrom-Csv ConvertFrom-Json ConvertTo-Csv ConvertTo-Json
  Copy-Item:copy:cp:cpi Export-Csv:epcsv ForEach-Object:%:foreach Format-Custom:fc Format-Hex:fhx Format-List:fl
  Format-Table:ft Format-Wide:fw Get-Alias:gal Get-ChildItem:dir:gci:ls Get-CimInstance:gcim Get-Command:gcm
  Get-Content:cat:gc:type Get-Date Get-Error:gerr Get-FileHash Get-History:ghy:h:history Get-Item:gi Get-ItemProperty:gp
  Get-ItemPropertyValue:gpv Get-Job:gjb Get-Location:gl:pwd Get-Member:gm Get-Module:gmo Get-Process:gps:ps Get-PSDrive:gdr
  Get-Service:gsv Get-Unique:gu Get-Variable:gv Get-WmiObject:gwmi Group-Object:group Import-Csv:ipcsv Import-Module:ipmo
  Invoke-Command:icm Invoke-Expression:iex Invoke-History:ihy:r Invoke-Item:ii Invoke-RestMethod:irm Invoke-WebRequest:iwr
  Join-Path Measure-Object:measure mkdir:md Move-Item:mi:move:mv New-Alias:nal New-Item:ni New-Object New-Variable:nv
  Out-File Out-Host:oh Out-Null Out-String Pop-Location:popd Push-Location:pushd Remove-Item:del:erase:rd:ri:rm:rmdir
  Remove-ItemProperty:rp Remove-Variable:rv Rename-Item:ren:rni Resolve-Path:rvpa Select-Object:select Select-String:sls
  Set-Alias:sal Set-Content:sc Set-Item:si Set-ItemProperty:sp Set-Location:cd:chdir:sl Set-Variable:set:sv Sort-Object:sort
  Split-Path Start-Job:sajb Start-Process:saps:start Start-Sleep:sleep Stop-Process:kill:spps Tee-Object:tee Test-Path
  Where-Object:?:where Write-Error Write-Host Write-Output:echo:write Write-Warning`;

/** Aliases on Windows, and programs elsewhere. With a short flag, as in `rm -rf`, the program is meant. */
const isUnixProgram = wordList("cat cp diff kill ls mv ps rm sort tee");

let byLowerCase: Map<string, string> | undefined;

/** The cmdlet that a name or an alias stands for, in any case. */
export function cmdletNamed(written: string): string | undefined {
  byLowerCase ??= new Map(
    CMDLETS.split(/\s+/).flatMap((entry) => {
      const names = entry.split(":");
      return names.map((name): [string, string] => [name.toLowerCase(), names[0] as string]);
    }),
  );
  return byLowerCase.get(written.toLowerCase());
}

/** A Windows program without its folder and its ending. Scripts keep theirs, but for the `.cmd` that npm installs. */
export const windowsProgram = (written: string): string =>
  baseName(written).replace(/[\\/]/.test(written) ? /(?<=.)\.exe$/i : /(?<=.)\.(?:exe|com|cmd)$/i, "");

/** `Get-ChildItem` for `gci`, and `git` for `git.exe`. */
export function commandName(written: string, args: readonly { text: string }[]): string {
  const isProgram = isUnixProgram(written) && args.some(({ text }) => /^-(?:[a-z]{1,3}$|-)/.test(text));
  const cmdlet = isProgram ? undefined : cmdletNamed(written.replace(/^Microsoft\.PowerShell\.\w+\\/i, ""));
  return cmdlet ?? windowsProgram(written);
}

/** A .NET type as rules name it: `IO.File` for `System.IO.File`. */
export const typeName = (written: string): string => written.replace(/^system\./i, "");

const isValueType =
  wordList(`string char int int16 int32 int64 uint32 uint64 long byte bool boolean double float decimal array
  hashtable ordered object psobject pscustomobject void switch ref regex datetime datetimeoffset timespan version guid uri xml
  io.fileinfo io.directoryinfo parameter cmdletbinding validateset validatenotnullorempty`);

/** Converting to any other type runs a constructor: `[IO.StreamWriter]"a"` creates a file. */
export const isPlainType = (written: string): boolean =>
  isValueType(
    typeName(written)
      .toLowerCase()
      .replace(/(?:\[\])+$/, ""),
  );
