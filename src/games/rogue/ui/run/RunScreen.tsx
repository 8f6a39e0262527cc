import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { BoardTools } from "../../../../client/board/BoardTools.tsx";
import type { BoardWidget } from "../../../../client/board/BoardWidget.ts";
import { boardControls } from "../../../../client/board/controls.ts";
import { Button } from "../../../../client/design/Button.tsx";
import { KeysButton } from "../../../../client/design/KeysButton.tsx";
import { Screen } from "../../../../client/design/Screen.tsx";
import { SettingsButton } from "../../../../client/design/SettingsButton.tsx";
import type { GameEvent } from "../../rules/events.ts";
import type { Command } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { CodexButton } from "../codex/CodexButton.tsx";
import { rulesetOf } from "../game.ts";
import { TITLE_PATH } from "../paths.ts";
import type { LogEntry } from "../saves/savedRun.ts";
import { playCues } from "./cues.ts";
import { Field } from "./Field.tsx";
import { Holdings } from "./Holdings.tsx";
import { Manifest } from "./Manifest.tsx";
import { Purse } from "./Purse.tsx";
import styles from "./RunScreen.module.css";
import { Shop } from "./Shop.tsx";
import { ActiveEffects, Log } from "./Story.tsx";
import { Summary } from "./Summary.tsx";
import { useLinger } from "./useLinger.ts";

const MORE_KEYS = [
  ["C", "The codex of tiles and relics"],
  ["P, R", "In the shop: proceed, reroll"],
  ["N, S", "After a run: new seed, same seed"],
] as const;

interface RunScreenProps {
  view: View;
  log: readonly LogEntry[];
  /** What has just happened, to be played as cues. */
  events: GameEvent[] | undefined;
  /** Cells with the player's question mark. */
  questioned?: readonly number[];
  /** Without it the run can only be watched. */
  send?(command: Command): void;
  /** Stands first beside the board: tips, or a replay's controls. */
  lead: ReactNode;
  /** More buttons, for the top bar or, where that is full, under the board. */
  tools?: ReactNode;
  /** The ways on once the run is over. */
  waysOn?: ReactNode;
}

const cued = new WeakSet<GameEvent[]>();

/** A run as it stands, for playing or for watching. */
export function RunScreen({
  view,
  log,
  events,
  questioned,
  send,
  lead,
  tools,
  waysOn,
}: RunScreenProps): ReactNode {
  const { phase, level, levelCount, plan, shop } = view;
  const [flagMode, setFlagMode] = useState(false);
  const [board, setBoard] = useState<BoardWidget>();
  // Cues need the widget of the very render that made it, which state would give one render late.
  const newestBoard = useRef<BoardWidget>(undefined);
  const cleared = events?.some(({ type }) => type === "levelCleared") ?? false;
  const [lingering, cutShort] = useLinger(shop && cleared ? events : undefined);
  const inShop = shop !== null && !lingering;
  const playable = send !== undefined;
  const over = phase === "won" || phase === "lost";
  const origin = events?.find((event) => event.type === "opened")?.cells[0] ?? null;

  useEffect(() => {
    if (!events || cued.has(events)) return;
    cued.add(events);
    playCues(events, inShop ? undefined : newestBoard.current);
    if (cleared && origin !== null) newestBoard.current?.celebrate(origin);
  });

  // On a phone the screen scrolls, and a new board or shop has to start at its top.
  const scroller = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of stage is what calls for it
  useLayoutEffect(() => void scroller.current?.scrollTo(0, 0), [inShop, level, over]);

  function onReady(widget: BoardWidget): void {
    newestBoard.current = widget;
    setBoard(widget);
    // A board that starts zoomed in has to show where there is something to go on.
    const opening = origin ?? view.cells.findIndex(({ shown }) => shown);
    if (opening >= 0) widget.surface.show(opening);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: a run that starts again on the same board takes back the focus
  useEffect(() => void (playable && board?.focus()), [board, playable, over]);

  useEffect(() => void (over && board?.surface.camera.fit()), [board, over]);

  const place = `Level ${level} of ${levelCount}`;
  return (
    <Screen
      layout="game"
      title={plan.name ?? place}
      subtitle={[rulesetOf(view.setup)?.name, plan.name && place].filter(Boolean).join(" · ")}
      back={{ label: "Leave, keeping the run", to: TITLE_PATH }}
      status={<Purse lives={view.lives} gold={view.gold} />}
      tools={
        <>
          <span className={styles.wideOnly}>{tools}</span>
          <CodexButton />
          <KeysButton groups={boardControls(MORE_KEYS)} />
          <SettingsButton />
        </>
      }
    >
      <div
        ref={scroller}
        className={styles.run}
        data-shop={inShop}
        style={{ "--depth": level / levelCount } as CSSProperties}
      >
        <div className={styles.stage}>
          {inShop ? (
            <Shop view={view} shop={shop} send={send} />
          ) : (
            <Field
              key={`${view.seed} ${level}`}
              view={view}
              questioned={questioned}
              origin={origin}
              flagMode={flagMode}
              onGesture={send && (({ kind, cell }) => send({ type: kind, cell }))}
              onReady={onReady}
            />
          )}
          {lingering && (
            <Button
              tone="primary"
              className={styles.onward}
              data-exit-low={(origin ?? 0) > view.cells.length / 2}
              onClick={cutShort}
            >
              Level cleared: to the shop
            </Button>
          )}
        </div>
        <div className={styles.left}>
          <div className={styles.manifest}>
            <Manifest manifest={view.manifest} />
          </div>
          <Holdings view={view} />
          <div className={styles.tools}>
            <p className={styles.place} aria-hidden>
              <b>{plan.name ?? rulesetOf(view.setup)?.name}</b> {place}
            </p>
            <span className={styles.narrowOnly}>{tools}</span>
            {!inShop && <BoardTools board={board} flagMode={flagMode} onFlagMode={setFlagMode} />}
          </div>
        </div>
        <div className={styles.right}>
          {over ? <Summary view={view}>{waysOn}</Summary> : null}
          {lead}
          {phase === "level" && plan.motto && <p className={styles.motto}>{plan.motto}</p>}
          {phase === "level" && <ActiveEffects effects={view.effects} />}
          <Log log={log} />
        </div>
      </div>
    </Screen>
  );
}
