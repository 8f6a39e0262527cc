import downloadIcon from "icon:lucide/download";
import trash from "icon:lucide/trash";
import { type ReactNode, useState } from "react";
import { Navigate, useNavigate, useParams } from "react-router";
import { VENUES, type Venue } from "#board/history/history.ts";
import { Button } from "#client/design/Button.tsx";
import { Confirm } from "#client/design/Dialog.tsx";
import { Screen, type WayBack } from "#client/design/Screen.tsx";
import { Segments } from "#client/design/Segments.tsx";
import { download } from "#client/storage/download.ts";
import { useStore } from "#client/store.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { totalOf } from "#kernel/tally.ts";
import { type BoardSpec, describeSpec } from "#minefield/boardSpec.ts";
import { modeKey, type PastGame } from "#minefield/history/pastGame.ts";
import { historyCsv } from "../../data/historyCsv.ts";
import { eraseMode, gameOnBoard, type PracticeStores, pastGames } from "../../data/stores.ts";
import { FIRST_MODE, modeName, parseModeKey, STYLE_IDS } from "../../rules/modes.ts";
import { PRACTICE_PATH, recordsPath, TO_PRACTICE } from "../paths.ts";
import { Empty } from "./Empty.tsx";
import { ModeRecords } from "./ModeRecords.tsx";
import { PastGames } from "./PastGames.tsx";
import styles from "./RecordsScreen.module.css";
import { Trends } from "./Trends.tsx";

const VENUE_WORDS: Record<Venue, { name: string; empty: string; back: WayBack }> = {
  world: {
    name: "World",
    empty: "Each board that you win or lose in the World is listed here.",
    back: { label: "To the map", to: "/world" },
  },
  race: {
    name: "Races",
    empty: "Each board that you clear in a race is listed here.",
    back: { label: "To the races", to: "/race" },
  },
};

type AnyMode = Pick<PastGame, "spec" | "style">;

export function RecordsScreen({ stores }: { stores: PracticeStores }): ReactNode {
  useStore(stores.records.changes);
  useStore(stores.history.changes);
  const { key = "" } = useParams();
  const navigate = useNavigate();
  const [erasing, setErasing] = useState(false);
  useShortcuts({ b: () => void navigate(PRACTICE_PATH) });

  const onBoard = gameOnBoard(stores) ?? FIRST_MODE;
  const [practised, elsewhere] = [parseModeKey(key, STYLE_IDS), parseModeKey(key, VENUES)];
  const mode = practised ?? elsewhere;
  const everyGame = pastGames(stores);
  const lastIn = (style: Venue): AnyMode =>
    everyGame.findLast((game) => game.style === style) ?? { spec: onBoard.spec, style };
  if (!mode) {
    const venue = VENUES.find((style) => style === key);
    return <Navigate to={recordsPath(venue ? lastIn(venue) : onBoard)} replace />;
  }

  const show = (change: Partial<AnyMode>): void =>
    void navigate(recordsPath({ ...mode, ...change }), { replace: true });
  const records = stores.records.get(key);
  const games = everyGame.filter((game) => modeKey(game) === key);
  const venues = VENUES.map((style) => ({
    name: VENUE_WORDS[style].name,
    chosen: style === mode.style,
    choose: () => show(lastIn(style)),
  }));

  return (
    <Screen
      layout="page"
      title="Your records"
      subtitle={modeName(mode)}
      back={elsewhere ? VENUE_WORDS[elsewhere.style].back : { ...TO_PRACTICE, shortcut: "B" }}
    >
      <div className={styles.records}>
        <Segments
          label="Where"
          segments={[
            { name: "Practice", chosen: practised !== null, choose: () => show(onBoard) },
            ...venues,
          ]}
        />
        {practised && <ModeRecords stores={stores} mode={practised} games={games} show={show} />}
        {elsewhere && (
          <>
            <Sizes mode={mode} everyGame={everyGame} onChoose={(spec) => show({ spec })} />
            {games.length === 0 && <Empty title="No game yet">{VENUE_WORDS[elsewhere.style].empty}</Empty>}
            <Trends games={games} onlyWins={elsewhere.style === "race"} />
          </>
        )}
        {games.length > 0 && <PastGames key={key} games={games} bests={records?.bests ?? null} />}
        <div className={styles.actions}>
          {everyGame.length > 0 && (
            <Button
              tone="quiet"
              icon={downloadIcon}
              onClick={() =>
                download("underfoot-games.csv", new Blob([historyCsv(everyGame)], { type: "text/csv" }))
              }
            >
              Save all games as CSV
            </Button>
          )}
          {totalOf(records?.begun ?? {}) + games.length > 0 && (
            <Button tone="quiet" icon={trash} onClick={() => setErasing(true)}>
              Erase these records
            </Button>
          )}
        </div>
      </div>
      {erasing && (
        <Confirm
          title="Erase these records?"
          action="Erase"
          onConfirm={() => {
            setErasing(false);
            eraseMode(stores, mode);
          }}
          onClose={() => setErasing(false)}
        >
          Your bests and history ({modeName(mode)}) go from all your devices, and cannot be brought back.
        </Confirm>
      )}
    </Screen>
  );
}

interface SizesProps {
  mode: AnyMode;
  everyGame: readonly PastGame[];
  onChoose(spec: BoardSpec): void;
}

/** The sizes that have been played in a style, the smallest first. */
function Sizes({ mode, everyGame, onChoose }: SizesProps): ReactNode {
  const played = everyGame.filter(({ style }) => style === mode.style);
  const segments = [...new Map(played.map((game) => [modeKey(game), game.spec]))]
    .sort(([, a], [, b]) => a.mineCount - b.mineCount)
    .map(([key, spec]) => ({
      name: describeSpec(spec),
      chosen: key === modeKey(mode),
      choose: () => onChoose(spec),
    }));
  if (segments.length === 0) return null;
  return (
    <div className={styles.modes}>
      <Segments label="Size" segments={segments} />
    </div>
  );
}
