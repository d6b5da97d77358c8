import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const LARGE_INPUT_BYTES = 100e6;
const MAX_YOUNG_BYTES = 16 * 2 ** 20;

/**
 * Under a stream of short-lived text, V8 lets its heap grow to five times what is in use. For a large input, this
 * gives a function that holds it back if called now and then. The size flags themselves count only at start-up.
 */
export function heapKeeper(inputBytes: number): () => void {
  let growing = inputBytes >= LARGE_INPUT_BYTES;
  if (growing) setFlagsFromString("--heap-growing-percent=25");
  return () => {
    if (!growing) return;
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    growing = (young?.space_size ?? 0) < MAX_YOUNG_BYTES;
    if (!growing) setFlagsFromString("--semi-space-growth-factor=1");
  };
}
