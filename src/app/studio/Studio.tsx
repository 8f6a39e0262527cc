import type { ReactNode } from "react";
import { Screen, type WayBack } from "../../client/design/Screen.tsx";
import type { WorldMap } from "../../mapmaking/worldMap.ts";

export interface StudioProps {
  /** Names the draft that this browser keeps. */
  draftId: string;
  /** The map to start from when no draft is kept. */
  opening?: WorldMap;
  back: WayBack;
  /** The host's buttons for the top bar. The map is null while it has no playable tile. */
  actions?(map: WorldMap | null, studio: { edited: boolean; forgetDraft(): void }): ReactNode;
}

export function Studio({ opening, back, actions }: StudioProps): ReactNode {
  return (
    <Screen
      layout="game"
      title="Studio"
      back={back}
      tools={actions?.(opening ?? null, { edited: false, forgetDraft() {} })}
    >
      {opening?.name}
    </Screen>
  );
}
