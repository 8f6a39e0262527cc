import type { ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { ICONS } from "./catalog.ts";
import styles from "./Purse.module.css";

/** More lives than this are shown as a number. */
const MOST_HEARTS = 5;

/** `restsTo` is the most lives that a rest brings back, where there is one. Lost ones are drawn empty. */
export function Lives({ lives, restsTo }: { lives: number; restsTo?: number }): ReactNode {
  const counted = lives > MOST_HEARTS;
  const hearts = Array.from({ length: counted ? 1 : Math.max(lives, restsTo ?? 3) }, (_, heart) => heart);
  return (
    <Explained
      className={styles.lives}
      tip={`Lives. At 0 the run is over.${restsTo ? ` One comes back after each level, up to ${restsTo}.` : ""}`}
    >
      <span data-anchor="lives">
        <span className="spoken">Lives {lives}</span>
        {hearts.map((heart) => (
          <Icon key={heart} icon={heart < lives ? ICONS.lives : ICONS.lostLife} />
        ))}
        {counted && <b aria-hidden>{lives}</b>}
      </span>
    </Explained>
  );
}

export function Gold({ gold }: { gold: number }): ReactNode {
  return (
    <Explained
      className={styles.gold}
      tip={gold < 0 ? "You are in debt. Gold that you find pays it off first." : "Your gold."}
    >
      <span data-anchor="gold" data-debt={gold < 0}>
        <Icon icon={ICONS.gold} />
        <span className="spoken">Gold</span> <b translate="no">{String(gold).replace("-", "−")}</b>
      </span>
    </Explained>
  );
}

export function Price({ gold }: { gold: number }): ReactNode {
  return (
    <span className={styles.price}>
      <Icon icon={ICONS.gold} /> {gold}
      <span className="spoken"> gold</span>
    </span>
  );
}
