import uPlot from "uplot";
import { clock, day, number } from "../../history/format.ts";
import { h, moveTo, section } from "./dom.ts";
import { type Call, FAMILIES, isFlagged, plural, type Report } from "./model.ts";
import { go } from "./view.ts";

const HEIGHT = 220;
const HOUR = 3_600_000;

/** A bar's width in time. `step` moves a date to the start of its own bar, or of the one `by` bars on. */
interface Period {
  name: string;
  upTo: number;
  step(date: Date, by: number): void;
}

const PERIODS: Period[] = [
  { name: "5 minutes", upTo: 3 * HOUR, step: (date, by) => date.setTime((Math.floor(+date / 300_000) + by) * 300_000) },
  { name: "hour", upTo: 48 * HOUR, step: (date, by) => date.setTime(date.setMinutes(0, 0, 0) + by * HOUR) },
  { name: "day", upTo: 120 * 24 * HOUR, step: (date, by) => date.setHours(24 * by, 0, 0, 0) },
  {
    name: "week",
    upTo: 800 * 24 * HOUR,
    step: (date, by) => date.setHours(24 * (7 * by - ((date.getDay() + 6) % 7)), 0, 0, 0),
  },
];
const MONTH: Period = {
  name: "month",
  upTo: Number.POSITIVE_INFINITY,
  step: (date, by) => date.setTime(+new Date(date.getFullYear(), date.getMonth() + by)),
};
/** A wrong clock in one transcript must not make millions of bars. The latest are kept. */
const MAX_BARS = 240;

interface Bar {
  start: number;
  end: number;
  calls: number;
  /** Flagged calls, for each family. A call counts once, under its gravest finding. */
  counts: number[];
}

function barsOf(calls: Call[], from: number, to: number, period: Period): Bar[] {
  const bars: Bar[] = [];
  const [date, end] = [new Date(to), new Date(to)];
  period.step(end, 1);
  for (period.step(date, 0); bars.length < MAX_BARS; period.step(date, -1)) {
    bars.unshift({ start: +date, end: bars[0]?.start ?? +end, calls: 0, counts: FAMILIES.map(() => 0) });
    if (+date <= from) break;
  }
  let index = 0;
  for (const call of calls) {
    if (call.time === null) continue;
    while (call.time >= (bars[index + 1]?.start ?? Number.POSITIVE_INFINITY)) index++;
    const bar = bars[index];
    if (!bar || call.time < bar.start) continue;
    bar.calls++;
    if (isFlagged(call))
      bar.counts = FAMILIES.map(([family], at) => (bar.counts[at] ?? 0) + +(call.groups[0]?.family === family));
  }
  return bars;
}

const colour = (name: string) => (): string => getComputedStyle(document.body).getPropertyValue(`--${name}`);

function plot(bars: Bar[], label: (bar: Bar) => string, onBar: (index: number | undefined) => void): uPlot {
  // Each series is the sum of itself and those below, and the tallest is drawn first.
  const stacked = FAMILIES.map(([family], at) => ({
    family,
    tops: bars.map(({ counts }) => counts.slice(0, at + 1).reduce((sum, count) => sum + count, 0)),
  })).reverse();
  const axis = { stroke: colour("muted"), font: "12px system-ui, sans-serif", ticks: { show: false } };
  const wholeSteps = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);
  const options: uPlot.Options = {
    width: 600,
    height: HEIGHT,
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: [-0.6, bars.length - 0.4] },
      y: { range: (_, __, max) => [0, Math.max(4, max * 1.05)] },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        size: 28,
        space: 80,
        incrs: [1, 2, 3, 4, 6, 7, 12, 14, 28, 56, 112, 224],
        values: (_, places) => places.map((place) => (bars[place] ? label(bars[place]) : "")),
      },
      { ...axis, size: 44, space: 36, incrs: wholeSteps, grid: { stroke: colour("line"), width: 1 } },
    ],
    series: [
      {},
      ...stacked.map(({ family }) => ({
        fill: colour(family),
        width: 0,
        points: { show: false },
        paths: uPlot.paths.bars?.({ size: [0.72, 44] }),
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onBar(cursor.idx ?? undefined)] },
  };
  return new uPlot(options, [bars.map((_, index) => index), ...stacked.map(({ tops }) => tops)]);
}

/** Findings over time. Pointing at a bar, or reaching it with the arrow keys, puts its counts in the legend, and choosing it leads to its calls. */
export function chart({ calls, groups }: Report): HTMLElement | undefined {
  const from = calls.find(({ time }) => time !== null)?.time ?? undefined;
  const to = calls.findLast(({ time }) => time !== null)?.time ?? undefined;
  if (from === undefined || to === undefined || !calls.some(isFlagged)) return undefined;
  const period = PERIODS.find(({ upTo }) => to - from <= upTo) ?? MONTH;
  const withinDay = period.upTo <= 48 * HOUR;
  const bars = barsOf(calls, from, to, period);

  const legend = h("p", { class: "legend", role: "status" });
  let current: number | undefined;
  const describe = (index: number | undefined): void => {
    current = index;
    const bar = bars[index ?? -1];
    const when = bar && `${day(bar.start)}${withinDay ? ` ${clock(bar.start)}` : ""} · ${plural(bar.calls, "call")}`;
    const keys = FAMILIES.map(([family, title], at) =>
      h("span", { class: `dot ${family}` }, title, bar && h("b", {}, ` ${number(bar.counts[at] ?? 0)}`)),
    ).filter((_, at) => groups.some(({ family }) => family === FAMILIES[at]?.[0]));
    legend.replaceChildren(
      ...keys,
      h("span", { class: "when" }, when ?? `Each bar: ${period === PERIODS[0] ? "" : "one "}${period.name}`),
    );
  };
  const parts: Intl.DateTimeFormatOptions =
    period === MONTH ? { month: "short", year: "numeric" } : { month: "short", day: "numeric" };
  const label = ({ start }: Bar): string =>
    withinDay ? clock(start) : new Date(start).toLocaleDateString("en-US", parts);
  const drawn = plot(bars, label, describe);
  describe(undefined);

  function choose(bar: Bar | undefined): void {
    if (!bar) return;
    const show = bar.counts.some(Boolean) ? "flagged" : "all";
    const time = [bar.start, bar.end].map((each) => new Date(each).toISOString()).join("/");
    go(period.name === "day" ? { show, day: day(bar.start) } : { show, time }, "link");
  }

  const name = "Bar chart of flagged calls over time. The arrow keys move between bars, and Enter shows a bar's calls.";
  const frame = h("div", { class: "plot", tabindex: 0, role: "application", "aria-label": name }, drawn.root);
  drawn.over.addEventListener("click", ({ offsetX }) => choose(bars[drawn.posToIdx(offsetX)]));
  frame.addEventListener("keydown", (event) => {
    if (event.key === "Enter") choose(bars[current ?? -1]);
    const wanted = moveTo(event, current, bars.length);
    if (wanted !== undefined) drawn.setCursor({ left: drawn.valToPos(wanted, "x"), top: 1 });
  });
  new ResizeObserver(() => drawn.setSize({ width: frame.clientWidth, height: HEIGHT })).observe(frame);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawn.redraw());
  return section("chart", "Flagged calls over time", undefined, h("div", { class: "panel padded" }, frame, legend));
}
