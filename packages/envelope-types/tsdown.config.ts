import { bundle } from "@toolsense/dev/bundle";

// Every user of the types would install the 6 MB of TypeBox, so the little that the schemas need comes bundled.
export default bundle({ entry: "src/schema.ts", clean: false, dts: true });
