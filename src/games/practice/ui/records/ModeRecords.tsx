import { type ReactNode, useState } from "react";
import { Panel } from "#client/design/Panel.tsx";
import { Segments } from "#client/design/Segments.tsx";
import { totalOf } from "#kernel/tally.ts";
import { countOf } from "#kernel/words.ts";
import { describeSpec, spellSpec } from "#minefield/boardSpec.ts";
import { modeKey, type PastGame } from "#minefield/history/pastGame.ts";
import { customSizes, gameOnBoard, type PracticeStores, recordsOf } from "../../data/stores.ts";
import { type Mode, STYLE_IDS } from "../../rules/modes.ts";
import { liveStreak } from "../../rules/records.ts";
import { isUnderWay } from "../../rules/savedGame.ts";
import { LevelSegments, StyleSegments } from "../ModeSegments.tsx";
import { Bests, Tallies } from "./Bests.tsx";
import { Empty } from "./Empty.tsx";
import { HistoryChart } from "./HistoryChart.tsx";
import { MEASURES, TIME } from "./measures.ts";
import styles from "./RecordsScreen.module.css";
import { Trends } from "./Trends.tsx";

interface ModeRecordsProps {
  stores: PracticeStores;
  mode: Mode;
  games: readonly PastGame[];
  show(change: Partial<Mode>): void;
}

/** The bests, trend and chart of one of Practice's modes. */
export function ModeRecords({ stores, mode, games, show }: ModeRecordsProps): ReactNode {
  const [measure, setMeasure] = useState(TIME);
  const records = recordsOf(stores, mode);
  const begun = totalOf(records.begun);
  const { bests, history } = records;
  const current = gameOnBoard(stores);
  const underWay = isUnderWay(current) && !current.unranked && modeKey(current) === modeKey(mode);
  const sizes = customSizes(stores).filter(
    (spec, recency) => recency === 0 || STYLE_IDS.some((style) => recordsOf(stores, { spec, style }).bests),
  );

  return (
    <>
      <div className={styles.modes}>
        <LevelSegments spec={mode.spec} onChoose={(spec) => show({ spec })} />
        {sizes.length > 0 && (
          <Segments
            label="Custom size"
            segments={sizes.map((spec) => ({
              name: describeSpec(spec),
              chosen: spellSpec(spec) === spellSpec(mode.spec),
              choose: () => show({ spec }),
            }))}
          />
        )}
        <StyleSegments style={mode.style} onChoose={(style) => show({ style })} />
      </div>
      {bests ? (
        <>
          <Bests records={records} bests={bests} />
          <Tallies records={records} streak={liveStreak(records, underWay)} />
        </>
      ) : (
        <Empty title="No win yet">
          {begun > 0 && `${countOf(begun, "game")} so far. `}
          Your bests begin with your first win without help.
        </Empty>
      )}
      <Trends games={games} />
      {bests && history.length > 0 && (
        <Panel
          title="Wins"
          aside={
            <Segments
              label="Measure"
              segments={MEASURES.map((each) => ({
                ...each,
                chosen: each === measure,
                choose: () => setMeasure(each),
              }))}
            />
          }
        >
          <HistoryChart key={modeKey(mode)} wins={history} measure={measure} best={bests[measure.best]} />
        </Panel>
      )}
    </>
  );
}
