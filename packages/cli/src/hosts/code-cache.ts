// Node's own compile cache needs Node 22, and keeps only the functions that a program's very first run has called.
// A hook runs other code before a call than after it, so each kind of event has a cache of its own here.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Script } from "node:vm";

const MAX_UNUSED_MS = 7 * 24 * 3600 * 1000;

/** The cache is only a help: without it, the code is compiled. */
function quietly<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function save(scripts: Map<string, Script>, folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [file, script] of scripts) {
    writeFileSync(`${file}.${process.pid}`, script.createCachedData(), { mode: 0o600 });
    renameSync(`${file}.${process.pid}`, file);
  }
  for (const name of readdirSync(path.dirname(folder))) {
    const other = path.join(folder, "..", name);
    if (Date.now() - statSync(other).mtimeMs > MAX_UNUSED_MS) rmSync(other, { recursive: true });
  }
}

/** Loads a file of the bundle, and those that it requires, with their compiled code kept in `folder`. */
export function requireCached(entry: string, folder: string): unknown {
  const modules = new Map<string, { exports: unknown }>();
  const unsaved = new Map<string, Script>();
  function load(name: string): unknown {
    if (!name.startsWith("./")) return process.getBuiltinModule(name);
    if (modules.has(name)) return modules.get(name)?.exports;
    const [filename, cache] = [path.join(entry, "..", name), path.join(folder, name)];
    const cachedData = quietly(() => readFileSync(cache));
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData });
    if (script.cachedDataRejected !== false) unsaved.set(cache, script);
    const module = { exports: {} };
    modules.set(name, module);
    script.runInThisContext()(module.exports, load, module, filename, path.dirname(filename));
    return module.exports;
  }
  process.once("exit", () => unsaved.size > 0 && quietly(() => save(unsaved, folder)));
  return load(`./${path.basename(entry)}`);
}
