import type { ReactNode } from "react";
import { usePlayer } from "#client/account/player.ts";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { formatCount } from "#client/format.ts";
import { countOf } from "#kernel/words.ts";
import type { TimeLapse } from "#protocol/recap.ts";
import { Name } from "../people/Name.tsx";
import styles from "./Contributors.module.css";

/** Everyone who lit a tile, with how many. A player who is not named to others still sees that they are one. */
export function Contributors({
  timeLapse,
  tookPart,
}: {
  timeLapse: TimeLapse;
  tookPart: boolean;
}): ReactNode {
  const ownId = usePlayer()?.id;
  const { contributors, players } = timeLapse;
  const isUnnamed = tookPart && !contributors.some(({ player }) => player.id === ownId);
  const others = players - contributors.length - Number(isUnnamed);
  const ranked = contributors.toSorted((a, b) => b.tilesLit - a.tilesLit);
  return (
    <ul className={styles.contributors} aria-label="Contributors">
      {isUnnamed && (
        <li className={styles.plain} data-own>
          <b>You</b>
        </li>
      )}
      {ranked.map(({ player, tilesLit }) => (
        <li key={player.id} data-own={player.id === ownId || undefined}>
          <Avatar player={player} />
          <Name player={player} /> <small>{formatCount(tilesLit)}</small>
          <span className="spoken">lit</span>
        </li>
      ))}
      {others > 0 && <li className={styles.plain}>{countOf(others, "unnamed player")}</li>}
    </ul>
  );
}
