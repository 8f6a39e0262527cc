import { memo, type ReactNode } from "react";
import { SAVINGS_KEPT } from "../../content/descent/levelRules.ts";
import { TOLL } from "../../rules/events.ts";
import type { ActiveEffect, View } from "../../rules/view.ts";
import { Plaque } from "../art/Scene.tsx";
import { useWording } from "../items/catalog.ts";
import { ItemLine } from "../items/ItemLine.tsx";
import styles from "./ActiveEffects.module.css";

const LAST_TOLL = {
  source: TOLL,
  text: `The next is the last, and lends nothing. Only ${SAVINGS_KEPT} gold goes in with you.`,
};

/** The level's own rule, and whatever else is at work. */
export const ActiveEffects = memo(function ActiveEffects({
  view: { effects, plan, level, levelCount, expedition },
}: {
  view: View;
}): ReactNode {
  const wording = useWording();
  const { rule } = plan;
  const standing =
    rule && !effects.some(({ source }) => source === rule.id) ? [{ source: rule.id, text: rule.text }] : [];
  const ahead = expedition && level === levelCount - 1 ? [LAST_TOLL] : [];
  const lines = new Map<string, ActiveEffect & { copies: number }>();
  for (const effect of [...standing, ...effects, ...ahead]) {
    const key = JSON.stringify(effect);
    lines.set(key, { ...effect, copies: (lines.get(key)?.copies ?? 0) + 1 });
  }
  if (lines.size === 0) return null;
  return (
    <Plaque title="Active effects" className={styles.effects}>
      {[...lines].map(([key, { source, text, counter, copies }]) => (
        <ItemLine key={key} source={source} text={wording(source, text)}>
          {(counter || copies > 1) && (
            <b>{[counter, copies > 1 && `×${copies}`].filter(Boolean).join(" ")}</b>
          )}
        </ItemLine>
      ))}
    </Plaque>
  );
});
