import type { Preset } from "@toolsense/pi-host";
import { lazily } from "@toolsense/support/lazy";
import type { SageOptions } from "./options.ts";

/** Loads nothing until a session starts. */
export function sagePreset(options: SageOptions): Preset {
  return {
    name: "sage",
    commands: options.enableInbox === false ? {} : { inbox: "Message another session: /inbox [ask] [all]" },
    plan: async (pipeline) => (await lazily(() => import("./plan.ts"))).sagePlan(options, pipeline),
  };
}
