import { EXIT } from "../exit.ts";
import { type ChangeOptions, changeSettings, listHosts, setupOf } from "../hosts/change.ts";
import { hostStates } from "../hosts/states.ts";
import { print } from "../io/print.ts";
import { safeLine } from "../io/safe-text.ts";

export function run(host: string | undefined, options: ChangeOptions): number {
  if (host === undefined) return listHosts("uninstall");
  const setup = setupOf(host);
  const { file, before, after } = changeSettings(setup, options, (text) => setup.remove(text));
  const name = safeLine(file);
  if (after !== before) print(`${options.dryRun ? "Would remove" : "Removed"} toolsense from ${name}.`);
  else if (setup.needs(after, file)) print(`toolsense got into ${name} by ${host} install; use ${host} remove.`);
  else print(`toolsense is not in ${name}.`);
  const others = hostStates().flatMap((state) => (state.host === host ? state.installedIn : []));
  for (const other of others.filter((each) => each !== file))
    print(`It is still in ${safeLine(other)}; run this ${options.project ? "without" : "with"} --project.`);
  return EXIT.ok;
}
