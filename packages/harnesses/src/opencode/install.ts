import { HOST_FOLDERS } from "../folders.ts";
import type { Setup } from "../install/setup.ts";

const MARK = "// Written by `toolsense install opencode`, and removed by `toolsense uninstall opencode`.";

export const OPENCODE_SETUP: Setup = {
  id: "opencode",
  name: "OpenCode",
  folder: HOST_FOLDERS.opencode,
  projectFolder: ".opencode",
  file: "plugins/toolsense.js",
  add(text, { plugin, scope }) {
    if (text !== "" && !text.includes(MARK)) throw new Error("toolsense did not write it");
    return `${MARK}
const MODULE = ${JSON.stringify(plugin)};

export const Toolsense = async (input) => {
  try {
    return (await import(MODULE)).openCodeHooks(input, "${scope}");
  } catch (error) {
    const message = \`toolsense is off. Run "toolsense install opencode" again. \${error?.message}\`;
    input.client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
    return {};
  }
};
`;
  },
  remove: (text) => (text.includes(MARK) ? "" : text),
  needs(text) {
    const module = text.includes(MARK) && /^const MODULE = (".*");/m.exec(text)?.[1];
    return module ? [JSON.parse(module)] : undefined;
  },
  next: () => "Start OpenCode again.",
};
