import collision from "icon:fluent-emoji-flat/collision";
import flag from "icon:fluent-emoji-flat/triangular-flag";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon } from "../../../../client/design/Icon.tsx";
import { Panel } from "../../../../client/design/Panel.tsx";
import { formatClock } from "../../../../client/format.ts";
import { useStore } from "../../../../client/store.ts";
import { ofTier, tierAt } from "../../../../mapmaking/worldMap.ts";
import { tileName, tilePath } from "../paths.ts";
import type { World } from "../saves/world.ts";
import styles from "./Unfinished.module.css";

/** Every board that was started and not won, the latest first. */
export function Unfinished({
  world: { week, boards },
  played,
}: {
  world: World;
  played: number[];
}): ReactNode {
  useStore(boards.changes);
  const rows = played.flatMap((tile) => {
    const board = boards.get({ weekId: week.id, tile });
    const tier = tierAt(week.map, tile);
    return board && tier && board.status !== "won" ? [{ tile, tier, board }] : [];
  });
  return (
    <Panel title="In progress" aside={rows.length > 0 && rows.length} className={styles.panel}>
      {rows.length === 0 ? (
        <p className={styles.empty}>Leave a board at any time. It waits here, paused.</p>
      ) : (
        <ul className={styles.boards}>
          {rows.map(({ tile, tier, board }) => (
            <li key={tile}>
              <Link to={tilePath(week.map, tile)}>
                <Icon icon={board.status === "lost" ? collision : flag} />
                <b>{ofTier(week.tiers, tier).name}</b> <small>{tileName(week.map, tile)}</small>{" "}
                {board.status === "lost" ? "Lost" : formatClock(board.elapsedMs)}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
