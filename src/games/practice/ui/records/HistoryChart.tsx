import { type PointerEvent, type ReactNode, useState } from "react";
import { formatMoment } from "#client/format.ts";
import { FORM_WINS, formOf, type Win } from "../../rules/records.ts";
import styles from "./HistoryChart.module.css";
import type { Measure } from "./measures.ts";
import { ticksAround } from "./ticks.ts";

/** A dot for each win, oldest first, under a line of the player's form. A pointer or the arrow keys pick one out. */
export function HistoryChart({
  wins,
  measure,
  best,
}: {
  wins: readonly Win[];
  measure: Measure;
  best: Win;
}): ReactNode {
  const [pointed, setPointed] = useState(Number.POSITIVE_INFINITY);
  const last = wins.length - 1;
  const picked = Math.min(pointed, last);
  const values = wins.map(measure.of);
  const form = formOf(values);
  const ticks = ticksAround([...values, measure.of(best)], measure.steps);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const xOf = (index: number): number => (100 * (index + 0.5)) / wins.length;
  const yOf = (value: number): number => (100 * (high - value)) / (high - low);
  const across = (value: number): object => ({ x2: "100%", y1: `${yOf(value)}%`, y2: `${yOf(value)}%` });

  function follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.max(0, Math.floor(((clientX - left) / width) * wins.length)));
  }

  const win = wins[picked] as Win;
  const value = measure.format(measure.of(win));
  const facts = `game ${win.number} · 3BV ${win.threeBV} · ${formatMoment(win.wonAt)}`;
  return (
    <figure className={styles.chart}>
      <p aria-hidden>
        <b>{value}</b> {facts}
      </p>
      <div className={styles.plot} onPointerMove={follow} onPointerDown={follow}>
        <svg aria-hidden data-crowded={wins.length > 60}>
          {ticks.map((tick) => (
            <g key={tick} className={styles.tick}>
              <line {...across(tick)} />
              <text x="-8" y={`${yOf(tick)}%`}>
                {measure.formatTick(tick)}
              </text>
            </g>
          ))}
          <line className={styles.best} {...across(measure.of(best))} />
          {wins.map(({ number }, index) => (
            <circle key={number} cx={`${xOf(index)}%`} cy={`${yOf(values[index] as number)}%`} />
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
            <polyline points={form.map((mean, index) => `${xOf(index)},${yOf(mean)}`).join(" ")} />
          </svg>
          <circle className={styles.picked} cx={`${xOf(picked)}%`} cy={`${yOf(measure.of(win))}%`} />
        </svg>
        <input
          type="range"
          max={last}
          value={picked}
          aria-label={`${measure.name} of each win`}
          aria-valuetext={`${value}, ${facts}`}
          onChange={({ target }) => setPointed(target.valueAsNumber)}
        />
      </div>
      <figcaption>
        <span className={styles.dotKey}>A win</span>
        <span className={styles.formKey}>
          Mean of {Math.min(FORM_WINS, picked + 1)}: {measure.format(form[picked] as number)}
        </span>
        <span className={styles.bestKey}>Best</span>
        <span>{measure.lowerIsBetter ? "Lower" : "Higher"} is better</span>
      </figcaption>
    </figure>
  );
}
