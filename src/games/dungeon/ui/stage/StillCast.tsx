import type { CSSProperties, ReactNode } from "react";
import { classes } from "#client/design/classes.ts";
import type { Point, Rect } from "#minefield/grid.ts";
import { useDrawing } from "../cast/drawings.ts";
import { StillFigure } from "../cast/Pictures.tsx";
import { extentOf } from "../cast/stills.ts";
import { bubbleOf, handOf, TRAP, trapsOf } from "./gear.ts";
import { type ActorSpot, depthOf, type Layout, onStage, rectOnStage } from "./layout.ts";
import stage from "./Stage.module.css";
import styles from "./StillCast.module.css";
import type { Actor, Beat } from "./script.ts";
import { exitsOf } from "./timing.ts";

interface Props {
  layout: Layout;
  cast: readonly Actor[];
  beat: Beat | undefined;
}

function boxed({ x, y, width, height }: Rect, tint?: string): CSSProperties {
  return { left: x, top: y, width, height, "--tint": tint } as CSSProperties;
}

function centred({ x, y }: Point, width: number, height = width): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function StillActor({ place }: { place: ActorSpot }): ReactNode {
  const { actor, width, scale } = place;
  const { figure, stance, bubble, gleam } = actor;
  const drawing = useDrawing(figure);
  if (!drawing) return null;
  return (
    <>
      <div className={styles.shadow} style={boxed(centred(place, width * 1.2, width * 0.22))} />
      <StillFigure
        figure={figure}
        pose={stance}
        mirrored={place.facing < 0}
        style={boxed(rectOnStage(place, extentOf(drawing, stance)))}
      />
      {bubble && <div className={styles.bubble} style={boxed(bubbleOf(place), bubble)} />}
      {gleam && (
        <div
          className={styles.gleam}
          style={boxed(centred(onStage(place, handOf(drawing).point), 130 * scale), gleam)}
        />
      )}
      {trapsOf(place, actor.traps).map(({ color, size, ...at }) => (
        <svg
          key={at.x}
          className={styles.trap}
          viewBox="-50 -50 100 100"
          style={boxed(centred(at, size), color)}
          aria-hidden
        >
          <path d={TRAP} />
        </svg>
      ))}
    </>
  );
}

/** The figures as still pictures, for when KAPLAY is not wanted, not ready or not working. */
export function StillCast({ layout, cast, beat }: Props): ReactNode {
  const exits = exitsOf(beat);
  return (
    <div className={classes(stage.layer, styles.cast)} aria-hidden>
      {layout.places.map((place) => (
        <div
          key={place.actor.id}
          className={classes(styles.actor, !cast.includes(place.actor) && stage.leaving)}
          style={{
            zIndex: Math.round(100 * depthOf(place, layout)),
            animationDelay: `${exits.get(place.actor.id) ?? 0}ms`,
          }}
        >
          <StillActor place={place} />
        </div>
      ))}
    </div>
  );
}
