import footprint from "icon:game-icons/footprint";
import trophy from "icon:lucide/trophy";
import type { ReactNode } from "react";
import { Navigate, useParams } from "react-router";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { usePlayer } from "#client/account/player.ts";
import { isRefusal, RefusedRequest } from "#client/api/ApiClient.ts";
import { useAnswer } from "#client/api/queries.ts";
import { Button, IconButton } from "#client/design/Button.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { useWayBack } from "#client/design/useWayBack.ts";
import { RematchOffer } from "#games/races/ui/RematchOffer.tsx";
import { GET_PROFILE } from "#protocol/routes/community.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { ME } from "#protocol/social.ts";
import { Notice, Stale, Trouble, Waiting } from "../parts/Notice.tsx";
import { Achievements } from "./Achievements.tsx";
import { Dailies } from "./Dailies.tsx";
import { Hero } from "./Hero.tsx";
import styles from "./ProfilePage.module.css";
import { Records } from "./Records.tsx";
import { Weeks } from "./Weeks.tsx";

/** `/u/NAME` is anyone's. `/u` is one's own, and the only address that a guest's has. */
export default function ProfilePage(): ReactNode {
  const { name = ME } = useParams();
  const player = usePlayer();
  const back = useWayBack();
  if (name === ME && player?.username) return <Navigate to={`/u/${player.username}`} replace />;
  const tools = (
    <>
      <IconButton tone="quiet" icon={trophy} label="Leaderboards" to="/leaderboard" />
      <AccountButton />
    </>
  );
  return (
    <Screen layout="page" title="Profile" back={back} tools={tools}>
      <Profile key={name} name={name} />
      <RematchOffer />
    </Screen>
  );
}

function Profile({ name }: { name: string }): ReactNode {
  const { data, error, refetch } = useAnswer(requestTo(GET_PROFILE, { params: { name } }));
  const ownId = usePlayer()?.id;

  if (isRefusal(error, "unauthorized")) {
    return (
      <Notice
        figure={footprint}
        title="No footprints yet"
        text="Your profile begins with your first tile. No sign-up is needed."
      >
        <Button tone="primary" to="/world">
          To the map
        </Button>
      </Notice>
    );
  }
  if (error instanceof RefusedRequest && [400, 404, 414].includes(error.status)) {
    return (
      <Notice figure={footprint} title="No such player" text="Nobody on this server goes by that name.">
        <Button to="/leaderboard">See the leaderboards</Button>
      </Notice>
    );
  }
  if (!data) return error ? <Trouble error={error} onRetry={refetch} /> : <Waiting heights={[14, 18, 12]} />;
  return (
    <div className={styles.profile}>
      {error && <Stale onRetry={refetch} />}
      <Hero profile={data} own={data.player.id === ownId} />
      <Weeks name={name} />
      <div className={styles.pair}>
        <Records player={data.player} tiers={data.tiers} />
        <Dailies name={name} statistics={data.statistics} />
      </div>
      <Achievements achievements={data.achievements} />
    </div>
  );
}
