import play from "icon:lucide/play";
import zap from "icon:lucide/zap";
import { type ReactNode, useState } from "react";
import { useAnswer } from "#client/api/queries.ts";
import { Button } from "#client/design/Button.tsx";
import { Meter } from "#client/design/Meter.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatCount, formatWait } from "#client/format.ts";
import { datesOf } from "#community/parts/wording.ts";
import { countOf } from "#kernel/words.ts";
import { GET_PRESENCE, GET_WEEKLY_STATS } from "#protocol/routes/presence.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { Thumbnail } from "#studio/Thumbnail.tsx";
import { StartDialog } from "../calendar/WeekDialog.tsx";
import type { Plan } from "../plan.ts";
import styles from "./ThisWeek.module.css";

export function ThisWeek({ plan }: { plan: Plan }): ReactNode {
  const { running, now } = plan;
  const [starting, setStarting] = useState(false);
  const stats = useAnswer(requestTo(GET_WEEKLY_STATS, { query: { weekId: running.id } })).data;
  const presence = useAnswer(requestTo(GET_PRESENCE)).data;
  const figures = [
    { name: "Online", figure: presence?.online, tip: "Players in the World now." },
    { name: "Players", figure: stats?.players, tip: "Those who have lit a tile this week." },
    { name: "Wins", figure: stats?.wins, tip: "Boards that have been cleared this week." },
    { name: "Points", figure: stats?.points, tip: "Everyone’s points this week, added up." },
  ];
  return (
    <section className={styles.week} aria-label="This week">
      <Thumbnail map={running.thumbnail} />
      <header>
        <small>
          Week {running.number} · {datesOf(running)}
        </small>
        <h2>
          <bdi>{running.name}</bdi>
        </h2>
        <p>Ends in {formatWait(Date.parse(running.endsAt) - Date.parse(now))}</p>
      </header>
      <div className={styles.actions}>
        <Button icon={play} to="/world">
          Play
        </Button>
        <Button icon={zap} onClick={() => setStarting(true)}>
          End it early
        </Button>
      </div>
      <dl>
        {figures.map(({ name, figure, tip }) => (
          <div key={name}>
            <dt>
              <Explained tip={tip}>{name}</Explained>
            </dt>
            <dd>{figure === undefined ? "–" : formatCount(figure)}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.lit}>
        <Meter label="Lit by anyone" value={stats?.litTogether ?? 0} max={stats?.tiles ?? 1} />
        <p>{stats && `${formatCount(stats.litTogether)} of ${countOf(stats.tiles, "tile")} lit by anyone`}</p>
      </div>
      {starting && <StartDialog plan={plan} onClose={() => setStarting(false)} />}
    </section>
  );
}
