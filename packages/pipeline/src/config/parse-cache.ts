// Loading the decoders, YAML and the schema takes longer than all else that a hook does, so a hook keeps their result.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { digest } from "@toolsense/support/text";
import { stateDirectory } from "./folders.ts";
import type { Layer } from "./types.ts";
import type { ConfigProblem } from "./validate.ts";

export interface ParsedFile {
  text: string;
  layer: Layer;
  problems: ConfigProblem[];
}

/** What `parse` gives for a file's bytes. An entry counts only for the same bytes and the same `build` of toolsense. */
export async function parseOnce(
  { file, bytes, agentDir, build }: { file: string; bytes: Buffer; agentDir: string; build: string },
  parse: (bytes: Buffer) => Promise<ParsedFile>,
): Promise<ParsedFile> {
  // By this name the gate protects it, like the file itself.
  const entry = path.join(stateDirectory(agentDir), "cache", `${digest(file)}.awarenessrc.yml.json`);
  const source = `${build}\n${bytes.toString("latin1")}`;
  try {
    const { source: known, settings, text, problems } = JSON.parse(readFileSync(entry, "utf8"));
    if (known === source) return { text, problems, layer: new Map(settings) };
  } catch {
    // There is none yet, or it is damaged.
  }
  const parsed = await parse(bytes);
  // A server's settings often hold credentials, of which no copy is made.
  if (parsed.layer.has("mcpServers")) return parsed;
  try {
    const settings = [...parsed.layer].map(([key, value]) => (value === undefined ? [key] : [key, value]));
    const draft = `${entry}.${process.pid}`;
    mkdirSync(path.dirname(entry), { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify({ source, settings, text: parsed.text, problems: parsed.problems }), {
      mode: 0o600,
    });
    renameSync(draft, entry);
  } catch {
    // The next hook parses the file again.
  }
  return parsed;
}
