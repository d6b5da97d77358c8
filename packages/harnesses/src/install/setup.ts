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
  add(text: string, launch: Launch, file: string): string;
  remove(text: string): string;
  /** Undefined without toolsense; else the files that must exist for it to start. */
  needs(text: string, file: string): string[] | undefined;
  /** What the user must still do. */
  next(scope: Launch["scope"]): string;
}
