import { arrayMove } from "@dnd-kit/sortable";
import type { ReactNode } from "react";
import { toast } from "#client/design/toasts.ts";
import { isolated, listOf } from "#kernel/words.ts";
import type { Source } from "../../rules/state/battle.ts";
import { usePlay } from "../play/usePlay.ts";
import { outranked, shadowedSpells } from "./actions.tsx";
import styles from "./Tactics.module.css";

/** Says so if a forged spell can never be cast, or if the one just `forged` seldom will be, and offers to move it up. */
export function ShadowWarning({ forged }: { forged?: Source }): ReactNode {
  const { view, send } = usePlay();
  const shadowed = shadowedSpells(view);
  const newest = shadowed.at(-1) ?? (forged && outranked(view, forged));
  if (!newest) return null;
  const { source, rule, by } = newest;
  const names = shadowed.filter((spell) => spell.by === by).map((spell) => isolated(spell.source.name));
  function raise(): void {
    if (send({ type: "setTactics", tactics: arrayMove(view.hero.tactics, rule - 1, by - 1) }))
      toast(`${isolated(source.name)} is now rule ${by}.`);
  }
  return (
    <p className={styles.warning}>
      {names.length > 0
        ? `${listOf(names)} can never be cast, because rule ${by} always comes first.`
        : `Rule ${by} comes first whenever you can pay for it.`}{" "}
      Give that rule a condition, or{" "}
      <button type="button" onClick={raise}>
        move {isolated(source.name)} above it
      </button>
      .
    </p>
  );
}
