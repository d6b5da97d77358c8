import { advise, installHint, lookupTool, PACKAGE_MANAGERS, type PackageManager } from "@toolsense/tool-db";
import { localMachine } from "@toolsense/tool-db/node";
import { EXIT, UserError } from "../exit.ts";
import { paint } from "../io/colour.ts";
import { print, printJson } from "../io/print.ts";
import { safeLine } from "../io/safe-text.ts";
import { readSettings } from "./settings.ts";

function managerNamed(name: string): PackageManager {
  const manager = PACKAGE_MANAGERS.find(
    (known) =>
      known ===
      name
        .toLowerCase()
        .replace(/^apt-get$/, "apt")
        .replace(/^home/, ""),
  );
  if (!manager)
    throw new UserError(
      `${name} is not a package manager that toolsense knows. Choose from ${PACKAGE_MANAGERS.join(", ")}.`,
    );
  return manager;
}

export async function run(command: string, options: { manager?: string; json?: true }): Promise<number> {
  const { cwd, config } = await readSettings();
  const entries = config.missing.tools;
  const here = localMachine({ cwd });
  const chosen = options.manager ?? config.missing.manager;
  const manager = chosen === "auto" ? here.manager : managerNamed(chosen);
  const onPath = here.onPath?.(command) ?? false;
  const entry = lookupTool(command, entries);
  const missing = { name: command, evidence: "", optional: false, where: "local" } as const;
  // A machine on which nothing is found is always told how to install, or what was probably meant.
  const general = advise(missing, { manager, root: here.root }, { entries });
  const local = onPath ? undefined : advise(missing, { ...here, manager }, { entries });
  const hint = manager && installHint(command, manager, { root: here.root, entries });
  const {
    install = undefined,
    search = undefined,
    note = undefined,
    alternatives = [],
  } = general.kind === "install" ? general : {};
  const answer = {
    command,
    onPath,
    description: entry?.description,
    manager,
    install: options.manager && hint ? hint.command : install,
    packages: hint?.packages,
    checked: hint?.checked,
    search,
    note,
    alternatives,
    advice: local && local.kind !== "install" ? `${local.message} ${local.suggestion}` : undefined,
  };

  if (options.json) printJson(answer);
  else {
    const row = (name: string, text: string | undefined): string[] =>
      text ? [`${paint("dim", `${name}:`.padEnd(9))} ${safeLine(text)}`] : [];
    print([
      `${paint("bold", safeLine(command))}: ${safeLine(entry?.description ?? "not in the database")}`,
      ...row("here", answer.advice ?? (onPath ? "on PATH" : "not on PATH")),
      ...row("install", answer.install),
      ...row("search", onPath ? undefined : search),
      ...row("note", note),
      ...alternatives.flatMap((other) => row("or use", `${other.command} (${other.limits})`)),
    ]);
  }
  return onPath || entry ? EXIT.ok : EXIT.found;
}
