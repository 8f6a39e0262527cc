import { type ReactNode, use, useEffect, useEffectEvent, useState } from "react";
import { KeysButton } from "../../client/design/KeysButton.tsx";
import { Screen, type WayBack } from "../../client/design/Screen.tsx";
import { browserDatabase } from "../../client/saving/browserDatabase.ts";
import { createStore, useStore } from "../../client/store.ts";
import { isSameMap } from "../../mapmaking/editing/edits.ts";
import { hasTile, type WorldMap } from "../../mapmaking/worldMap.ts";
import { FIRST_HAND } from "./canvas/hand.ts";
import { CONTROLS } from "./controls.ts";
import { Desk } from "./Desk.tsx";
import { BLANK, Draft } from "./draft/Draft.ts";
import { openDraftShelves } from "./draft/shelves.ts";
import { useOpening } from "./opening/useOpening.tsx";
import { TestPlay } from "./preview/TestPlay.tsx";
import { describeGrid } from "./wording.ts";

interface StudioProps {
  /** Names the draft that this browser keeps. */
  draftId: string;
  /** The map to start from when no draft is kept. */
  opening?: WorldMap;
  /** Taken at the start, as if it had been dropped. */
  file?: File | undefined;
  back: WayBack;
  /** The host's buttons for the top bar. The map is null while it has no playable tile. */
  actions?(map: WorldMap | null, studio: { edited: boolean; forgetDraft(): void }): ReactNode;
}

const shelves = browserDatabase().then(openDraftShelves);

export function Studio(props: StudioProps): ReactNode {
  return <OpenStudio key={props.draftId} {...props} />;
}

function OpenStudio({ draftId, opening = BLANK, file, back, actions }: StudioProps): ReactNode {
  const opened = use(shelves);
  const [draft] = useState(() => new Draft(opened, draftId, opening));
  const [hand] = useState(() => createStore(FIRST_HAND));
  const { map } = useStore(draft.state);
  /** While the preview is on, the tiles that have been won in it. */
  const [won, setWon] = useState<readonly number[] | null>(null);
  const [playing, setPlaying] = useState<number | null>(null);
  const { open, dialogs } = useOpening(draft);

  useEffect(() => draft.followOtherTabs(), [draft]);
  const openGiven = useEffectEvent(() => file && open(file));
  useEffect(() => void openGiven(), []);

  if (playing !== null) {
    const onLeave = (wonIt: boolean): void => {
      if (wonIt) setWon([...(won ?? []), playing]);
      setPlaying(null);
    };
    return <TestPlay map={map} tile={playing} onLeave={onLeave} />;
  }

  const studio = { edited: !isSameMap(map, opening), forgetDraft: () => draft.forget() };
  return (
    <>
      <Screen
        layout="game"
        title="Studio"
        subtitle={
          <>
            <bdi>{map.name}</bdi> · {describeGrid(map)}
          </>
        }
        back={back}
        tools={
          <>
            <KeysButton groups={CONTROLS} />
            {actions?.(hasTile(map) ? map : null, studio)}
          </>
        }
      >
        <Desk
          draft={draft}
          hand={hand}
          onFile={open}
          won={won}
          onPreview={(on) => setWon(on ? [] : null)}
          onPlay={setPlaying}
        />
      </Screen>
      {dialogs}
    </>
  );
}
