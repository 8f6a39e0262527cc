import { type ReactNode, useEffect, useRef } from "react";
import type { BoardWidget } from "#board/widget/BoardWidget.ts";
import { boardControls } from "#board/widget/controls.ts";
import { Button } from "#client/design/Button.tsx";
import { type KeyGroup, KeysButton } from "#client/design/KeysButton.tsx";
import type { WayBack } from "#client/design/Screen.tsx";
import { SettingsButton } from "#client/design/SettingsButton.tsx";
import { useTick } from "#client/useTick.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Rulebook } from "../../rules/Rulebook.ts";
import type { Recording } from "../../rules/runFile.ts";
import { isOver } from "../../rules/state.ts";
import { Scene } from "../art/Scene.tsx";
import { themeNamed, themeOfLevel } from "../art/themes.ts";
import { originOf } from "../board/Field.tsx";
import { CodexButton } from "../codex/CodexButton.tsx";
import { BookContext, RelicsContext } from "../items/catalog.ts";
import { Level, type LevelProps } from "../level/Level.tsx";
import { useLateParts } from "../useLateParts.ts";
import { Pips } from "./Pips.tsx";
import styles from "./RunScreen.module.css";

const READING_KEYS = [
  ["C", "The codex"],
  ["↑  ↓", "In the log: what each tile or relic does"],
] as const;

export interface RunScreenProps
  extends Pick<
    LevelProps,
    "view" | "log" | "events" | "questioned" | "send" | "latestMove" | "notice" | "lead" | "tools"
  > {
  book: Rulebook;
  /** For looking back at how the run ended. */
  recording: Recording;
  /** The Daily goes by that name. */
  daily?: boolean;
  back: WayBack;
  /** For the sheet of controls, beside the board's own. */
  keys: KeyGroup["rows"];
  /** The ways on once the run is over. */
  waysOn?: ReactNode;
}

// Kept outside the screen, so that coming back to it repeats neither.
const cued = new WeakSet<GameEvent[]>();
const movedOn = new WeakSet<GameEvent[]>();

/** A run as it stands, for playing or for watching. */
export function RunScreen({
  book,
  recording,
  daily,
  back,
  keys,
  waysOn,
  ...level
}: RunScreenProps): ReactNode {
  const { view, events, send } = level;
  const { plan, shop, setup } = view;
  const board = useRef<BoardWidget>(undefined);
  const cleared = events?.some(({ type }) => type === "levelCleared") ?? false;
  // Where any click may find the exit, the board stays until the player moves on, so that no late one buys anything.
  const [, refresh] = useTick();
  const lingering = shop !== null && !view.expedition && send && events && cleared && !movedOn.has(events);
  const inShop = shop !== null && !lingering;
  const late = useLateParts(inShop || isOver(view));
  const origin = originOf(events);

  useEffect(() => {
    if (!events || cued.has(events)) return;
    cued.add(events);
    const cuedBoard = inShop ? undefined : board.current;
    late?.playCues(events, view, cuedBoard);
    const hurt = events.some((event) => event.type === "lives" && event.change < 0);
    if (((cleared && !hurt) || view.phase === "won") && origin !== null) cuedBoard?.celebrate(origin);
  });

  function moveOn(): void {
    if (events) movedOn.add(events);
    refresh();
  }

  const theme = inShop ? themeNamed("earth") : themeOfLevel(plan, view.level);
  const rows = [...keys, ...READING_KEYS];
  const place = `Level ${view.level} of ${view.levelCount}`;
  const depth = (setup.depth ?? 1) > 1 && `depth ${setup.depth}`;
  const name = [daily ? "The Daily" : book.ruleset.name, depth].filter(Boolean).join(", ");
  return (
    <BookContext value={book}>
      <RelicsContext value={view.relics}>
        <Scene
          theme={theme}
          layout="game"
          title={inShop ? "Uncle Tallow’s" : (plan.name ?? place)}
          subtitle={
            inShop
              ? `Buy, then on to level ${view.level + 1} of ${view.levelCount}`
              : [plan.name && place, name].filter(Boolean).join(" · ")
          }
          back={back}
          tools={
            <>
              <Pips at={view.level + Number(inShop || view.phase === "won")} />
              <CodexButton view={view} />
              <KeysButton groups={send ? boardControls(rows) : [{ title: "Keyboard", rows }]} />
              <SettingsButton />
            </>
          }
        >
          {inShop ? (
            late && <late.Shop view={view} shop={shop} log={level.log} lead={level.lead} send={send} />
          ) : (
            <Level
              {...level}
              key={view.level}
              theme={theme}
              onReady={(widget) => {
                board.current = widget;
              }}
              ending={(widget) =>
                late && (
                  <late.Ending view={view} recording={recording} board={widget} own={send !== undefined}>
                    {waysOn}
                  </late.Ending>
                )
              }
              onward={
                lingering && (
                  <Button
                    tone="primary"
                    className={styles.onward}
                    data-exit-low={(origin ?? 0) > view.cells.length / 2}
                    autoFocus
                    onClick={moveOn}
                  >
                    Level cleared: to the shop
                  </Button>
                )
              }
            />
          )}
        </Scene>
      </RelicsContext>
    </BookContext>
  );
}
