import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { withPreset } from "@toolsense/pi-extension";
import { isOff } from "./options.ts";
import { sagePreset } from "./preset.ts";

const sage: ExtensionFactory = (pi) =>
  withPreset(
    sagePreset({
      enableRlmFeedback: !isOff(process.env.TOOLSENSE_SAGE_CAPTURE),
      enableSecurityHooks: !isOff(process.env.TOOLSENSE_SAGE_SCAN),
      enableInbox: !isOff(process.env.TOOLSENSE_SAGE_INBOX),
    }),
  )(pi);

export default sage;
