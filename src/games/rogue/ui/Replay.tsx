import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Button } from "../../../client/design/Button.tsx";
import { SliderField } from "../../../client/design/Fields.tsx";
import { Panel } from "../../../client/design/Panel.tsx";
import { useWayBack } from "../../../client/design/useWayBack.ts";
import { useShortcuts } from "../../../client/useShortcuts.ts";
import type { RogueStep } from "../rules/createGame.ts";
import { rogue } from "./game.ts";
import styles from "./Replay.module.css";
import { extendLog } from "./run/logLines.ts";
import { RunScreen } from "./run/RunScreen.tsx";

const SPEEDS = [1, 2, 4, 8];
const BOARD_MOVE_MS = 400;
const SHOP_MOVE_MS = 2400;

/** Plays a recorded run back, move by move. */
export default function Replay({ steps }: { steps: readonly RogueStep[] }): ReactNode {
  const last = steps.length - 1;
  const [{ move, scrubbed }, setPlace] = useState({ move: 0, scrubbed: false });
  const [wanted, setWanted] = useState(true);
  const [speed, setSpeed] = useState(1);
  const back = useWayBack();
  const step = steps[move] as RogueStep;
  const playing = wanted && move < last;

  useEffect(() => {
    if (!playing) return;
    const waitMs = step.state.phase === "shop" ? SHOP_MOVE_MS : BOARD_MOVE_MS;
    const timer = setTimeout(() => setPlace({ move: move + 1, scrubbed: false }), waitMs / speed);
    return () => clearTimeout(timer);
  }, [playing, move, speed, step]);

  function togglePlaying(): void {
    if (move === last) setPlace({ move: 0, scrubbed: true });
    setWanted(!playing);
  }
  useShortcuts({ k: togglePlaying });

  const view = useMemo(() => rogue.view(step.state), [step]);
  const log = useMemo(
    () =>
      extendLog(
        [],
        steps.slice(0, move + 1).flatMap(({ events }) => events),
      ),
    [steps, move],
  );
  // A copy, because each list of events is cued only once, and a replay can pass a move many times.
  const events = useMemo(() => (scrubbed ? undefined : [...step.events]), [step, scrubbed]);

  return (
    <RunScreen
      view={view}
      back={back}
      log={log}
      events={events}
      lead={
        <Panel title="Replay">
          <SliderField
            label="Move"
            hint="Drag, or use the arrow keys."
            range={{ min: 0, max: Math.max(1, last), step: 1 }}
            unit={` of ${last}`}
            value={move}
            onChange={(value) => {
              setWanted(false);
              setPlace({ move: Math.min(value, last), scrubbed: true });
            }}
          />
          <div className={styles.buttons}>
            <Button tone="primary" icon={playing ? pause : play} shortcut="K" onClick={togglePlaying}>
              {playing ? "Pause" : "Play"}
            </Button>
            <Button
              aria-label={`Speed ${speed}×`}
              onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
            >
              {speed}×
            </Button>
          </div>
        </Panel>
      }
    />
  );
}
