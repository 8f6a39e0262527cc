import sunrise from "icon:game-icons/sunrise";
import film from "icon:lucide/clapperboard";
import dice from "icon:lucide/dices";
import trophy from "icon:lucide/trophy";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { usePlayer } from "#client/account/player.ts";
import { isGuestProfile } from "#client/account/profiles.ts";
import { SignInOffer } from "#client/account/SignInOffer.tsx";
import { Button } from "#client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "#client/design/StateScreen.tsx";
import { formatDay } from "#client/format.ts";
import { OtherTabScreen } from "#client/storage/OtherTabScreen.tsx";
import { useTabClaim } from "#client/storage/useTabClaim.ts";
import type { DailySender } from "../../data/DailySender.ts";
import type { DailySyncState } from "../../data/syncState.ts";
import { checkRoom } from "../../rules/daily.ts";
import { PlayedRun } from "../PlayedRun.tsx";
import { DAILY_BOARD_PATH, REPLAY_PATH, TITLE_PATH } from "../paths.ts";
import styles from "./Daily.module.css";
import { ShareResult } from "./ShareResult.tsx";
import { Trail } from "./Trail.tsx";
import { useDailies, useRuns } from "./useDailies.ts";
import { useResult, Verdict } from "./Verdict.tsx";

/** The player's run of the day in the address. An address alone never starts one. */
export default function DailyScreen(): ReactNode {
  const { day } = useParams();
  const { sender, syncStates, asked, isOffline } = useDailies();
  const shown = useRunOnScreen(sender, day, syncStates);

  if (shown) return <Playing key={shown.syncState.runId} {...shown} />;
  if (!asked) return <LoadingScreen />;
  const text = !isOffline
    ? "You have no run of that day that this version of the game can open."
    : "This browser holds no run of that day, and the server cannot be reached.";
  return (
    <StateScreen figure={sunrise} title="No Daily run here" text={text}>
      <Button tone="primary" to={TITLE_PATH}>
        To today’s Daily
      </Button>
    </StateScreen>
  );
}

interface ShownRun {
  sender: DailySender;
  syncState: DailySyncState;
  ofGuest: boolean;
}

/** The run that is being played stays on screen when its player is signed out, or another signs in. */
function useRunOnScreen(
  sender: DailySender,
  day: string | undefined,
  syncStates: DailySyncState[],
): ShownRun | undefined {
  const player = usePlayer();
  const [held, setHeld] = useState<{ sender: DailySender; runId: string; ofGuest: boolean }>();
  useRuns(held?.sender ?? sender);
  const heldState = held?.sender.local.syncStates.get(held.runId);
  // A guest's run passes to the account that they sign in to, unless it has one of its own.
  const isHandedOver = held?.ofGuest && player?.guest === false;
  if (held && heldState && heldState.day === day && !isHandedOver)
    return { sender: held.sender, syncState: heldState, ofGuest: held.ofGuest };

  const syncState = syncStates.find((each) => each.day === day);
  if (!syncState) return undefined;
  // After a sign-up, the guest's profile is still the one in hand for a moment.
  const ofGuest = isGuestProfile(sender.local.profile);
  if (ofGuest && player?.guest === false) return undefined;
  setHeld({ sender, runId: syncState.runId, ofGuest });
  return { sender, syncState, ofGuest };
}

function Playing({ sender, syncState, ofGuest }: ShownRun): ReactNode {
  const { runId, day } = syncState;
  const navigate = useNavigate();
  const claim = useTabClaim(`rogue/daily/${runId}`);
  const keeper = useMemo(() => sender.local.keeperOf(runId), [sender, runId]);
  const { run } = keeper;
  const result = useResult(run);
  // A guest's session ends only with the guest.
  const signInOffer = usePlayer()?.id !== syncState.playerId && (
    <SignInOffer why={ofGuest ? "deleted" : "signed-out"} />
  );

  // A lost life goes to the server at once, so that clearing the browser cannot undo it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the moments that are worth a request
  useEffect(() => void sender.outbox.now(), [sender, run?.state.phase, run?.state.totals.livesLost]);

  if (!run) return null;
  if (!claim.held) return <OtherTabScreen claim={claim} what="run" back={{ label: "Home", to: "/" }} />;
  return (
    <PlayedRun
      daily
      keeper={keeper}
      run={run}
      veto={(command) => checkRoom(run.commands, command)}
      tools={signInOffer || <span className={styles.day}>{formatDay(day)}</span>}
      waysOn={
        result && (
          <>
            <p className={styles.verdict}>
              <Trail result={result} />
              <Verdict sender={sender} syncState={syncState} />
            </p>
            <ShareResult syncState={syncState} result={result} />
            <Button icon={trophy} to={`${DAILY_BOARD_PATH}&day=${day}&page=mine`}>
              Ranks
            </Button>
            <Button icon={film} onClick={() => navigate(REPLAY_PATH, { state: run })}>
              Watch it
            </Button>
            <Button icon={dice} to={`${TITLE_PATH}?rules=${run.setup.ruleset}`}>
              Another Descent
            </Button>
          </>
        )
      }
    />
  );
}
