import crown from "icon:fluent-emoji-flat/crown";
import again from "icon:lucide/rotate-ccw";
import type { ReactNode } from "react";
import { Navigate, useSearchParams } from "react-router";
import { ReviewButton } from "#board/review/OwnReview.tsx";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Button } from "#client/design/Button.tsx";
import { CopyLinkButton } from "#client/design/CopyLinkButton.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { Segments } from "#client/design/Segments.tsx";
import { ordinal } from "#client/format.ts";
import { clamp } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { RACE_LIFE_DAYS, type Race, type RaceResults } from "#protocol/races.ts";
import { CALL_REMATCH } from "#protocol/routes/races.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { placeRuns } from "../../rules/scoring.ts";
import { racePath, replayPath } from "../paths.ts";
import { RacerName } from "../RacerName.tsx";
import { Connection, hostName, type InRace, isHost, TO_RACES, tellFault } from "../room.tsx";
import { describeLane, describeTerms } from "../wording.ts";
import { BoardResults, useResults } from "./BoardResults.tsx";
import styles from "./FinalScreen.module.css";
import { GhostButton, missedBoards } from "./GhostButton.tsx";
import { StandingsList, scorersOf } from "./StandingsList.tsx";
import { useRunRecording } from "./useRunRecording.ts";

export function FinalScreen({ room, race, followsRematch }: InRace & { followsRematch: boolean }): ReactNode {
  const results = useResults(race);
  const played = (race.round?.board ?? 0) + 1;
  // In the address, so that a replay leads back to its board.
  const [search, setSearch] = useSearchParams();
  const run = race.you?.run;
  const board =
    clamp(Math.floor(Number(search.get("board"))) || (run?.ghost ? run.board + 1 : 1), 1, played) - 1;
  const missed = missedBoards(race, results);
  const ownRun = results?.boards[board]?.find(({ seat }) => seat === race.you?.seat);

  if (race.rematch && followsRematch) return <Navigate to={racePath(race.rematch)} />;
  return (
    <Screen
      title="Race results"
      subtitle={describeTerms(race)}
      back={TO_RACES}
      tools={<Connection room={room} />}
      layout="page"
    >
      <div className={styles.final}>
        <section className={styles.ceremony} aria-label="Winners">
          <Podium race={race} />
          <div className={styles.verdict}>
            <Verdict race={race} results={results} />
            <GhostButton room={room} race={race} />
            <Rematch room={room} race={race} leads={missed.length === 0} />
          </div>
        </section>
        <Panel title="Standings">
          <StandingsList race={race} />
          <div className={styles.share}>
            <small>
              Whoever opens this page's link can race your ghosts. A race is kept for {RACE_LIFE_DAYS} days.
            </small>
            <CopyLinkButton secondary link={location.origin + racePath(race.code)} />
          </div>
        </Panel>
        <Panel title={`Board ${board + 1}: ${race.boards[board]?.name}`}>
          {played > 1 && (
            <Segments
              label="Board"
              segments={Array.from({ length: played }, (_, each) => ({
                name: String(each + 1),
                chosen: each === board,
                choose: () => setSearch({ board: String(each + 1) }, { replace: true }),
              }))}
            />
          )}
          <BoardResults race={race} results={results} board={board} withReplays={!missed.includes(board)} />
          {ownRun && <OwnRun key={board} race={race} board={board} seat={ownRun.seat} />}
          {missed.includes(board) && (
            <p className="muted">Its replays open once you have raced its ghosts.</p>
          )}
        </Panel>
      </div>
    </Screen>
  );
}

function OwnRun({ race, board, seat }: { race: Race; board: number; seat: number }): ReactNode {
  const { recording } = useRunRecording(race, board, seat);
  return (
    <div className={styles.share}>
      <small>See where your own run guessed and paused.</small>
      <ReviewButton recording={recording} to={replayPath(race.code, board, seat)} />
    </div>
  );
}

function Podium({ race }: { race: Race }): ReactNode {
  return (
    <ol className={styles.podium}>
      {scorersOf(race)
        .slice(0, 3)
        .map((racer) => (
          <li key={racer.seat} data-place={racer.place}>
            {racer.place === 1 && <Icon icon={crown} />}
            <Avatar player={racer.look} />
            <RacerName race={race} racer={racer} />
            <div className={styles.step}>
              <b translate="no">{ordinal(racer.place)}</b>
              {countOf(racer.points, "point")}
            </div>
          </li>
        ))}
    </ol>
  );
}

function Verdict({ race, results }: { race: Race; results: RaceResults | undefined }): ReactNode {
  const scorers = scorersOf(race);
  const own = scorers.find(({ seat }) => seat === race.you?.seat);
  const ahead = own && scorers.findLast(({ place }) => place < own.place);
  const run = race.you?.run;
  const ghostRun =
    run?.ghost && placeRuns(results?.boards[run.board] ?? []).find(({ seat }) => seat === race.you?.seat);
  if (ghostRun) {
    return (
      <>
        <h2>You would have come {ordinal(ghostRun.place)}</h2>
        <p>
          Board {run.board + 1} against the ghosts: {describeLane(ghostRun.lane)}.
        </p>
      </>
    );
  }
  if (results?.boards.every((runs) => runs.length === 0)) return <h2>Nobody raced</h2>;
  if (!own) {
    return (
      <>
        <h2>The race is run</h2>
        <p>
          {missedBoards(race, results).length > 0
            ? "Their ghosts are still out there."
            : "Every board has its replays below."}
        </p>
      </>
    );
  }
  const gap = ahead && ahead.points - own.points;
  return (
    <>
      <h2>{own.place === 1 ? "You win!" : `You came ${ordinal(own.place)} of ${scorers.length}`}</h2>
      {ahead ? (
        <p>
          {gap ? `${countOf(gap, "point")} behind` : "Level on points with"}{" "}
          <bdi translate="no">{ahead.name}</bdi>.
        </p>
      ) : (
        <p>{countOf(own.cleared, "board")} cleared.</p>
      )}
    </>
  );
}

function Rematch({ room, race, leads }: InRace & { leads: boolean }): ReactNode {
  if (race.rematch) {
    return (
      <Button icon={again} to={racePath(race.rematch)}>
        Go to the rematch
      </Button>
    );
  }
  if (!isHost(race)) {
    return (
      <small>
        Only <bdi translate="no">{hostName(race)}</bdi> can call a rematch. Stay here to be taken along.
      </small>
    );
  }
  return (
    <Button
      tone={leads ? "primary" : "plain"}
      icon={again}
      onClick={() => tellFault(room.ask(requestTo(CALL_REMATCH, { params: race })))}
    >
      Rematch
    </Button>
  );
}
