import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { IconButton } from "#client/design/Button.tsx";
import { SliderField } from "#client/design/Fields.tsx";
import { prefersReducedMotion } from "#client/device.ts";
import { clamp } from "#kernel/numbers.ts";
import { isolated } from "#kernel/words.ts";
import type { WorldMap } from "#mapmaking/worldMap.ts";
import type { TimeLapse } from "#protocol/recap.ts";
import { allTiles, type StateOf } from "../../rules/tiles.ts";
import { MapPicture } from "../picture/MapPicture.tsx";
import { Pane } from "./Pane.tsx";
import styles from "./TimeLapsePlayer.module.css";

const LONGEST_MS = 7000;
const SLOWEST_STEP_MS = 250;
const FASTEST_STEP_MS = 50;

/** The picture lighting up, tile by tile, as the club lit it. It plays once, and with reduced motion only if asked. */
export function TimeLapsePlayer({ map, timeLapse }: { map: WorldMap; timeLapse: TimeLapse }): ReactNode {
  const { lights, contributors } = timeLapse;
  const count = lights.length;
  const [shown, setShown] = useState(() => (prefersReducedMotion() ? count : 0));
  const [held, setHeld] = useState(false);
  const playing = !held && shown < count;

  useEffect(() => {
    if (!playing) return;
    const stepMs = clamp(LONGEST_MS / count, FASTEST_STEP_MS, SLOWEST_STEP_MS);
    const tilesPerStep = Math.max(1, Math.round((count * stepMs) / LONGEST_MS));
    const timer = setInterval(() => setShown((before) => Math.min(count, before + tilesPerStep)), stepMs);
    return () => clearInterval(timer);
  }, [playing, count]);

  const order = useMemo(() => new Map(lights.map(({ tile }, nth) => [tile, nth])), [lights]);
  const stateOf = useMemo<StateOf>(
    () => (tile) => ((order.get(tile) ?? count) < shown ? "won" : "idle"),
    [order, count, shown],
  );
  const latest = lights[shown - 1];
  const lighter = contributors[latest?.by ?? -1]?.player;
  const total = allTiles(map).length;

  function toggle(): void {
    if (shown === count) setShown(0);
    setHeld(playing);
  }

  return (
    <div className={styles.player}>
      <Pane blazing={shown === total}>
        <MapPicture map={map} stateOf={stateOf} />
      </Pane>
      <IconButton
        icon={playing ? pause : play}
        label={playing ? "Pause" : "Play the time-lapse"}
        onClick={toggle}
      />
      <SliderField
        label={`Day ${latest?.day ?? 1}`}
        hint={
          lighter
            ? `Lit by ${isolated(lighter.displayName ?? "")}`
            : latest
              ? "Lit by someone"
              : "Nothing lit yet"
        }
        value={shown}
        range={{ min: 0, max: Math.max(1, count), step: 1 }}
        unit={` of ${total}`}
        onChange={(value) => {
          setHeld(true);
          setShown(Math.min(value, count));
        }}
      />
    </div>
  );
}
