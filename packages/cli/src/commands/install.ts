import { EXIT } from "../exit.ts";
import { type ChangeOptions, changeSettings, listHosts, scopeOf, setupOf } from "../hosts/change.ts";
import { obstaclesTo } from "../hosts/states.ts";
import { paint } from "../io/colour.ts";
import { print } from "../io/print.ts";
import { safeLine, safeText } from "../io/safe-text.ts";
import { launchOf } from "../launch.ts";

export function run(host: string | undefined, options: ChangeOptions): number {
  if (host === undefined) return listHosts("install");
  const setup = setupOf(host);
  const launch = launchOf(scopeOf(options));
  const { file, before, after } = changeSettings(setup, options, (text, file) => setup.add(text, launch, file));
  const name = safeLine(file);
  const obstacles = obstaclesTo(setup, file, after);
  if (after === before) print(`toolsense is already in ${name}.`);
  // The rest of the file is not shown, as it may hold keys.
  else if (options.dryRun) print([`This would be added to ${name}:`, safeText(setup.add("", launch, file).trimEnd())]);
  else {
    const paths = setup.needs(after, file) ?? [];
    print([
      `Added toolsense to ${name}.`,
      ...(options.project && paths.length > 0
        ? ["The file now names paths of this machine, so do not commit that."]
        : []),
      ...(paths.some((path) => /[\\/]_npx[\\/]/.test(path))
        ? ["It runs from npx's cache, which npm may clear. Install toolsense for good, and run this again."]
        : []),
    ]);
  }
  for (const obstacle of obstacles) print(paint("red", `Nothing is checked yet. ${safeLine(obstacle)}.`));
  if (after !== before && !options.dryRun)
    print(
      `${obstacles.length > 0 ? "Put that right first. " : ""}${setup.next(launch.scope)} Then toolsense doctor shows whether it is at work.`,
    );
  return EXIT.ok;
}
