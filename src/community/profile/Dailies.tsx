import sunrise from "icon:game-icons/sunrise";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useBatches } from "#client/api/queries.ts";
import { Panel } from "#client/design/Panel.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatCount, formatDay, ordinal } from "#client/format.ts";
import { Trail } from "#games/rogue/ui/daily/Trail.tsx";
import { depthText, purseText } from "#games/rogue/ui/daily/wording.ts";
import { LIST_PLAYED_DAILIES } from "#protocol/routes/community.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { Profile } from "#protocol/social.ts";
import { boardAddress } from "../leaderboard/address.ts";
import { Notice } from "../parts/Notice.tsx";
import { Batches } from "./Batches.tsx";
import styles from "./Table.module.css";

export function Dailies({
  name,
  statistics,
}: {
  name: string;
  statistics: Profile["statistics"];
}): ReactNode {
  const query = useBatches(
    (before?: string) => requestTo(LIST_PLAYED_DAILIES, { params: { name }, query: { before } }),
    ({ runs }) => runs.at(-1)?.day,
  );
  const runs = query.data?.pages.flatMap((batch) => batch.runs) ?? [];
  const tally = `${formatCount(statistics.dailiesFinished)} finished, ${formatCount(statistics.dailyWins)} won`;
  return (
    <Panel title="Daily runs" aside={runs.length > 0 && <span className="muted">{tally}</span>}>
      <Batches query={query} more="Earlier runs">
        {runs.length === 0 ? (
          <Notice figure={sunrise} title="No runs yet" text="The roguelike has a new Daily every day." />
        ) : (
          <table className={styles.table}>
            <thead>
              <tr>
                <th>Day</th>
                <th>Run</th>
                <th>
                  <Explained tip="By depth, then lives, then gold. A dash is a run that ended too late, or a player who is not ranked.">
                    Rank
                  </Explained>
                </th>
              </tr>
            </thead>
            <tbody>
              {runs.map(({ day, result, place }) => (
                <tr key={day}>
                  <th scope="row">
                    {formatDay(day)}{" "}
                    <small>
                      {depthText(result)}, {purseText(result)}
                    </small>
                  </th>
                  <td>
                    <Trail result={result} />
                  </td>
                  <td>
                    {place ? (
                      <Link to={boardAddress({ board: "daily", day })}>{ordinal(place.rank)}</Link>
                    ) : (
                      "–"
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Batches>
    </Panel>
  );
}
