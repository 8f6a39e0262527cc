import { type ComponentProps, type ReactNode, useMemo } from "react";
import { BoardCanvas } from "../board/BoardCanvas.tsx";
import { useStore } from "../store.ts";
import { classicFace, START_FACE } from "./classicFaces.ts";
import type { PlaySession } from "./PlaySession.ts";

interface SessionBoardProps extends Omit<ComponentProps<typeof BoardCanvas>, "size" | "faces" | "origin"> {
  session: PlaySession;
  /** A cell to mark as the one to open first. */
  start: number | undefined;
}

/** A game's board. It follows the moves itself, so that a click costs the screen around it no work. */
export function SessionBoard({ session, start, ...canvas }: SessionBoardProps): ReactNode {
  const { cells, origin } = useStore(session.view);
  const faces = useMemo(
    () => cells.map((view, cell) => (cell === start && view === "covered" ? START_FACE : classicFace(view))),
    [cells, start],
  );
  return <BoardCanvas {...canvas} size={session.spec} faces={faces} origin={origin} />;
}
