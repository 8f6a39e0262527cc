import laurels from "icon:game-icons/laurels-trophy";
import stopwatch from "icon:game-icons/stopwatch";
import sunrise from "icon:game-icons/sunrise";
import type { ReactNode } from "react";
import { Figure } from "#client/design/Icon.tsx";
import { Tabs } from "#client/design/Tabs.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatDay, formatWait } from "#client/format.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { allLit } from "#games/world/rules/tiles.ts";
import { MapPicture } from "#games/world/ui/picture/MapPicture.tsx";
import { DAY_MS, dayOf } from "#kernel/days.ts";
import { countOf } from "#kernel/words.ts";
import { ofTier, TIERS, type Tier } from "#mapmaking/worldMap.ts";
import {
  type Leaderboard,
  type LeaderboardQuery,
  MIN_RECORD_THREE_BV,
  type WeekOutline,
} from "#protocol/social.ts";
import { datesOf } from "../parts/wording.ts";
import { boardAddress } from "./address.ts";
import styles from "./Banner.module.css";
import { Step } from "./Step.tsx";

// The running week's picture is for its players to light.
const allUnlit = (): "idle" => "idle";

/** Says which board this is and what it ranks, and leads to its neighbours. */
export function Banner({ query, board }: { query: LeaderboardQuery; board: Leaderboard }): ReactNode {
  if (board.week) return <WeekBanner week={board.week} board={board} />;
  if (board.day) return <DayBanner day={board.day} board={board} />;
  if (query.board === "fastest") return <TierBanner tier={query.tier ?? 1} />;
  return (
    <Frame
      picture={<Figure icon={laurels} color="var(--gold)" />}
      eyebrow={countOf(board.players, "player")}
      title="All time"
      text="Every point from every week’s map, late wins too."
    />
  );
}

function WeekBanner({ week, board }: { week: WeekOutline; board: Leaderboard }): ReactNode {
  const { number, ended, map } = week;
  const state = ended ? (
    <Explained tip="The week has ended. A late win adds to all-time points, and moves no rank here.">
      Final ranks
    </Explained>
  ) : (
    `Ends in ${formatWait(Date.parse(week.endsAt) - Date.parse(board.now))}`
  );
  const toWeek = (other: number): string => boardAddress({ board: "week", week: other });
  return (
    <Frame
      picture={<MapPicture map={map} stateOf={ended ? allLit : allUnlit} />}
      eyebrow={`${ended ? `Week ${number}` : "This week"} · ${datesOf(week)}`}
      title={map.name}
      text={
        <>
          {state} · {countOf(board.players, "player")}
        </>
      }
    >
      <Step way="back" label="The week before" to={number > 1 && toWeek(number - 1)} />
      <Step way="on" label="The week after" to={ended && toWeek(number + 1)} />
    </Frame>
  );
}

function DayBanner({ day, board }: { day: string; board: Leaderboard }): ReactNode {
  const isToday = board.now.startsWith(day);
  const toDay = (by: number): string =>
    boardAddress({ board: "daily", day: dayOf(Date.parse(day) + by * DAY_MS) });
  return (
    <Frame
      picture={<Figure icon={sunrise} color="var(--accent)" />}
      eyebrow={`${isToday ? "Today" : "The Daily"} · ${countOf(board.players, "player")}`}
      title={formatDay(day)}
      text="One Descent, one try. By depth, then lives, then gold."
    >
      <Step way="back" label="The day before" to={day > (board.firstDay ?? day) && toDay(-1)} />
      <Step way="on" label="The day after" to={!isToday && toDay(1)} />
    </Frame>
  );
}

function TierBanner({ tier }: { tier: Tier }): ReactNode {
  const { name, width, height, mineCount } = ofTier(STANDARD_TIERS, tier);
  const tabs = TIERS.map((each) => ({
    name: ofTier(STANDARD_TIERS, each).name,
    to: boardAddress({ board: "fastest", tier: each }),
    current: each === tier,
  }));
  return (
    <>
      <Frame
        picture={<Figure icon={stopwatch} color="var(--crystal)" />}
        eyebrow={`${width}×${height} · ${mineCount} mines`}
        title={`Fastest ${name} clear`}
        text={`At the first attempt, with no life spent, on a board of ${ofTier(MIN_RECORD_THREE_BV, tier)} clicks (3BV) or more.`}
      />
      <Tabs label="Tier" tabs={tabs} />
    </>
  );
}

interface FrameProps {
  picture: ReactNode;
  eyebrow: string;
  title: string;
  text: ReactNode;
  children?: ReactNode;
}

function Frame({ picture, eyebrow, title, text, children }: FrameProps): ReactNode {
  return (
    <section className={styles.banner}>
      <div className={styles.picture}>{picture}</div>
      <div className={styles.words}>
        <small>{eyebrow}</small>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children && <div className={styles.steps}>{children}</div>}
    </section>
  );
}
