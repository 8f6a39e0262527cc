import type { BoardWidget } from "../board/BoardWidget.ts";
import { toast } from "../design/toasts.ts";
import { prefersReducedMotion } from "../device.ts";
import { playSound } from "../sound.ts";
import type { PlayOutcome } from "./PlaySession.ts";

/** More cells than a chord can open without flooding. */
const FLOOD = 9;

/** Answers a move with sound and motion. */
export function giveFeedback(outcome: PlayOutcome, board: BoardWidget): void {
  switch (outcome.kind) {
    case "opened":
      playSound(outcome.count >= FLOOD ? "flood" : "reveal");
      break;
    case "marked":
      playSound("flag");
      break;
    case "unmarked":
      playSound("unflag");
      break;
    case "won":
      playSound("win");
      board.celebrate(outcome.cell);
      break;
    case "hit":
      playSound("explode");
      board.explode(outcome.cell);
      shake(board.surface.canvas);
      break;
    case "refused":
      toast(outcome.reason, "warning");
      break;
    case "nothing":
      break;
  }
}

function shake(element: HTMLElement): void {
  if (prefersReducedMotion()) return;
  element.animate({ translate: ["0", "-6px 2px", "5px -2px", "-3px 1px", "0"] }, { duration: 240 });
}
