import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Camera } from "../../../client/canvas/Camera.ts";
import { GridCanvas } from "../../../client/canvas/GridCanvas.tsx";
import { createStore, type Store, useStore } from "../../../client/store.ts";
import { mapSize, tierAt } from "../../../mapmaking/worldMap.ts";
import type { Draft } from "../draft/Draft.ts";
import { tierName } from "../wording.ts";
import { DraftWidget } from "./DraftWidget.ts";
import type { Hand } from "./hand.ts";
import { Viewport } from "./Viewport.tsx";

export function DraftCanvas({ draft, hand }: { draft: Draft; hand: Store<Hand> }): ReactNode {
  const { width, height } = mapSize(useStore(draft.state).map);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const [speech] = useState(() => createStore(""));

  // biome-ignore lint/correctness/useExhaustiveDependencies: a widget is for a grid of one size
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const { surface }: DraftWidget = new DraftWidget(canvas.current, draft, hand, (cell) =>
      speech.set(`${surface.placeOf(cell)}: ${tierName(tierAt(draft.map, cell))}`),
    );
    surface.layOut();
    setCamera(surface.camera);
    return () => surface.destroy();
  }, [draft, hand, speech, width, height]);

  return (
    <Viewport camera={camera} cursor={useStore(hand).tool === "pan" ? "grab" : "crosshair"}>
      <GridCanvas ref={canvas} label={`Draft, ${width} by ${height}`} speech={speech} />
    </Viewport>
  );
}
