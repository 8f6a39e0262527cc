import flag from "icon:game-icons/checkered-flag";
import { type ReactNode, useEffect, useState } from "react";
import { Route, Routes, useParams } from "react-router";
import { recordGame } from "#board/history/saves.ts";
import { api } from "#client/api/api.ts";
import { Button } from "#client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "#client/design/StateScreen.tsx";
import { afterFrame } from "#client/device.ts";
import { playSound } from "#client/sound.ts";
import { useStore } from "#client/store.ts";
import { reloadIntoLatest } from "#client/updates.ts";
import { playBack } from "#minefield/coach/recording.ts";
import type { Race } from "#protocol/races.ts";
import { tabLog } from "../data/keptLog.ts";
import { RaceRoom, type Trouble } from "../data/RaceRoom.ts";
import type { RaceRun } from "../data/RaceRun.ts";
import { lastRace } from "../data/rematch.ts";
import { readCode } from "../rules/code.ts";
import { ABANDONED_MS } from "../rules/schedule.ts";
import { JoinScreen } from "./lobby/JoinScreen.tsx";
import { LobbyScreen } from "./lobby/LobbyScreen.tsx";
import { RACES_PATH } from "./paths.ts";
import { FinalScreen } from "./results/FinalScreen.tsx";
import { RaceReplay } from "./results/RaceReplay.tsx";
import { TrackScreen } from "./track/TrackScreen.tsx";

/** The last win closes a board at once, and its winner should see it first. */
const WIN_SHOWN_MS = 1500;

export function RacePage(): ReactNode {
  const code = readCode(useParams().code ?? "");
  if (code) return <Visit key={code} code={code} />;
  return (
    <NoRace
      trouble={{ kind: "refused", reason: "A race's code has 8 letters and digits. Check the link." }}
    />
  );
}

function Visit({ code }: { code: string }): ReactNode {
  const [room] = useState(
    () =>
      new RaceRoom(code, {
        api,
        ticks: () => performance.now(),
        keptLog: tabLog,
        isHidden: () => document.hidden,
        afterFrame,
      }),
  );
  useEffect(() => room.open(), [room]);
  useEffect(() => {
    const catchUp = (): void => void (document.hidden || room.poll());
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [room]);
  const trouble = useStore(room.trouble);
  const { race, run } = useShown(room);
  // Someone who opens an old race has come for its results, and is not swept on to its rematch.
  const [awaitsRematch, setAwaitsRematch] = useState(false);
  if (race?.you && !race.rematch && !awaitsRematch) setAwaitsRematch(true);
  const mayBeRematched = awaitsRematch && race?.phase === "ended" && !race.rematch;
  useEffect(() => {
    lastRace.set(null);
    if (mayBeRematched) return () => lastRace.set({ code, seatKeptUntil: Date.now() + ABANDONED_MS });
  }, [code, mayBeRematched]);
  const isRacing = race?.phase === "racing";
  useEffect(() => {
    if (!isRacing) return;
    return () => {
      if (room.race.get()?.phase === "ended" && navigator.userActivation?.hasBeenActive) playSound("fanfare");
    };
  }, [room, isRacing]);

  if (trouble && !(race && trouble.kind === "offline")) return <NoRace trouble={trouble} />;
  if (!race) return <LoadingScreen />;
  if (!race.you) return <JoinScreen room={room} race={race} />;
  if (race.phase === "lobby") return <LobbyScreen room={room} race={race} />;
  if (race.phase === "racing" || race.you.run?.lane.status === "racing") {
    return <TrackScreen room={room} race={race} run={run} />;
  }
  return (
    <Routes>
      <Route path="replay/:board/:seat" element={<RaceReplay race={race} />} />
      <Route path="*" element={<FinalScreen room={room} race={race} followsRematch={awaitsRematch} />} />
    </Routes>
  );
}

interface Shown {
  race: Race | undefined;
  run: RaceRun | undefined;
}

/** The race as the room has it, except that it holds still for a moment after a win here, which goes in the history. */
function useShown(room: RaceRoom): Shown {
  const latest = { race: useStore(room.race), run: useStore(room.run) };
  const { run } = latest;
  const [held, setHeld] = useState<Shown>();
  useEffect(
    () =>
      run?.lane.subscribe(() => {
        if (run.lane.get().status !== "finished") return;
        const recording = run.session.get().recording();
        if (recording) void recordGame("race", playBack(recording));
        setHeld({ race: room.race.get(), run });
        setTimeout(() => setHeld(undefined), WIN_SHOWN_MS);
      }),
    [room, run],
  );
  return held ?? latest;
}

function NoRace({ trouble }: { trouble: Trouble }): ReactNode {
  if (trouble.kind === "outdated") {
    return (
      <StateScreen figure={flag} title="Time to update" text="This race needs a newer version of the game.">
        <Button tone="primary" onClick={reloadIntoLatest}>
          Update
        </Button>
      </StateScreen>
    );
  }
  const [title, text] =
    trouble.kind === "refused"
      ? ["No race here", trouble.reason]
      : ["No connection", "A race needs the server. This page opens it as soon as that can be reached."];
  return (
    <StateScreen figure={flag} title={title} text={text}>
      <Button tone="primary" to={RACES_PATH}>
        Races
      </Button>
      <Button to="/">Home</Button>
    </StateScreen>
  );
}
