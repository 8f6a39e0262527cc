import film from "icon:lucide/clapperboard";
import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { FigureList } from "#client/design/FigureList.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatCount, formatMoment } from "#client/format.ts";
import { percentDone } from "#kernel/numbers.ts";
import { totalOf } from "#kernel/tally.ts";
import type { Bests as BestWins, Records } from "../../rules/records.ts";
import { bestGamePath } from "../paths.ts";
import styles from "./Bests.module.css";
import { MEASURES, TIME } from "./measures.ts";

export function Bests({ records, bests }: { records: Records; bests: BestWins }): ReactNode {
  return (
    <div className={styles.bests}>
      {MEASURES.map((measure) => (
        <Panel key={measure.name} title={`Best ${measure.name}`}>
          <div className={styles.best}>
            <p>
              <Explained tip={measure.tip}>
                <b>{measure.format(measure.of(bests[measure.best]))}</b>
              </Explained>{" "}
              <small>{formatMoment(bests[measure.best].wonAt)}</small>
            </p>
            {measure === TIME && (
              <Button icon={film} to={bestGamePath(records)}>
                Watch
              </Button>
            )}
          </div>
        </Panel>
      ))}
      {records.noFlagBest && (
        <Panel title="Best with no flags">
          <div className={styles.best}>
            <p>
              <b>{TIME.format(records.noFlagBest.elapsedMs)}</b>{" "}
              <small>{formatMoment(records.noFlagBest.wonAt)}</small>
            </p>
          </div>
        </Panel>
      )}
    </div>
  );
}

export function Tallies({ records, streak }: { records: Records; streak: number }): ReactNode {
  const [begun, won] = [totalOf(records.begun), totalOf(records.won)];
  const figures = {
    Played: formatCount(begun),
    [`Won (${percentDone(won, begun)}%)`]: formatCount(won),
    Streak: formatCount(streak),
    Longest: formatCount(records.longestStreak),
  };
  return <FigureList figures={figures} columns={4} />;
}
