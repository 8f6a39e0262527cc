import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from "react";
import type { BoardWidget } from "#board/widget/BoardWidget.ts";
import { boardTip } from "#board/widget/controls.ts";
import { Overview } from "#board/widget/Overview.tsx";
import { ZoomButtons } from "#client/canvas/GridCanvas.tsx";
import { settings } from "#client/settings.ts";
import { type Readable, usePart } from "#client/store.ts";
import type { Gesture } from "#minefield/gestures/gesture.ts";
import type { LogEntry } from "../../data/savedRun.ts";
import type { Tell } from "../../rules/content.ts";
import type { GameEvent } from "../../rules/events.ts";
import { type Command, isOver } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { Plaque } from "../art/Scene.tsx";
import type { Theme } from "../art/themes.ts";
import { Field, type Move, originOf } from "../board/Field.tsx";
import { outline, useHighlight } from "../board/highlights.ts";
import { TELLS } from "../board/signs.ts";
import { itemIn, useBook, useWording } from "../items/catalog.ts";
import { Holdings } from "../items/Holdings.tsx";
import { useLateParts } from "../useLateParts.ts";
import { Legend } from "./Legend.tsx";
import styles from "./Level.module.css";
import { Lurking, Manifest } from "./Manifest.tsx";
import { Toll } from "./Toll.tsx";
import { Toolbelt } from "./Toolbelt.tsx";
import { useAim } from "./useAim.ts";
import { useLeaving } from "./useLeaving.tsx";
import { LOW_OIL, Vitals } from "./Vitals.tsx";
import { ZoomToggle } from "./ZoomToggle.tsx";

export interface LevelProps {
  view: View;
  theme: Theme;
  log: readonly LogEntry[];
  /** What has just happened. */
  events: GameEvent[] | undefined;
  /** Cells with the player's question mark. */
  questioned?: readonly number[];
  /** Without it the run can only be watched. */
  send?(command: Command): void;
  /** Told of each move before the screen is. */
  latestMove?: Readable<Move | undefined>;
  /** Why the last move was refused. */
  notice?: string;
  /** Stands first beside the board: tips, or a replay's controls. */
  lead?: ReactNode;
  /** More buttons, beside the zoom. */
  tools?: ReactNode;
  /** Lies over the board. */
  onward?: ReactNode;
  /** How the run ended, once it has. */
  ending?(board: BoardWidget | undefined): ReactNode;
  onReady(board: BoardWidget): void;
}

function middleOfOpen({ cells }: View): number {
  const open = cells.flatMap((seen, cell) => (seen.shown && seen.open && seen.tile !== "rock" ? cell : []));
  return open[open.length >> 1] ?? 0;
}

/** One level: its board, and all that the player needs to know to play it. */
export function Level(props: LevelProps): ReactNode {
  const { view, theme, log, events, send, lead, tools, onward, ending } = props;
  const book = useBook();
  const wording = useWording();
  const late = useLateParts(false);
  const [flagMode, setFlagMode] = useState(false);
  const [board, setBoard] = useState<BoardWidget>();
  const cellSize = usePart(settings, (chosen) => chosen.cellSize);
  const aiming = useAim(view, board, send);
  const { plan, expedition, exit } = view;
  const playable = send !== undefined && view.phase === "level";
  const over = isOver(view);
  const origin = originOf(events);
  const { leave, question } = useLeaving(view, send);

  function onGesture(gesture: Gesture): void {
    if (aiming.tool) aiming.onGesture(gesture);
    else if (!leave || gesture.cell !== exit) send?.({ type: gesture.kind, cell: gesture.cell });
    else if (gesture.kind === "reveal") leave();
  }

  function onReady(widget: BoardWidget): void {
    setBoard(widget);
    props.onReady(widget);
    // The camera and the cursor start where there is something to go on, and no key can do harm.
    widget.startAt(origin ?? middleOfOpen(view));
  }

  useEffect(() => void (playable && board?.focus()), [board, playable]);
  useEffect(() => void (over && board?.surface.camera.fit()), [board, over]);

  const noted = view.effects.flatMap(({ cells = [] }) => cells);
  useHighlight(board, noted.join(), (frame) => {
    for (const cell of noted) outline(frame, frame.squareOf(cell), "accent", true);
  });

  const present = view.tiles.flatMap(({ tells }) => tells).join();
  const tells = useMemo(
    () => (Object.keys(TELLS) as Tell[]).filter((tell) => present.includes(tell)),
    [present],
  );
  const announcing = playable && events?.some(({ type }) => type === "levelStarted");
  const oil = over ? undefined : expedition?.oil.left;
  const story = late && <late.Log log={log} />;
  const leaving = expedition?.leaving;

  return (
    <div
      className={styles.level}
      data-over={over}
      style={{ "--board": `${(view.size * cellSize) / 16 + 1}rem` } as CSSProperties}
    >
      <div className={styles.shaft} data-cut={theme.cut}>
        <div
          className={styles.pit}
          data-light={oil === 0 ? "out" : oil !== undefined && oil <= LOW_OIL ? "low" : "full"}
        >
          <Field
            view={view}
            theme={theme}
            questioned={props.questioned}
            origin={origin}
            latestMove={props.latestMove}
            playable={playable}
            flagMode={flagMode && !aiming.tool}
            aiming={aiming.tool !== undefined}
            onGesture={onGesture}
            onReady={onReady}
          />
          {announcing && late && <late.Announcement view={view} onClose={() => board?.focus()} />}
          {onward}
        </div>
        <div className={styles.sill}>
          <span className="spoken" aria-live="polite">
            {aiming.tool && `${itemIn(book, aiming.tool.id).name} in hand. Open a cell to use it there.`}
          </span>
          {props.notice ? (
            <p role="alert">{props.notice}</p>
          ) : aiming.tool ? (
            <p role="note">
              <b>{itemIn(book, aiming.tool.id).name}.</b> {wording(aiming.tool.id)}
            </p>
          ) : book.ruleset.draught ? (
            <Legend tells={tells} />
          ) : (
            playable && <p>{boardTip()}</p>
          )}
        </div>
      </div>
      <div className={styles.left}>
        <div className={styles.head}>
          <Vitals view={view} />
          {leaving && <Toll view={view} leaving={leaving} onLeave={leave} />}
        </div>
        {playable && (
          <div className={styles.belt}>
            <Toolbelt
              tools={expedition?.tools ?? []}
              lampTool={plan.bansLampTool ? undefined : expedition?.lampTool}
              onLampTool={(item) => {
                send({ type: "use", item });
                board?.focus();
              }}
              aiming={aiming}
              flagMode={flagMode}
              onFlagMode={setFlagMode}
            >
              {board && (
                <ZoomToggle board={board} around={origin ?? middleOfOpen(view)} className={styles.zoom} />
              )}
            </Toolbelt>
            {board && <Overview board={board} />}
          </div>
        )}
        {!expedition && !over && <Lurking tiles={view.tiles} />}
        <Plaque title="Your pack" className={styles.pack}>
          <Holdings view={view} withTools={!playable} />
        </Plaque>
        {over && story}
      </div>
      <div className={styles.right}>
        <div className={styles.lesson}>
          {playable && expedition && late && <late.Teacher view={view} board={board} />}
        </div>
        {lead && <div className={styles.lead}>{lead}</div>}
        {over && <div className={styles.ending}>{ending?.(board)}</div>}
        {!over && plan.motto && !plan.rule && <p className={styles.motto}>{plan.motto}</p>}
        <div className={styles.manifest} data-anchor="manifest">
          <Manifest view={view} />
        </div>
        <div className={styles.effects}>
          {view.phase === "level" && late && <late.ActiveEffects view={view} />}
        </div>
        {!over && story}
        <div className={styles.extras}>
          {tools}
          <ZoomButtons camera={board?.surface.camera} />
        </div>
      </div>
      {question}
    </div>
  );
}
