import { memo, type ReactNode } from "react";
import { classes } from "../../../../client/design/classes.ts";
import { groundOf, type Layout } from "./layout.ts";
import styles from "./Stage.module.css";
import type { Actor, Beat } from "./script.ts";
import { exitsOf } from "./timing.ts";

export type PlateOf = (actor: Actor) => ReactNode;

interface Props {
  layout: Layout;
  cast: readonly Actor[];
  beat: Beat | undefined;
  above: PlateOf | undefined;
  below: PlateOf | undefined;
}

/** Keeps what it last showed once it is frozen: the screen has nothing more to say of one who has left. */
const Freezable = memo(
  ({ children }: { frozen: boolean; children: ReactNode }): ReactNode => children,
  (_, next) => next.frozen,
);

/** A column for each actor, with the screen's own DOM over and under the figure. */
export function Plates({ layout, cast, beat, above, below }: Props): ReactNode {
  const ground = groundOf(layout.box);
  const exits = exitsOf(beat);
  return layout.places.map(({ actor, x, y, side, column }) => {
    const leaving = !cast.includes(actor);
    return (
      <div
        key={actor.id}
        className={classes(styles.column, leaving && styles.leaving)}
        style={{
          left: `${(100 * x) / layout.box.width}%`,
          width: column,
          animationDelay: leaving ? `${exits.get(actor.id) ?? 0}ms` : undefined,
        }}
        inert={leaving}
        data-actor={actor.id}
      >
        {above && (
          <div className={styles.above} style={{ top: y - side * (actor.kneeling ? 0.8 : 1) }}>
            <Freezable frozen={leaving}>{!leaving && above(actor)}</Freezable>
          </div>
        )}
        {below && (
          <div className={styles.below} style={{ top: ground }}>
            <Freezable frozen={leaving}>{!leaving && below(actor)}</Freezable>
          </div>
        )}
      </div>
    );
  });
}
