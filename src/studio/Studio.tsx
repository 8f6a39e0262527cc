import { type ReactNode, use, useEffect, useEffectEvent, useState } from "react";
import { KeysButton } from "#client/design/KeysButton.tsx";
import { Screen, type WayBack } from "#client/design/Screen.tsx";
import { toast } from "#client/design/toasts.ts";
import { createStore, useStore } from "#client/store.ts";
import { FIRST_HAND } from "./canvas/hand.ts";
import { CONTROLS } from "./controls.ts";
import { Desk } from "./Desk.tsx";
import { type Content, Draft, type Original } from "./draft/Draft.ts";
import { browserDrafts } from "./draft/stores.ts";
import { useOpening } from "./opening/useOpening.tsx";
import { TestPlay } from "./preview/TestPlay.tsx";
import { describeGrid, quoted } from "./wording.ts";

interface StudioProps {
  /** Names the draft that this browser keeps. */
  draftId: string;
  original?: Original;
  /** Taken at the start, as if it had been dropped. */
  file?: File | undefined;
  /** How the host names a new draft and shows one, and where it says that those with unsaved work wait. */
  others: { newId(): string; show(id: string): void; waitIn: string };
  /** What follows from replacing the map with another, if the draft is not all that it costs. */
  ifReplaced?: string;
  back: WayBack;
  /** The host's buttons for the top bar, and its words above the grid. */
  actions(draft: Draft): ReactNode;
  notice?(draft: Draft): string | undefined;
}

export function Studio(props: StudioProps): ReactNode {
  return <OpenStudio key={props.draftId} {...props} />;
}

function OpenStudio(props: StudioProps): ReactNode {
  const { draftId, original, file, others, ifReplaced, back, actions, notice } = props;
  const stores = use(browserDrafts());
  const [draft] = useState(() => new Draft(stores, draftId, original));
  const [hand] = useState(() => createStore(FIRST_HAND));
  const { map } = useStore(draft.state);
  /** While the preview is on, the tiles that have been won in it. */
  const [won, setWon] = useState<readonly number[] | null>(null);
  const [playing, setPlaying] = useState<number | null>(null);
  const { open, dialogs } = useOpening(draft, { startDraft, ifReplaced });

  /** The open draft stays as it is. */
  function startDraft(content?: Content): void {
    const id = others.newId();
    if (content) new Draft(stores, id).fill(content);
    if (draft.edited) toast(`Your draft of ${quoted(draft.map.name)} waits ${others.waitIn}.`);
    others.show(id);
  }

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

  return (
    <>
      <Screen
        layout="game"
        title="Map studio"
        subtitle={
          <>
            <bdi>{map.name}</bdi> · {describeGrid(map)}
          </>
        }
        back={back}
        tools={
          <>
            <KeysButton groups={CONTROLS} />
            {actions(draft)}
          </>
        }
      >
        <Desk
          draft={draft}
          hand={hand}
          notice={notice?.(draft)}
          onFile={open}
          onNew={() => startDraft()}
          won={won}
          onPreview={(on) => setWon(on ? [] : null)}
          onPlay={setPlaying}
        />
      </Screen>
      {dialogs}
    </>
  );
}
