import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { visiblePart } from "#client/canvas/framing.ts";
import { GridCanvas } from "#client/canvas/GridCanvas.tsx";
import type { GridSurface } from "#client/canvas/GridSurface.ts";
import { settings } from "#client/settings.ts";
import { createStore, useStore } from "#client/store.ts";
import type { Gesture } from "#minefield/gestures/gesture.ts";
import type { Size } from "#minefield/grid.ts";
import { type BoardMode, BoardWidget } from "./BoardWidget.ts";
import type { Face } from "./face.ts";
import { type Note, TouchNote } from "./TouchNote.tsx";

interface BoardCanvasProps extends BoardMode {
  size: Size;
  /** For a game with scenery of its own, which the player's skin would clash with. */
  alwaysDark?: boolean;
  /** For a sample in a box of its own, which stays wide on a tall screen. */
  neverTurns?: boolean;
  /** Without these, whoever has the widget shows them. */
  faces?: readonly Face[];
  origin?: number | null;
  onGesture(gesture: Gesture): void;
  /** Hands over the widget, for its camera, focus and effects. */
  onReady(widget: BoardWidget): void;
}

/** The board widget as a React element. It fills the nearest positioned ancestor. */
export function BoardCanvas(props: BoardCanvasProps): ReactNode {
  const { faces, origin = null, playable, flagMode, aiming } = props;
  const { width, height } = props.size;
  const [skin] = useState(() => (props.alwaysDark ? "dark" : settings.get().boardSkin));
  const canvas = useRef<HTMLCanvasElement>(null);
  const [widget, setWidget] = useState<BoardWidget>();
  const [speech] = useState(() => createStore(""));
  const [note] = useState(() => createStore<Note | null>(null));
  const onGesture = useEffectEvent(props.onGesture);
  const onReady = useEffectEvent(props.onReady);
  const mayTurn = useEffectEvent(() => !props.neverTurns && settings.get().turnWideBoards);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const created = new BoardWidget(canvas.current, { width, height }, skin, {
      onGesture,
      speak: speech.set,
      showNote: note.set,
      mayTurn,
    });
    created.surface.layOut();
    setWidget(created);
    onReady(created);
    return () => created.surface.destroy();
  }, [width, height, skin, speech, note]);

  useLayoutEffect(() => {
    if (faces) widget?.show(faces, origin);
  }, [widget, faces, origin]);
  useLayoutEffect(
    () => widget?.setMode({ playable, flagMode, aiming }),
    [widget, playable, flagMode, aiming],
  );

  return (
    <>
      <GridCanvas ref={canvas} label={`Minesweeper board, ${width} by ${height}`} speech={speech} />
      {widget && <CellsInView surface={widget.surface} inPlay={playable} />}
      <TouchNote note={note} />
    </>
  );
}

/** An empty box over the cells, which is how toasts know to keep off them, and not to move them in play. */
function CellsInView({ surface, inPlay }: { surface: GridSurface; inPlay: boolean }): ReactNode {
  const view = useStore(surface.view);
  if (!view) return null;
  const { x, y, cell } = view.framing;
  const part = visiblePart(view);
  const box = {
    left: x + part.x * cell,
    top: y + part.y * cell,
    width: part.width * cell,
    height: part.height * cell,
  };
  return (
    <div
      style={{ position: "absolute", pointerEvents: "none", ...box }}
      data-keep-clear
      data-in-play={inPlay}
    />
  );
}
