import type { ReactNode } from "react";
import { Link } from "react-router";
import { Panel } from "#client/design/Panel.tsx";
import { TierMark } from "#client/design/TierMark.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatCount, ordinal } from "#client/format.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { ofTier } from "#mapmaking/worldMap.ts";
import type { Profile } from "#protocol/social.ts";
import { boardAddress } from "../leaderboard/address.ts";
import { RecordLink } from "../records/RecordLink.tsx";
import styles from "./Table.module.css";

export function Records({ player, tiers }: Pick<Profile, "player" | "tiers">): ReactNode {
  return (
    <Panel title="Records">
      <table className={styles.table}>
        <thead>
          <tr>
            <th>Tier</th>
            <th>Cleared</th>
            <th>
              <Explained tip="The best first attempt, with no life spent, on a board that was not too lucky.">
                Fastest
              </Explained>
            </th>
            <th>
              <Explained tip="Among the ranked players’ fastest times in that tier.">Rank</Explained>
            </th>
          </tr>
        </thead>
        <tbody>
          {tiers.map(({ tier, wins, best, place }) => (
            <tr key={tier}>
              <th scope="row">
                <TierMark tier={tier} /> {ofTier(STANDARD_TIERS, tier).name}
              </th>
              <td>{formatCount(wins)}</td>
              <td>{best ? <RecordLink player={player} tier={tier} clear={best} /> : "–"}</td>
              <td>
                {place ? (
                  <Link to={boardAddress({ board: "fastest", tier })}>{ordinal(place.rank)}</Link>
                ) : (
                  "–"
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
