import { formatClock, formatTime } from "#client/format.ts";
import { type Bests, efficiencyOf, type Figures, speedOf } from "../../rules/records.ts";

/** One way to judge a win. */
export interface Measure {
  /** Which of the bests is judged by it. */
  best: keyof Bests;
  name: string;
  tip: string;
  lowerIsBetter: boolean;
  of(win: Figures): number;
  format(value: number): string;
  /** The round distances between the lines of a chart, rising. */
  steps: readonly number[];
  /** A round value, in few letters. */
  formatTick(value: number): string;
}

export const TIME: Measure = {
  best: "time",
  name: "Time",
  tip: "From the first click to the last, without pauses",
  lowerIsBetter: true,
  of: ({ elapsedMs }) => elapsedMs,
  format: (ms) => formatTime(Math.round(ms)),
  steps: [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000),
  formatTick: formatClock,
};

export const MEASURES: readonly Measure[] = [
  TIME,
  {
    best: "speed",
    name: "3BV/s",
    tip: "Your speed, whatever the board: the fewest clicks that clear it, over your time",
    lowerIsBetter: false,
    of: speedOf,
    format: (speed) => speed.toFixed(2),
    steps: [0.05, 0.1, 0.2, 0.5, 1],
    formatTick: String,
  },
  {
    best: "efficiency",
    name: "Efficiency",
    tip: "The fewest clicks that clear a board without flags, over the clicks that you made",
    lowerIsBetter: false,
    of: (win) => 100 * efficiencyOf(win),
    format: (percent) => `${Math.round(percent)}%`,
    steps: [2, 5, 10, 20, 50],
    formatTick: (percent) => `${percent}%`,
  },
];
