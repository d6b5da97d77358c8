import { PACKAGE_MANAGERS, type PackageManager } from "../entry.ts";

const FAMILIES: [RegExp, PackageManager][] = [
  [/^(?:debian|ubuntu|raspbian|linuxmint)$/, "apt"],
  [/^(?:fedora|rhel|centos|amzn|rocky|almalinux|ol)$/, "dnf"],
  [/^(?:arch|archarm|manjaro)$/, "pacman"],
  [/^alpine$/, "apk"],
  [/^nixos$/, "nix"],
];

const PROGRAMS: Partial<Record<PackageManager, string>> = { apt: "apt-get", nix: "nix-env" };

/** The distribution's own manager, else the first one on PATH. */
export function packageManager(system: {
  platform: string;
  osRelease: string;
  onPath(name: string): boolean;
}): PackageManager | undefined {
  const { platform, osRelease, onPath } = system;
  if (platform === "win32") return "winget";
  if (platform === "darwin") return !onPath("brew") && onPath("nix-env") ? "nix" : "brew";

  const field = (key: string) => new RegExp(`^${key}=["']?([\\w .-]*)`, "m").exec(osRelease)?.[1] ?? "";
  for (const id of `${field("ID")} ${field("ID_LIKE")}`.split(" ")) {
    const manager = FAMILIES.find(([ids]) => ids.test(id))?.[1];
    if (manager) return manager === "dnf" && !onPath("dnf") && onPath("yum") ? "yum" : manager;
  }
  return PACKAGE_MANAGERS.find((manager) => manager !== "winget" && onPath(PROGRAMS[manager] ?? manager));
}
