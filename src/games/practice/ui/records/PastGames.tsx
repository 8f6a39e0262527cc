import film from "icon:lucide/clapperboard";
import star from "icon:lucide/star";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { formatMoment } from "#client/format.ts";
import { percentDone } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { gameId, type PastGame } from "#minefield/history/pastGame.ts";
import type { Bests } from "../../rules/records.ts";
import { pastGamePath } from "../paths.ts";
import { MEASURES } from "./measures.ts";
import styles from "./PastGames.module.css";

const FIRST_LISTED = 10;
const MORE_LISTED = 50;

const UNRANKED: Record<NonNullable<PastGame["unranked"]>, string> = {
  helped: "with help",
  shared: "shared",
  retried: "second try",
  opened: "from a file",
  oneClick: "in one click",
};

function describe({ won, solvedThreeBV, threeBV, split, unranked, revivals }: PastGame): string {
  const result = won ? "Won" : `Lost at ${percentDone(solvedThreeBV, threeBV)}%`;
  return [
    result,
    revivals && `after ${countOf(revivals, "mine")}`,
    won && split?.right === 0 && "no flags",
    unranked && UNRANKED[unranked],
  ]
    .filter(Boolean)
    .join(", ");
}

/** The latest first. A loss is measured by the part of its board that was cleared. */
export function PastGames({ games, bests }: { games: readonly PastGame[]; bests: Bests | null }): ReactNode {
  const [listed, setListed] = useState(FIRST_LISTED);
  return (
    <Panel title="Games">
      <table className={styles.games}>
        <thead>
          <tr>
            <th>Game</th>
            {MEASURES.map(({ name }) => (
              <th key={name}>{name}</th>
            ))}
            <th>3BV</th>
            <th>
              <span className="spoken">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {games
            .slice(-listed)
            .reverse()
            .map((game) => (
              <tr key={gameId(game)} data-won={game.won}>
                <td>
                  {describe(game)} <small>{formatMoment(game.endedAt)}</small>
                </td>
                {MEASURES.map(({ name, best, of, format }) => (
                  <td key={name} data-best={bests?.[best].wonAt === game.endedAt}>
                    {bests?.[best].wonAt === game.endedAt && (
                      <span role="img" aria-label="Your best">
                        <Icon icon={star} />{" "}
                      </span>
                    )}
                    {format(of({ ...game, threeBV: game.solvedThreeBV }))}
                  </td>
                ))}
                <td>{game.won ? game.threeBV : `${game.solvedThreeBV}/${game.threeBV}`}</td>
                <td>
                  {game.replay && (
                    <IconButton tone="quiet" icon={film} label="Review" to={pastGamePath(game)} />
                  )}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {games.length > listed && <Button onClick={() => setListed(listed + MORE_LISTED)}>Show more</Button>}
    </Panel>
  );
}
