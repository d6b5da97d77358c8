import { createBashTool } from "@earendil-works/pi-coding-agent";
import { wrapTools } from "@toolsense/sdk";
import { scratch } from "../scratch.ts";
import { type Figure, race } from "./measure.ts";

async function figure(command: string, target: number): Promise<Figure> {
  const cwd = scratch({ "README.md": "" });
  const job = (observe: boolean) => {
    const options = { cwd, agentDir: scratch(), config: { shell: { observe } }, onNotice: () => {} };
    const [tool] = wrapTools([createBashTool(cwd)], options);
    return () => tool.execute("id", { command }, undefined, () => {});
  };
  const { on, off } = await race({ on: job(true), off: job(false) }, { rounds: 301, warmUp: 30 });
  const name = `\`${command}\` through Pi's bash tool, observed`;
  return { name, value: on, baselineName: "with shell.observe: false", baseline: off, unit: "ms", target };
}

/** The second line hides nothing, so its target only allows for noise. */
export default async function bench(): Promise<Figure[]> {
  return [await figure("ls | tail -1", 1.15), await figure("ls", 1.05)];
}
