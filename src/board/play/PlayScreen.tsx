import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useNavigationType } from "react-router";
import { Button, IconButton } from "#client/design/Button.tsx";
import { type KeyGroup, KeysButton } from "#client/design/KeysButton.tsx";
import { Screen, type WayBack } from "#client/design/Screen.tsx";
import { SettingsButton } from "#client/design/SettingsButton.tsx";
import { Tips } from "#client/design/Tips.tsx";
import { settings } from "#client/settings.ts";
import { usePart } from "#client/store.ts";
import { useBackCloses } from "#client/useBackCloses.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import type { Recording } from "#minefield/coach/recording.ts";
import { isOver } from "#minefield/game.ts";
import type { Gesture } from "#minefield/gestures/gesture.ts";
import { BoardTools } from "../widget/BoardTools.tsx";
import type { BoardWidget } from "../widget/BoardWidget.ts";
import { boardControls, boardTip } from "../widget/controls.ts";
import type { Face } from "../widget/face.ts";
import { Clock, Counters, MinesLeft } from "./Counters.tsx";
import { giveFeedback } from "./feedback.ts";
import { HELP_KEYS, LOSS_KEYS } from "./keys.ts";
import styles from "./PlayScreen.module.css";
import { type PlaySession, runWhileVisible } from "./PlaySession.ts";
import { ResultBoard, ReviewButtons } from "./Result.tsx";
import { SessionBoard } from "./SessionBoard.tsx";
import { type Extras, useExtras } from "./useExtras.ts";

interface PlayScreenProps {
  session: PlaySession;
  title: string;
  subtitle: string;
  back: WayBack;
  /** More for the top bar, such as whether the game is saved. */
  tools?: ReactNode;
  /** Sits beside the board's own buttons, to say where this game belongs. */
  context?: ReactNode;
  /** A row above the board, in every phase. */
  toolbar?: ReactNode;
  /** Where the first click belongs. */
  startCell?: number;
  /** Any other first click is as safe, and so is no guess. */
  isAnyStartSafe?: boolean;
  /** Its misses do not feed the drills. */
  isTestPlay?: boolean;
  /** Takes the place of the board's buttons once the game is over. */
  result: ReactNode;
  /** For a win, in place of `result`: it lays itself out around the board, in the grid of the style sheet. */
  victory?: ReactNode;
  /** How the mines look once the game is won, in place of flags. */
  wonMine?: Face;
  /** In place of the usual lines for a first visit. */
  tips?: ReactNode;
  moreKeys?: KeyGroup["rows"];
  /** Offers hints and odds, and is called whenever either is shown. */
  onHelp?(): void;
  /** No board without guesses was found from this first cell. */
  onNoBoard?(cell: number): void;
}

export const TO_LEARN = { label: "Show me how", to: "/learn?from=board" };

const KEYS = [["P", "Pause and resume"], ["W", "Review a finished game"], ...LOSS_KEYS] as const;

/** A classic Minesweeper game, whole: the board, its counters, pausing, help, the coach and the replay. */
export function PlayScreen({ isTestPlay, ...props }: PlayScreenProps): ReactNode {
  const { session, title, tools, onHelp } = props;
  const markedStart = props.isAnyStartSafe ? undefined : props.startCell;
  const phase = usePart(session.view, (view) => view.phase);
  const extras = useExtras(phase !== "ready" || onHelp !== undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the phase that makes a recording available
  const recording = useMemo((): Recording | null => {
    const recorded = session.recording();
    return recorded && { ...recorded, markedStart };
  }, [session, phase, markedStart]);
  const [watched, setWatched] = useState<Recording | null>(null);
  const watching = recording !== null && watched === recording;
  const toggleReplay = extras && recording ? () => setWatched(watching ? null : recording) : undefined;
  useShortcuts({ w: toggleReplay });
  useBackCloses(() => setWatched(null), watching);

  if (extras && watching) {
    const back = { label: "Back to the result", shortcut: "W", onClick: toggleReplay };
    return (
      <extras.ReplayScreen
        recording={recording}
        title={title}
        subtitle="Review"
        back={back}
        tools={tools}
        isOwn
      />
    );
  }
  const review = extras && recording && (
    <>
      {phase === "lost" && <extras.CoachButton />}
      <extras.ReviewButton
        recording={recording}
        isTestPlay={isTestPlay}
        shortcut="W"
        onClick={toggleReplay}
      />
    </>
  );
  return (
    <ReviewButtons value={review}>
      <Table {...props} extras={extras} recording={recording} />
    </ReviewButtons>
  );
}

function Table({
  session,
  tools,
  context,
  toolbar,
  startCell,
  isAnyStartSafe: _,
  result,
  victory,
  wonMine,
  tips,
  moreKeys = [],
  onHelp,
  onNoBoard,
  extras,
  recording,
  ...screen
}: PlayScreenProps & { extras: Extras | undefined; recording: Recording | null }): ReactNode {
  const phase = usePart(session.view, (view) => view.phase);
  const paused = usePart(session.view, (view) => view.paused);
  const [board, setBoard] = useState<BoardWidget>();
  const [flagMode, setFlagMode] = useState(false);
  const start = phase === "ready" ? startCell : undefined;
  const over = isOver({ phase });
  const isVictory = phase === "won" && victory !== undefined;

  // Choosing a board resumes it. After a reload, a redirect or Back, the player says when they are ready.
  const chosen = useNavigationType() === "PUSH";
  useEffect(() => runWhileVisible(session, document, chosen), [session, chosen]);
  useEffect(() => {
    if (phase === "lost") board?.showWhole();
    if (phase === "ready") board?.restoreZoom();
    if (phase !== "hit") return;
    // On a phone the result has just taken room from the board, perhaps where the mine is.
    board?.surface.layOut();
    board?.startAt(session.view.get().cells.indexOf("hit"));
  }, [board, session, phase]);
  useEffect(() => {
    if (start !== undefined) board?.startAt(start);
  }, [board, start]);
  useEffect(() => {
    if (phase === "won" && wonMine)
      return board?.overlay({ restyle: (_, face) => (face.relief === "guarded" ? wonMine : face) });
  }, [board, phase, wonMine]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new game, and each change of phase, takes back the focus
  useEffect(() => board?.focus(), [board, session, phase]);

  function togglePause(): void {
    if (paused) session.resume();
    else session.pause();
    board?.focus();
  }
  useShortcuts({ p: togglePause });

  function onGesture(gesture: Gesture): void {
    const outcome = session.act(gesture, settings.get());
    if (outcome.kind === "noBoard" && onNoBoard) onNoBoard(gesture.cell);
    else if (board) giveFeedback(outcome, board);
  }

  return (
    <Screen
      {...screen}
      layout="game"
      status={<Counters minesLeft={<MinesLeft session={session} />} clock={<Clock session={session} />} />}
      tools={
        <>
          {tools}
          <KeysButton
            groups={boardControls([...(onHelp ? HELP_KEYS : []), ...KEYS, ...moreKeys])}
            onOpen={() => session.pause()}
          />
          <SettingsButton />
        </>
      }
    >
      <div className={styles.play} data-victory={isVictory}>
        {toolbar && !isVictory && <div className={styles.toolbar}>{toolbar}</div>}
        <div className={styles.board}>
          <SessionBoard
            session={session}
            start={start}
            playable={!paused && !over}
            // There is nothing to flag before the first reveal, so that tap always opens.
            flagMode={flagMode && phase === "playing"}
            onGesture={onGesture}
            onReady={setBoard}
          />
          {paused && (
            <div className={styles.card}>
              <h2>Paused</h2>
              <Button tone="primary" icon={play} shortcut="P" onClick={togglePause}>
                Resume
              </Button>
            </div>
          )}
        </div>
        {extras && board && recording && phase === "lost" && (
          <extras.LossCoach board={board} recording={recording} />
        )}

        {victory && (
          <div className={styles.victory} aria-live="polite">
            {isVictory && victory}
          </div>
        )}

        <div className={styles.dock} data-over={over}>
          <div className={styles.context}>{!isVictory && context}</div>
          <div className={styles.result} aria-live="polite">
            <ResultBoard value={board}>{over && !isVictory && result}</ResultBoard>
          </div>
          {!over && (
            <>
              <div className={styles.tips}>
                {tips ?? (
                  <Tips
                    id="board"
                    more={TO_LEARN}
                    lines={[
                      "Open every safe cell. A number counts the mines that touch it. You never have to guess.",
                      boardTip(),
                    ]}
                  />
                )}
              </div>
              <BoardTools board={board} flagMode={flagMode} onFlagMode={setFlagMode}>
                {extras && board && onHelp && (
                  <extras.SessionHelp board={board} session={session} onHelp={onHelp} />
                )}
                <IconButton
                  icon={paused ? play : pause}
                  label={paused ? "Resume" : "Pause"}
                  shortcut="P"
                  disabled={phase === "ready"}
                  onClick={togglePause}
                />
              </BoardTools>
            </>
          )}
        </div>
      </div>
    </Screen>
  );
}
