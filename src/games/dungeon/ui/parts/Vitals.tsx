import type { ReactNode } from "react";
import { usePlay } from "../play/usePlay.ts";
import { Bar } from "./Bar.tsx";
import styles from "./Vitals.module.css";

/** HP, mana and stamina, each with its name, for an overlay that hides the HUD. */
export function Vitals(): ReactNode {
  const { hero, stamina, sheet } = usePlay().view;
  const { maxHp, maxMana, maxStamina } = sheet.stats;
  const bars = [
    { label: "HP", value: hero.hp, max: maxHp, color: "var(--health)" },
    { label: "Mana", value: hero.mana, max: maxMana, color: "var(--mana)" },
    { label: "Stamina", value: stamina, max: maxStamina, color: "var(--stamina)" },
  ];
  return (
    <div className={styles.vitals}>
      {bars.map((bar) => (
        <p key={bar.label}>
          <span aria-hidden>{bar.label}</span>
          <Bar {...bar} />
        </p>
      ))}
    </div>
  );
}
