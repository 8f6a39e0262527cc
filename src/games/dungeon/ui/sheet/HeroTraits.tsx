import type { ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { Meter } from "#client/design/Meter.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { capitalised } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import type { NarrativeStats } from "../../rules/content/basics.ts";
import { glyphOf } from "../glyphs.ts";
import { traitWord } from "../words/traits.ts";
import styles from "./Gauges.module.css";

export function HeroTraits({ stats }: { stats: NarrativeStats }): ReactNode {
  return (
    <ul className={styles.gauges}>
      {Object.entries(stats).map(([id, value]) => {
        const { name, icon, text } = book.traits.get(id);
        return (
          <li key={id}>
            <Explained tip={text}>
              <Icon icon={glyphOf(icon)} />
              {capitalised(name)}
            </Explained>
            <Meter label={name} value={value} max={1} color="var(--insight)" />
            <span className={styles.milestone}>
              <b>{traitWord(id, value)}</b> {value.toFixed(2)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
