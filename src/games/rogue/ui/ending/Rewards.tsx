import book from "icon:lucide/book-open";
import lock from "icon:lucide/lock";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon } from "#client/design/Icon.tsx";
import { useStore } from "#client/store.ts";
import { LEARNERS_KIT } from "../../data/progress.ts";
import { progress } from "../../data/saves.ts";
import { deepestOpen, goalOf, hasJustUnlocked } from "../../data/unlocks.ts";
import type { View } from "../../rules/view.ts";
import { metText } from "../codex/entries.ts";
import { ICONS, iconNamed, useBook } from "../items/catalog.ts";
import { TITLE_PATH } from "../paths.ts";
import styles from "./Rewards.module.css";

/** What there is to come back for: a depth or a kit that this run has opened, and the next thing to unlock. */
export function Rewards({ view }: { view: View }): ReactNode {
  const { ruleset } = useBook();
  const soFar = useStore(progress);
  const { kits = [], depths = [] } = ruleset;
  if (!view.expedition) return null;

  const unlocked = kits.filter(({ id }) => !goalOf(soFar, id) && hasJustUnlocked(soFar, id));
  const locked = kits.find(({ id }) => goalOf(soFar, id));
  const deepest = deepestOpen(soFar, ruleset);
  return (
    <ul className={styles.rewards} aria-label="Progress">
      {view.phase === "won" && view.setup.kit !== LEARNERS_KIT && deepest === (view.setup.depth ?? 1) + 1 && (
        <li data-new>
          <Icon icon={ICONS.exit} />
          <span>
            <b>Depth {deepest} is open.</b> {depths[deepest - 1]?.text}
          </span>
        </li>
      )}
      {unlocked.map(({ id, name, icon }) => (
        <li key={id} data-new>
          <Icon icon={iconNamed(icon)} />
          <span>
            <b>Kit unlocked.</b> <Link to={`${TITLE_PATH}?kit=${id}`}>Try the {name}</Link>
          </span>
        </li>
      ))}
      {locked && (
        <li>
          <Icon icon={lock} /> {goalOf(soFar, locked.id)} to unlock the {locked.name}.
        </li>
      )}
      <li>
        <Icon icon={book} /> Codex: {metText(ruleset, soFar.met)}.
      </li>
    </ul>
  );
}
