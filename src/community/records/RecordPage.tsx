import pottery from "icon:game-icons/broken-pottery";
import footprint from "icon:game-icons/footprint";
import padlock from "icon:game-icons/padlock";
import trophy from "icon:lucide/trophy";
import { type ReactNode, useMemo } from "react";
import { useParams } from "react-router";
import { ReplayScreen } from "#board/replay/ReplayScreen.tsx";
import { recordingOf } from "#board/replay/recordingOf.ts";
import { shownName } from "#client/account/wording.ts";
import { isRefusal, RefusedRequest } from "#client/api/ApiClient.ts";
import { useAnswer } from "#client/api/queries.ts";
import { Button, IconButton } from "#client/design/Button.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { useWayBack } from "#client/design/useWayBack.ts";
import { formatRecord } from "#client/format.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { tierPath } from "#games/world/ui/paths.ts";
import { ofTier, TIERS, type Tier } from "#mapmaking/worldMap.ts";
import { GET_PROFILE, GET_RECORD_REPLAY } from "#protocol/routes/community.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { boardAddress } from "../leaderboard/address.ts";
import { Notice, Trouble, Waiting } from "../parts/Notice.tsx";

/** `/u/NAME/records/TIER` plays a player's fastest clear of a tier. */
export default function RecordPage(): ReactNode {
  const { name = "", tier: tierText } = useParams();
  const tier = TIERS.find((each) => String(each) === tierText);
  if (tier) return <Record key={`${name}/${tier}`} name={name} tier={tier} />;
  return (
    <Page title="Replay">
      <NoRecord />
    </Page>
  );
}

interface RecordProps {
  name: string;
  tier: Tier;
}

function Record({ name, tier }: RecordProps): ReactNode {
  const { data, error, refetch } = useAnswer(requestTo(GET_RECORD_REPLAY, { params: { name, tier } }));
  const recording = useMemo(() => data && recordingOf(data), [data]);
  const back = useWayBack();
  const title = `${ofTier(STANDARD_TIERS, tier).name} record`;

  if (data && recording && !("refused" in recording)) {
    return (
      <ReplayScreen
        recording={recording}
        title={title}
        subtitle="Replay"
        caption={
          <>
            <bdi translate="no">{shownName(data.player)}</bdi> · week {data.week}
          </>
        }
        back={back}
        tools={<IconButton tone="quiet" icon={trophy} label="Fastest clears" to={ranksOf(tier)} />}
      />
    );
  }

  function notice(): ReactNode {
    if (recording && "refused" in recording)
      return <Notice figure={pottery} title="This replay cannot be played" text={recording.reason} />;
    if (isRefusal(error, "replay_sealed")) return <Sealed name={name} tier={tier} reason={error.message} />;
    if (error instanceof RefusedRequest && [400, 401, 404, 414].includes(error.status)) return <NoRecord />;
    return error ? <Trouble error={error} onRetry={refetch} /> : <Waiting heights={[24]} />;
  }
  return <Page title={title}>{notice()}</Page>;
}

function Page({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Screen layout="page" title={title} back={useWayBack()}>
      {children}
    </Screen>
  );
}

function Sealed({ name, tier, reason }: RecordProps & { reason: string }): ReactNode {
  const { data, isPending } = useAnswer(requestTo(GET_PROFILE, { params: { name } }));
  if (isPending) return <Waiting heights={[24]} />;
  const best = data?.tiers.find((each) => each.tier === tier)?.best;
  return (
    <Notice
      figure={padlock}
      title={best ? `${formatRecord(best.elapsedMs)}, sealed for now` : "Sealed for now"}
      text={`${reason} Until then it would show where the mines are, on a tile that you can still play.`}
    >
      <Button tone="primary" to={tierPath(tier)}>
        Try to beat it
      </Button>
      <Button to={ranksOf(tier)}>Fastest clears</Button>
    </Notice>
  );
}

function NoRecord(): ReactNode {
  return (
    <Notice figure={footprint} title="No such record" text="Nobody by that name has a record in that tier.">
      <Button to="/leaderboard">See the leaderboards</Button>
    </Notice>
  );
}

const ranksOf = (tier: Tier): string => boardAddress({ board: "fastest", tier });
