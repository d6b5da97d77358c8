// The build bundles both libraries into this file, without their tables for other encodings than Unicode's.
import Encoding from "encoding-japanese";
import iconv from "iconv-lite";

/** A zero byte further on is one in UTF-8 text, as `find -print0` prints them. */
const SAMPLE_BYTES = 256;

/** "UTF8", or "UTF16" or "UTF32" in either byte order, for a file that starts with `bytes`. */
export const encodingOf = (bytes: Uint8Array): string =>
  Encoding.detect(bytes.subarray(0, SAMPLE_BYTES), ["UTF32", "UTF16"]) || "UTF8";

/** A file's text, without its byte order mark. Bytes that are not valid become U+FFFD. */
export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, encodingOf(bytes));

/** Decodes the chunks of a file in turn. */
export const decoderFor = (encoding: string): ((chunk: Buffer) => string) => {
  const decoder = iconv.getDecoder(encoding);
  return (chunk) => (chunk.length > 0 ? decoder.write(chunk) : (decoder.end() ?? ""));
};
