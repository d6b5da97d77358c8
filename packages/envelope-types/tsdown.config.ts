import { bundle } from "@toolsense/dev/bundle";

// TypeBox is 6 MB, which every user of the types would install. The few builders and types that the schemas need come bundled.
export default bundle({
  entry: "src/schema.ts",
  clean: false,
  dts: true,
  deps: { onlyBundle: false },
});
