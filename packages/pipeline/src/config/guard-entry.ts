// pi-tool-missing-guard's entries, which `missing.tools` takes beside its own.
import type { Alternative, PackageManager, ToolEntry } from "@toolsense/tool-db";

/** The managers that each kind of package is for. */
export const PACKAGE_KINDS = { deb: ["apt"], rpm: ["dnf", "yum"], arch: ["pacman"] } as const;

type Kind = keyof typeof PACKAGE_KINDS;

export interface GuardEntry extends Omit<ToolEntry, "alternatives"> {
  desc?: string;
  pkgs?: Partial<Record<Kind | PackageManager, string | string[]>>;
  alternatives?: (Alternative | { how: string; desc: string })[];
}

const managersOf = (key: string): readonly string[] => PACKAGE_KINDS[key as Kind] ?? [key];

/** Where an entry says a thing both ways, toolsense's own field counts. */
export function toToolEntry({ desc, pkgs, alternatives, ...own }: GuardEntry): ToolEntry {
  const packages = Object.entries(pkgs ?? {}).flatMap(([key, names]) =>
    managersOf(key).map((manager) => [manager, typeof names === "string" ? names.split(/\s+/) : names]),
  );
  return {
    ...(desc && { description: desc }),
    ...own,
    ...(pkgs && { packages: { ...Object.fromEntries(packages), ...own.packages } }),
    ...(alternatives && {
      alternatives: alternatives.map((other) => ("how" in other ? { command: other.how, limits: other.desc } : other)),
    }),
  };
}
