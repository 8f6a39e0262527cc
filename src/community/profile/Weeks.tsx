import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { useBatches } from "#client/api/queries.ts";
import { cellsIn } from "#client/cellsIn.ts";
import { Meter } from "#client/design/Meter.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { Explained, Tooltip } from "#client/design/Tooltip.tsx";
import { formatPlace } from "#client/format.ts";
import { LitMap } from "#games/world/ui/picture/LitMap.tsx";
import { countOf } from "#kernel/words.ts";
import { LIST_PLAYED_WEEKS } from "#protocol/routes/community.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { PlayedWeek } from "#protocol/social.ts";
import { boardAddress } from "../leaderboard/address.ts";
import { Rank } from "../parts/Rank.tsx";
import { datesOf } from "../parts/wording.ts";
import { Batches } from "./Batches.tsx";
import styles from "./Weeks.module.css";

export function Weeks({ name }: { name: string }): ReactNode {
  const query = useBatches(
    (before?: number) => requestTo(LIST_PLAYED_WEEKS, { params: { name }, query: { before } }),
    ({ weeks }) => weeks.at(-1)?.week.number,
  );
  const weeks = query.data?.pages.flatMap((batch) => batch.weeks) ?? [];
  return (
    <Panel title="Week by week">
      <Batches query={query} more="Earlier weeks">
        {weeks.length === 0 ? (
          <p className="muted">No tile lit yet. Each week’s map will hang here, just as it was left.</p>
        ) : (
          <ul className={styles.weeks}>
            {weeks.map((played) => (
              <WeekCard key={played.week.number} played={played} />
            ))}
          </ul>
        )}
      </Batches>
    </Panel>
  );
}

/** Rounded down, so that only a finished picture says 100%. */
function formatPercent(percent: number): string {
  if (percent > 0 && percent < 0.1) return "<0.1%";
  // The percentage is stored in single precision, and may be a hair under what it should be.
  return `${Math.floor(percent * 10 + 1e-4) / 10}%`;
}

function WeekCard({ played: { week, points, lit, percentLit, place } }: { played: PlayedWeek }): ReactNode {
  const tiles = useMemo(() => cellsIn(lit), [lit]);
  const when = week.ended ? `Week ${week.number}` : "This week";
  return (
    <li aria-label={when} data-running={!week.ended}>
      <div className={styles.picture}>
        <LitMap map={week.map} lit={tiles} />
      </div>
      {week.ended && place && place.rank <= 3 && (
        <Tooltip tip={`Finished ${formatPlace(place)}`}>
          <span className={styles.medal} aria-hidden>
            <Rank rank={place.rank} />
          </span>
        </Tooltip>
      )}
      <small>
        <span>{when}</span> <span>{datesOf(week)}</span>
      </small>
      <h3>{week.map.name}</h3>
      <Meter label="Lit" value={percentLit} max={100} />
      <p>
        <Explained tip="The share of the map’s tiles that were cleared or illuminated.">
          <b>{formatPercent(percentLit)} lit</b>
        </Explained>{" "}
        <span>{countOf(points, "point")}</span>
      </p>
      {place ? (
        <Link to={boardAddress({ board: "week", week: week.number })}>{formatPlace(place)}</Link>
      ) : (
        <small>
          <Explained tip="Guests, unranked players and points that came after the week ended get no rank.">
            Not ranked
          </Explained>
        </small>
      )}
    </li>
  );
}
