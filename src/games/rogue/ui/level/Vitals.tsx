import { memo, type ReactNode } from "react";
import { Explained } from "#client/design/Tooltip.tsx";
import type { View } from "../../rules/view.ts";
import { Lantern } from "../art/Lantern.tsx";
import { Gold, Lives } from "../items/Purse.tsx";
import styles from "./Vitals.module.css";

export const LOW_OIL = 3;

/** The lantern, with the lives and the oil. Where nothing burns oil, the gold takes its place. */
export const Vitals = memo(function Vitals({ view: { lives, gold, expedition } }: { view: View }): ReactNode {
  const oil = expedition?.leaving ? expedition.oil : undefined;
  return (
    <div className={styles.vitals} data-low={oil && oil.left <= LOW_OIL}>
      <span className={styles.lantern}>
        <Lantern full={lives === 0 ? 0 : oil ? oil.left / Math.max(1, oil.full) : 1} />
      </span>
      <Lives lives={lives} restsTo={expedition?.restedLives} />
      {oil ? (
        <>
          <Explained
            className={styles.oil}
            tip="A dig that finds no treasure burns 1 oil. With none left, it costs a life. Tools, flags and the exit burn none."
          >
            <span className={styles.label}>Oil</span>{" "}
            <b data-anchor="oil" translate="no">
              {oil.left}
            </b>{" "}
            <span>{oil.left > oil.full ? "left" : `of ${oil.full}`}</span>
          </Explained>
          <p>
            {oil.left > 0 ? "A dry dig burns 1. At 0, it costs a life." : "Dark! A dry dig now costs a life."}
          </p>
        </>
      ) : (
        <Gold gold={gold} />
      )}
    </div>
  );
});
