import sparkles from "icon:fluent-emoji-flat/sparkles";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Icon } from "../../../../client/design/Icon.tsx";
import { playSound } from "../../../../client/sound.ts";
import { ofTier, tierAt } from "../../../../mapmaking/worldMap.ts";
import type { Week } from "../../../../protocol/world.ts";
import { type Feat, featOf, type StateOf } from "../../rules/tiles.ts";
import { trailOf } from "../trail.ts";
import styles from "./Celebration.module.css";
import type { MapWidget } from "./MapWidget.ts";

/** Long enough for the eye to find the map again before anything happens on it. */
const FIRST_LIGHT_MS = 280;
const BETWEEN_LIGHTS_MS = 140;
const LONGEST_LIGHTING_MS = 1500;
const BANNER_MS = 4500;

/** Lights the tiles that were won since the map was last seen, and cheers for a finished patch or picture. */
export function Celebration({
  week,
  stateOf,
  widget,
}: {
  week: Week;
  stateOf: StateOf;
  widget: MapWidget;
}): ReactNode {
  const [feat, setFeat] = useState<Feat | null>(null);
  const featIn = useEffectEvent((wins: number[]) => featOf(week.map, wins, stateOf));

  useEffect(() => {
    const trail = trailOf(week);
    const wins = trail.unseenWins;
    if (wins.length === 0) return;
    const gap = Math.min(BETWEEN_LIGHTS_MS, LONGEST_LIGHTING_MS / wins.length);
    const allLitMs = FIRST_LIGHT_MS + gap * wins.length + 250;
    const earned = featIn(wins);
    for (const [index, tile] of wins.entries()) widget.painter.light(tile, FIRST_LIGHT_MS + index * gap);
    if (earned) widget.painter.celebrate(earned.tiles, allLitMs);
    widget.surface.redraw();

    const timers = [
      setTimeout(() => {
        trail.unseenWins = [];
        playSound("chime");
      }, FIRST_LIGHT_MS),
      setTimeout(() => {
        setFeat(earned);
        if (earned) playSound("fanfare");
      }, allLitMs),
      setTimeout(() => setFeat(null), allLitMs + BANNER_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [week, widget]);

  return (
    <div className={styles.slot} aria-live="polite">
      {feat && <Banner week={week} feat={feat} />}
    </div>
  );
}

function Banner({ week, feat: { kind, tiles } }: { week: Week; feat: Feat }): ReactNode {
  const { name } = ofTier(week.tiers, tierAt(week.map, tiles[0] ?? 0) ?? 1);
  return (
    <p className={styles.banner}>
      <Icon icon={sparkles} />
      <b>{kind === "picture" ? `You lit ${week.map.name}` : "Patch lit"}</b>{" "}
      <span>{kind === "picture" ? `All ${tiles.length} tiles` : `${tiles.length} ${name} tiles`}</span>
    </p>
  );
}
