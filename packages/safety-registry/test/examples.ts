import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export interface Example {
  family: string;
  expected: "read" | "not read" | "destructive";
  dialect: "posix" | "powershell";
  /** It is data: never run it. */
  command: string;
}

/** The model-labelled commands of `examples/`, one a line under a heading. `⏎` stands for a line break. */
export function examples(): Example[] {
  const folder = path.join(import.meta.dirname, "examples");
  return readdirSync(folder).flatMap((file) => {
    let expected: Example["expected"] = "read";
    return readFileSync(path.join(folder, file), "utf8")
      .split("\n")
      .flatMap((line) => {
        const heading = /^\[(read|not read|destructive)\]$/.exec(line)?.[1];
        if (heading) expected = heading as Example["expected"];
        if (heading || !line) return [];
        const family = path.parse(file).name;
        return {
          family,
          expected,
          dialect: family === "powershell" ? family : "posix",
          command: line.replaceAll("⏎", "\n"),
        };
      });
  });
}
