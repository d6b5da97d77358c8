import { bundle } from "@toolsense/dev/bundle";

// Every library depends on this package, so the decoders come bundled and trimmed, and not as dependencies.
export default bundle({ entry: "src/decode.ts", clean: false, dts: false });
