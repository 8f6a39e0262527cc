import signs from "icon:game-icons/direction-signs";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { isRefusal } from "#client/api/ApiClient.ts";
import { useAnswer } from "#client/api/queries.ts";
import { Button } from "#client/design/Button.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { Tabs } from "#client/design/Tabs.tsx";
import { useWayBack } from "#client/design/useWayBack.ts";
import { RematchOffer } from "#games/races/ui/RematchOffer.tsx";
import { GET_LEADERBOARD } from "#protocol/routes/community.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { type LeaderboardQuery, leaderboardQuerySchema } from "#protocol/social.ts";
import { Notice, Stale, Trouble, Waiting } from "../parts/Notice.tsx";
import { boardAddress } from "./address.ts";
import { Banner } from "./Banner.tsx";
import styles from "./LeaderboardPage.module.css";
import { OwnPlace } from "./OwnPlace.tsx";
import { Pager } from "./Pager.tsx";
import { Standings } from "./Standings.tsx";

const BOARDS = [
  { board: "week", name: "Weekly" },
  { board: "all-time", name: "All time" },
  { board: "fastest", name: "Fastest" },
  { board: "daily", name: "The Daily" },
] as const;

export default function LeaderboardPage(): ReactNode {
  const [search] = useSearchParams();
  const query = leaderboardQuerySchema.safeParse(Object.fromEntries(search)).data;
  const tabs = BOARDS.map(({ board, name }) => ({
    name,
    to: boardAddress({ board }),
    current: board === query?.board,
  }));
  return (
    <Screen layout="page" title="Leaderboards" back={useWayBack()} tools={<AccountButton />}>
      <div className={styles.page}>
        <Tabs label="Leaderboard" tabs={tabs} />
        {query ? (
          <Board key={query.board} query={query} />
        ) : (
          <NoSuchBoard text="The address names no leaderboard." />
        )}
      </div>
      <RematchOffer />
    </Screen>
  );
}

function Board({ query }: { query: LeaderboardQuery }): ReactNode {
  const { data, error, refetch, isPlaceholderData } = useAnswer(requestTo(GET_LEADERBOARD, { query }), true);
  if (isRefusal(error, "unknown_week", "not_found")) return <NoSuchBoard text={error.message} />;
  if (!data)
    return error ? <Trouble error={error} onRetry={refetch} /> : <Waiting heights={[11, 3, 3, 3, 3, 3]} />;
  return (
    <>
      <div className={styles.about}>
        <Banner query={query} board={data} />
      </div>
      <div className={styles.list}>
        {error && <Stale onRetry={refetch} />}
        <div className={styles.standings} aria-busy={isPlaceholderData}>
          <Standings query={query} board={data} />
        </div>
        <Pager {...data} addressOf={(page) => boardAddress({ ...query, page })} />
      </div>
      {data.entries.length > 0 && (
        // A guest's next step is to sign up, which their own place offers.
        <Button
          className={styles.play}
          tone={data.you?.player.username === null ? "plain" : "primary"}
          to={data.day ? "/rogue" : "/world"}
        >
          {data.day ? "To the Daily" : "To the map"}
        </Button>
      )}
      {data.you && <OwnPlace query={query} board={data} you={data.you} />}
    </>
  );
}

function NoSuchBoard({ text }: { text: string }): ReactNode {
  return (
    <Notice figure={signs} title="No such leaderboard" text={text}>
      <Button to="/leaderboard">See this week’s</Button>
    </Notice>
  );
}
