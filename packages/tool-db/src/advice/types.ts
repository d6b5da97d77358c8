import type { Alternative, PackageManager } from "../entry.ts";

/** What advice depends on. A look-up that is left out finds nothing. Look-ups must not throw. */
export interface Machine {
  manager: PackageManager | undefined;
  root: boolean;
  /** Whether an executable of this name is on PATH. */
  onPath?(name: string): boolean;
  /** The path of such an executable off PATH: relative if it is the project's own, else absolute. */
  offPath?(name: string): string | undefined;
  /** A script of the project that goes by this name, or the file that defines it as a shell function or alias. */
  ownDefinition?(name: string): { run: string } | { source: string } | undefined;
  /** Whether a Python module is installed for the interpreter on PATH. */
  hasPythonModule?(name: string): boolean;
  /** The project file that declares this command as a dependency, how to install those, and how to run it then. */
  declared?(name: string): { file: string; install: string; run: string } | undefined;
}

/** What to do about a missing command. Only `install` calls for the user. */
export type Advice =
  | {
      /**
       * - `nearby`: the same program is here under another name, or off PATH.
       * - `project-install`: the project declares it and only its install has not been run.
       * - `substitute`: it only views or searches, and an exact substitute is here; or it names another agent's file tool.
       * - `optional`: the command line provides for its failure.
       * - `elsewhere`: it is missing in a container or on a remote host.
       */
      kind: "nearby" | "project-install" | "substitute" | "optional" | "elsewhere";
      message: string;
      suggestion: string;
    }
  | { kind: "typo"; meant: string; message: string; suggestion: string }
  | {
      kind: "install";
      description?: string;
      /** The best install line for this machine. */
      install?: string;
      /** The manager's search command, when there is no install line. */
      search?: string;
      note?: string;
      alternatives: Alternative[];
    };
