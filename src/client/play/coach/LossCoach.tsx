import bulb from "icon:fluent-emoji-flat/light-bulb";
import { type ReactNode, useState } from "react";
import type { Recording } from "../../../minefield/coach/recording.ts";
import type { BoardWidget } from "../../board/BoardWidget.ts";
import { Button } from "../../design/Button.tsx";
import { CoachPanel } from "./CoachPanel.tsx";
import styles from "./LossCoach.module.css";
import { useReply } from "./useReply.ts";

/** Explains the move that lost a game. It goes in the grid of `PlayScreen.module.css`. */
export function LossCoach({ board, recording }: { board: BoardWidget; recording: Recording }): ReactNode {
  const [open, setOpen] = useState(true);
  const { reply } = useReply("loss", open ? recording : null);
  function close(): void {
    setOpen(false);
    board.surface.camera.fit();
    board.focus();
  }

  if (reply === null) return null;
  if (open) return <CoachPanel board={board} lesson={reply} place="beside" onClose={close} />;
  return (
    <Button className={styles.reopen} icon={bulb} onClick={() => setOpen(true)}>
      Coach
    </Button>
  );
}
