export interface Declaration {
  /** The name and arguments, in commander's notation. */
  usage: string;
  summary: string;
  options?: [flags: string, description: string, parse?: (value: string) => unknown][];
  /** Arguments to `toolsense`. The first is also shown in the main help. */
  examples: [string, ...string[]];
  /** The end of the command's help. */
  notes?: string;
  /** `run` is given the arguments, then the options, and returns the exit code. */
  load: () => Promise<{ run: (...args: never[]) => number | Promise<number> }>;
}

export const JSON_OPTION: [string, string] = ["--json", "print JSON"];
