import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { replaceLocked } from "../../session/file-lock.ts";

const VERSION = 1;

/** Most calls show no secret, and `node:crypto` is slow to load. */
const nodeCrypto = () => process.getBuiltinModule("node:crypto");

const newKey = (): string => nodeCrypto().randomBytes(32).toString("base64url");

const keyIn = (file: string): string | undefined =>
  existsSync(file) ? /"secretKey": *"([\w-]{43})"/.exec(readFileSync(file, "utf8"))?.[1] : undefined;

/** A damaged key is replaced, which costs only a second read of each file. The field's name gets the key redacted. */
function storedKey(file: string): string {
  const stored = keyIn(file);
  if (stored) return stored;
  let key = "";
  replaceLocked(file, () => {
    const other = keyIn(file);
    key = other ?? newKey();
    return other ? undefined : `${JSON.stringify({ v: VERSION, secretKey: key })}\n`;
  });
  return key;
}

/**
 * The hash that names secrets. Its key is kept in `folder`, apart from the sessions, because people share those. Without
 * a folder it lasts as long as this process. It is first read when a secret turns up.
 */
export function keyedHash(folder: string | undefined, onFault: (error: unknown) => void): (text: string) => Buffer {
  let key: string | undefined;
  return (text) => {
    try {
      key ??= folder ? storedKey(path.join(folder, "placeholder-key.json")) : newKey();
    } catch (error) {
      onFault(error);
      key = newKey();
    }
    return nodeCrypto().createHmac("sha256", key).update(text).digest();
  };
}
