// What a result shows of the review of the player's own game.
import seal from "icon:lucide/badge-check";
import film from "icon:lucide/clapperboard";
import { type ComponentProps, type ReactNode, useEffect } from "react";
import { Button } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Explained, Tooltip } from "#client/design/Tooltip.tsx";
import { seedRandom } from "#kernel/random.ts";
import type { Recording } from "#minefield/coach/recording.ts";
import { writeLog } from "#minefield/moveLog.ts";
import styles from "./OwnReview.module.css";
import { recordMisses } from "./saves.ts";
import { reviewOf, useReview } from "./useReview.ts";

const CLEAN_TIP = "A clean game: every click was provable";

interface OwnGame {
  /** Undefined until it has been fetched. */
  recording: Recording | undefined;
  /** Nothing is kept of a test play, not even its misses. */
  isTestPlay?: boolean | undefined;
}

/** Records the game's misses for the drills, even if the player has moved on by then. Answers whether it was clean. */
function useOwnReview({ recording, isTestPlay }: OwnGame): boolean {
  const review = useReview(recording);
  useEffect(() => {
    if (!recording || isTestPlay) return;
    const id = seedRandom(writeLog(recording.moves))[0].toString(36);
    void reviewOf(recording).then((done) =>
      done === "unavailable" ? undefined : recordMisses(id, done.summary.missed),
    );
  }, [recording, isTestPlay]);
  return typeof review === "object" && review.summary.clean;
}

const CLEAN = (
  <span className={styles.clean}>
    <Icon icon={seal} /> Clean
  </span>
);

/** The mark lies on the button's edge, so that nothing moves under the pointer when it comes. */
export function ReviewButton({
  recording,
  isTestPlay,
  shortcut,
  ...button
}: OwnGame & Pick<ComponentProps<typeof Button>, "onClick" | "to" | "shortcut">): ReactNode {
  const isClean = useOwnReview({ recording, isTestPlay });
  const tip = (
    <>
      {isClean ? CLEAN_TIP : "Watch the game, with its guesses and pauses marked"}{" "}
      {shortcut && <kbd translate="no">{shortcut}</kbd>}
    </>
  );
  return (
    <Tooltip tip={tip}>
      <Button
        {...button}
        className={styles.button}
        icon={film}
        aria-label={isClean ? "Review the clean game" : "Review the game"}
        aria-keyshortcuts={shortcut}
      >
        <span>Review</span>
        {isClean && CLEAN}
      </Button>
    </Tooltip>
  );
}

/** For a result whose board must not be shown yet. */
export function CleanMark(game: OwnGame): ReactNode {
  return useOwnReview(game) && <Explained tip={CLEAN_TIP}>{CLEAN}</Explained>;
}
