// The entry that answers a hook's event.
export { commandHook } from "@toolsense/harnesses/command-hook";
