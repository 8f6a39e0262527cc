import { type ReactNode, useMemo } from "react";
import { Navigate, useParams } from "react-router";
import { ReplayScreen } from "#board/replay/ReplayScreen.tsx";
import { formatMoment } from "#client/format.ts";
import { gameId, readRecording } from "#minefield/history/pastGame.ts";
import { type PracticeStores, pastGames } from "../../data/stores.ts";
import { dealOf } from "../../rules/beginnings.ts";
import { type Deal, modeName, parseModeKey, STYLE_IDS } from "../../rules/modes.ts";
import { filesOf, ShareButton } from "../files/ShareButton.tsx";
import { recordsPath } from "../paths.ts";
import { Tools } from "../Tools.tsx";

/** A game of the history, or the one behind a best time, played back. */
export function PastGameScreen({ stores }: { stores: PracticeStores }): ReactNode {
  const { key = "", id } = useParams();
  const past = useMemo(() => pastGames(stores).find((each) => gameId(each) === id), [stores, id]);
  const best = id === "best" ? stores.records.get(key)?.bestGame : undefined;
  const [game, stored] = [best ?? past, best ?? past?.replay];
  const recording = useMemo(() => game && stored && readRecording(game.spec, stored), [game, stored]);
  if (!game || !recording) return <Navigate to=".." relative="path" replace />;

  function deal(): Deal | null {
    const [mode, dealt] = [parseModeKey(key, STYLE_IDS), past?.replay?.deal];
    if (best) return dealOf(best);
    return mode && dealt ? { ...mode, ...dealt } : null;
  }
  return (
    <ReplayScreen
      recording={recording}
      title={past ? formatMoment(past.endedAt) : "Your best time"}
      subtitle={modeName(game)}
      back={{ label: "Back to the records", to: recordsPath(game) }}
      isOwn
      actions={
        <Tools>
          <ShareButton gather={() => ({ deal: deal(), files: filesOf(recording) })} />
        </Tools>
      }
    />
  );
}
