import { isUtf8 } from "node:buffer";

/** How much of a file's start is looked at to tell its encoding. */
const SAMPLE_BYTES = 4096;

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

const MARKS: [Encoding, number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-32le", [0xff, 0xfe, 0, 0]],
  ["utf-32be", [0, 0, 0xfe, 0xff]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** The encoding of a file that starts with `bytes`, and the length of its byte order mark. */
export function detectEncoding(bytes: Buffer): { encoding: Encoding; skip: number } {
  const mark = MARKS.find(([, start]) => start.every((byte, index) => bytes[index] === byte));
  if (mark) return { encoding: mark[0], skip: mark[1].length };

  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // The high byte of Latin, Greek, Cyrillic, Hebrew and Arabic is below 9: a control that other text lacks.
  const alphabetic = byteOrder(sample, 9, sample.length / 4);
  // Other scripts have only the zero bytes of their spaces and newlines, but then do not pass for UTF-8.
  const passesForUtf8 = [0, 1, 2, 3].some((torn) => isUtf8(sample.subarray(0, Math.max(1, sample.length - torn))));
  return { encoding: alphabetic ?? (passesForUtf8 ? undefined : byteOrder(sample, 1, 1)) ?? "utf-8", skip: 0 };
}

/** The UTF-16 whose high bytes would be those `below` a value, if there are `enough` and most are on one side. */
function byteOrder(sample: Buffer, below: number, enough: number): Encoding | undefined {
  let [even, odd] = [0, 0];
  for (let index = 0; index + 1 < sample.length; index += 2) {
    if ((sample[index] as number) < below) even++;
    if ((sample[index + 1] as number) < below) odd++;
  }
  if (odd >= enough && odd > 2 * even) return "utf-16le";
  return even >= enough && even > 2 * odd ? "utf-16be" : undefined;
}

/** A byte that is no part of a character becomes a lone surrogate of its own, so that unequal bytes stay unequal. */
const strayByte = (byte: number): string => String.fromCharCode(0xdc00 + byte);

function decodeDamagedUtf8(bytes: Buffer): string {
  const units = Buffer.allocUnsafe(bytes.length * 2);
  let length = 0;
  for (let at = 0; at < bytes.length; ) {
    const byte = bytes[at] as number;
    const size = byte < 0xc2 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
    const continues = size > 1 && ((bytes[at + 1] ?? 0) & 0xc0) === 0x80;
    if (continues && isUtf8(bytes.subarray(at, at + size))) {
      length += units.write(bytes.toString("utf8", at, at + size), length, "utf16le");
      at += size;
    } else {
      length = units.writeUInt16LE(byte < 0x80 ? byte : 0xdc00 + byte, length);
      at++;
    }
  }
  return units.toString("utf16le", 0, length);
}

function decodeUtf32(bytes: Buffer, littleEndian: boolean): string {
  let text = "";
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const point = littleEndian ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
    text += point > 0x10ffff ? "\ufffd" : String.fromCodePoint(point);
  }
  return text;
}

/** The text that a whole file holds. `damaged`: some bytes are not valid in its encoding. */
export function decode(file: Buffer): { text: string; encoding: Encoding; damaged: boolean } {
  const { encoding, skip } = detectEncoding(file);
  const bytes = file.subarray(skip);
  if (encoding === "utf-8") {
    const damaged = !isUtf8(bytes);
    return { text: damaged ? decodeDamagedUtf8(bytes) : bytes.toString("utf8"), encoding, damaged };
  }
  const wide = encoding === "utf-32le" || encoding === "utf-32be";
  const whole = bytes.subarray(0, bytes.length - (bytes.length % (wide ? 4 : 2)));
  const text = wide
    ? decodeUtf32(whole, encoding === "utf-32le")
    : (encoding === "utf-16be" ? Buffer.from(whole).swap16() : whole).toString("utf16le");
  const rest = Array.from(bytes.subarray(whole.length), strayByte).join("");
  return { text: text + rest, encoding, damaged: rest !== "" };
}
