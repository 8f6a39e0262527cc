import trophy from "icon:lucide/trophy";
import { type ReactNode, useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { signInPath } from "#client/account/paths.ts";
import { useLostSession } from "#client/account/player.ts";
import { RefusedRequest } from "#client/api/ApiClient.ts";
import { tellIfSlow } from "#client/api/slowAnswer.ts";
import { Button } from "#client/design/Button.tsx";
import { clearToasts, toast } from "#client/design/toasts.ts";
import { formatDay, formatWait } from "#client/format.ts";
import { useStore } from "#client/store.ts";
import { DAY_MS, dayOf } from "#kernel/days.ts";
import type { DailySender } from "../../data/DailySender.ts";
import { isLive } from "../../data/savedRun.ts";
import { DAILY_BOARD_PATH, dailyPath, TITLE_PATH } from "../paths.ts";
import { DailyFrame } from "./DailyFrame.tsx";
import { ShareResult } from "./ShareResult.tsx";
import { Trail } from "./Trail.tsx";
import { useDailies } from "./useDailies.ts";
import { useResult, Verdict } from "./Verdict.tsx";
import { depthText } from "./wording.ts";

// So that a run which has been started can be opened even if the server has gone by then.
import("./DailyScreen.tsx").catch(() => undefined);

/** Today's Daily on the title screen: to start, to go on with, or as it ended. */
export default function DailyOffer(): ReactNode {
  const { sender, syncStates, isOffline } = useDailies();
  const today = useStore(sender.today);
  const day = today?.day ?? dayOf(Date.now());
  const syncState = syncStates.find((each) => each.day === day);
  const run = syncState && sender.local.runs.get(syncState.runId);
  const result = useResult(run);
  const leftOver = syncStates.find(
    (each) => Date.parse(each.day) - Date.parse(day) === -DAY_MS && isLive(sender.local.runs.get(each.runId)),
  );
  const leftMs = today && Date.parse(today.endsAt) - Date.parse(today.now);
  const aside = formatDay(day) + (!isOffline && leftMs ? ` · next in ${formatWait(leftMs)}` : "");

  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer from the server sets the wait anew
  useEffect(() => {
    const timer =
      leftMs && setTimeout(() => document.hidden || sender.outbox.refresh(), Math.min(leftMs, 60_000));
    return () => clearTimeout(timer);
  }, [sender, today]);

  const others = (
    <>
      <Button icon={trophy} to={DAILY_BOARD_PATH}>
        Ranks
      </Button>
      {leftOver && <Button to={dailyPath(leftOver.day)}>Finish yesterday’s</Button>}
    </>
  );

  if (syncState && result) {
    const text = (
      <>
        <Trail result={result} /> <Verdict sender={sender} syncState={syncState} />
      </>
    );
    return (
      <DailyFrame aside={aside} headline={depthText(result)} text={text}>
        <ShareResult syncState={syncState} result={result} />
        <Button to={dailyPath(day)}>Review</Button>
        {others}
      </DailyFrame>
    );
  }
  if (run) {
    return (
      <DailyFrame
        aside={aside}
        headline={`You are on level ${run.state.level}`}
        text="It is ranked when it ends."
      >
        <Button tone="primary" to={dailyPath(day)}>
          Resume the Daily
        </Button>
        {others}
      </DailyFrame>
    );
  }
  if (isOffline) {
    return (
      <DailyFrame
        aside={aside}
        headline="Out of reach"
        text="The Daily needs a connection to start. Any other run does not."
      >
        <Button onClick={() => sender.outbox.refresh()}>Try again</Button>
        {leftOver && <Button to={dailyPath(leftOver.day)}>Finish yesterday’s</Button>}
      </DailyFrame>
    );
  }
  return (
    <DailyFrame aside={aside}>
      <StartButton sender={sender} />
      {others}
    </DailyFrame>
  );
}

function StartButton({ sender }: { sender: DailySender }): ReactNode {
  const navigate = useNavigate();
  const [starting, setStarting] = useState(false);
  const lost = useLostSession();

  async function start(): Promise<void> {
    if (starting) return;
    setStarting(true);
    try {
      const page = location.pathname;
      const day = await tellIfSlow(sender.start());
      // Someone who tired of waiting and went elsewhere is not fetched back.
      if (location.pathname !== page) return;
      clearToasts();
      await navigate(dailyPath(day));
    } catch (error) {
      toast(
        error instanceof RefusedRequest
          ? error.message
          : "The server did not answer. Try again: you will get the same run.",
        "warning",
      );
      setStarting(false);
    }
  }
  if (lost) {
    return <Button to={signInPath(TITLE_PATH)}>Sign in to play</Button>;
  }
  return (
    <Button busy={starting} onClick={start}>
      Play the Daily
    </Button>
  );
}
