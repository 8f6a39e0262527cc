import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useSize } from "#client/canvas/useSize.ts";
import { classes } from "#client/design/classes.ts";
import { useDrawings } from "../cast/drawings.ts";
import { Backdrop } from "./Backdrop.tsx";
import { Floats } from "./Floats.tsx";
import { layOut, sceneryGroundOf } from "./layout.ts";
import type { Bill, Theatre } from "./live/Theatre.ts";
import { type PlateOf, Plates } from "./Plates.tsx";
import styles from "./Stage.module.css";
import { StillCast } from "./StillCast.tsx";
import type { Actor, Beat, Setting } from "./script.ts";
import { EXIT_MS, exitsOf, withLeavers } from "./timing.ts";
import { useEachBeat } from "./useEachBeat.ts";
import { useTheatre } from "./useTheatre.ts";

interface Props {
  setting: Setting;
  cast: readonly Actor[];
  beat?: Beat | undefined;
  /** What stands over and under each actor, in a column that is an inline-size container. */
  above?: PlateOf | undefined;
  below?: PlateOf | undefined;
  className?: string | undefined;
  /** Overlays, which position themselves. */
  children?: ReactNode;
}

/** A room, those who stand in it, and what they do. It fills its parent. Mount one at a time. */
export function Stage({ setting, cast, beat, above, below, className, children }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const theatre = useTheatre();
  const shown = useLeavers(cast, beat);
  const drawings = useDrawings(shown.map(({ figure }) => figure));
  const layout = size && layOut({ ...size, above: Boolean(above), below: Boolean(below) }, shown, drawings);
  // A stage that began still stays so until the live one has baked its figures, so that nobody blinks out.
  const [takingOver, setTakingOver] = useState(!theatre);
  const isLive = theatre && !takingOver;
  return (
    <div
      ref={root}
      className={classes(styles.stage, className)}
      data-renderer={isLive ? "kaplay" : "still"}
      data-loaded={shown.every(({ figure }) => drawings.has(figure))}
    >
      {layout && (
        <>
          <Backdrop setting={setting} size={size} ground={sceneryGroundOf(layout.box)} />
          {theatre && (
            <LiveCast
              theatre={theatre}
              bill={{
                ...{ layout, cast, drawings, beat, ratio: size.ratio },
                onReady: takingOver ? () => setTakingOver(false) : undefined,
              }}
            />
          )}
          {!isLive && <StillCast layout={layout} cast={cast} beat={beat} />}
          <Plates layout={layout} cast={cast} beat={beat} above={above} below={below} />
          {/* Those placed for another size would be nowhere near their figures. */}
          <Floats key={`${size.width} ${size.height}`} layout={layout} beat={beat} />
        </>
      )}
      {children}
    </div>
  );
}

/** The figures and their effects, drawn by KAPLAY. */
function LiveCast({ theatre, bill }: { theatre: Theatre; bill: Bill }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (host.current ? theatre.attach(host.current) : undefined), [theatre]);
  useLayoutEffect(() => theatre.show(bill), [theatre, bill]);
  useEachBeat(bill.beat, (beat) => theatre.play(beat));
  return <div ref={host} className={styles.layer} aria-hidden />;
}

/** The cast, and those who leave in this beat until they have gone, so that nobody closes ranks early. */
function useLeavers(cast: readonly Actor[], beat: Beat | undefined): readonly Actor[] {
  const [finished, setFinished] = useState<Beat>();
  const [before, setBefore] = useState(cast);
  const exits = exitsOf(beat === finished ? undefined : beat);
  const shown = withLeavers(cast, before, (id) => exits.has(id));
  if (shown.length !== before.length || shown.some(({ id }, index) => id !== before[index]?.id)) {
    setBefore(shown);
  }

  useEffect(() => {
    const starts = [...exitsOf(beat).values()];
    if (starts.length === 0) return;
    const timer = setTimeout(() => setFinished(beat), Math.max(...starts) + EXIT_MS * 0.7);
    return () => clearTimeout(timer);
  }, [beat]);
  return shown;
}
