/** The parts of an output that the model got, each as [start, end). */
export interface Cut {
  unit: "lines" | "chars";
  total: number;
  kept: [number, number][];
}
