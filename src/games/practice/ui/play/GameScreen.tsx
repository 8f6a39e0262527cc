import { type ReactNode, use, useEffect, useState } from "react";
import { PlayScreen, TO_LEARN } from "#board/play/PlayScreen.tsx";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { Tips } from "#client/design/Tips.tsx";
import { clearToasts, toast } from "#client/design/toasts.ts";
import { afterFrame } from "#client/device.ts";
import { randomText } from "#client/randomIds.ts";
import { settings } from "#client/settings.ts";
import { OtherTabScreen } from "#client/storage/OtherTabScreen.tsx";
import { useTabClaim } from "#client/storage/useTabClaim.ts";
import { useStore } from "#client/store.ts";
import { describeSpec } from "#minefield/boardSpec.ts";
import { GameKeeper } from "../../data/GameKeeper.ts";
import type { PracticeStores } from "../../data/stores.ts";
import { modeName } from "../../rules/modes.ts";
import { OpenButton, OpenerContext } from "../files/FileOpener.tsx";
import { Arrival } from "./Arrival.tsx";
import { Outcome } from "./Outcome.tsx";
import { Standing } from "./Standing.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { KEYS, tipLines } from "./wording.ts";

const HOME = { label: "Home", to: "/" };

export function GameScreen({ stores }: { stores: PracticeStores }): ReactNode {
  const claim = useTabClaim("practice/game");
  if (!claim.held) return <OtherTabScreen claim={claim} what="game" back={HOME} />;
  return <Table stores={stores} mayWrite={claim.isHeld} />;
}

function Table({ stores, mayWrite }: { stores: PracticeStores; mayWrite(): boolean }): ReactNode {
  const [keeper] = useState(
    () =>
      new GameKeeper(stores, {
        mayWrite,
        now: () => performance.now(),
        afterFrame,
        date: Date.now,
        newSeed: () => randomText(10),
      }),
  );
  const { saved, session } = useStore(keeper.active);
  const [barrenCell, setBarrenCell] = useState<number>();
  const { busy } = use(OpenerContext);
  useEffect(() => {
    if (busy) session.pause();
  }, [busy, session]);
  // What was said of one game is not left standing over the next.
  useEffect(() => {
    return () => {
      if (keeper.active.get().session !== session) clearToasts();
    };
  }, [keeper, session]);

  function onNoBoard(cell: number): void {
    if (saved.start === null || saved.start === cell) setBarrenCell(cell);
    else toast("This board begins at the cell marked ×.");
  }

  function onHelp(): void {
    if (keeper.noteHelp()) toast("With help, this game sets no record.");
  }

  return (
    <>
      <PlayScreen
        session={session}
        title="Practice"
        subtitle={saved.dealtBy ? modeName(saved) : "A layout from a file"}
        back={HOME}
        tools={<OpenButton quiet onPick={() => session.pause()} />}
        toolbar={<Toolbar keeper={keeper} onHelp={onHelp} />}
        context={<Standing keeper={keeper} />}
        tips={<Tips id="practice" lines={tipLines()} more={TO_LEARN} />}
        startCell={saved.start ?? undefined}
        result={<Outcome keeper={keeper} />}
        moreKeys={KEYS}
        onHelp={onHelp}
        onNoBoard={onNoBoard}
      />
      <Arrival keeper={keeper} />
      {barrenCell !== undefined && (
        <NoBoard keeper={keeper} cell={barrenCell} onClose={() => setBarrenCell(undefined)} />
      )}
    </>
  );
}

interface NoBoardProps {
  keeper: GameKeeper;
  /** The first click. */
  cell: number;
  onClose(): void;
}

/** The generator has given up. A classic board is the player's to choose, and is never dealt unasked. */
function NoBoard({ keeper, cell, onClose }: NoBoardProps): ReactNode {
  const { spec, style } = keeper.active.get().saved;
  const needsMines = style === "pairs" || style === "deep";

  function playClassic(): void {
    onClose();
    keeper.beginFresh({ spec, style: "classic" });
    keeper.active.get().session.act({ kind: "reveal", cell }, settings.get());
  }

  return (
    <Dialog title={style === "no-guess" ? "No board without guesses" : `No ${style} board`} onClose={onClose}>
      <p role="alert">
        None was found for {describeSpec(spec)} from that cell. Try{" "}
        {needsMines ? "another number of" : "fewer"} mines, or play a classic board, where you may have to
        guess.
      </p>
      <footer>
        <Button onClick={onClose}>Cancel</Button>
        <Button tone="primary" onClick={playClassic}>
          Play classic
        </Button>
      </footer>
    </Dialog>
  );
}
