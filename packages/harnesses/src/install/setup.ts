/** Where this copy of toolsense is. */
export interface Launch {
  /** The words that start the executable. */
  command: string[];
  /** The module with OpenCode's hooks. */
  plugin: string;
  /** Pi's extension. */
  extension: string;
  scope: "user" | "project";
}

/** What people write in a settings file, although strict JSON has no place for it. */
export type Liberty = "comment" | "trailing comma" | "byte order mark" | "repeated key";

/** How toolsense gets into one host. A file's text is empty if there is none, and a text that is unfit throws. */
export interface Setup {
  /** Also the name of its executable. */
  id: string;
  name: string;
  /** The folder of the user's settings. */
  folder(): string;
  /** The folder of a project's settings, within the project. */
  projectFolder: string;
  /** Within either folder. */
  file: string;
  /** For a JSON file: the liberties that the host accepts, and its keys if it rejects any other. */
  reads?: { liberties: Liberty[]; keys?: string[] };
  /** The setting that stops all hooks. `localFile` stands beside the project's settings, and overrides them. */
  offSwitch?: { key: string; value: boolean; localFile?: string };
  add(text: string, launch: Launch, file: string): string;
  remove(text: string): string;
  /** Undefined without toolsense; else the files that must exist for it to start. */
  needs(text: string, file: string): string[] | undefined;
  /** What the user must still do. */
  next(scope: Launch["scope"]): string;
}
