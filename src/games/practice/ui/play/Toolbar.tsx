import chart from "icon:lucide/chart-line";
import chevron from "icon:lucide/chevron-down";
import dice from "icon:lucide/dices";
import target from "icon:lucide/target";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { Button } from "#client/design/Button.tsx";
import { Confirm } from "#client/design/Dialog.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { usesTouch } from "#client/device.ts";
import { usePart, useStore } from "#client/store.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import type { BoardSpec } from "#minefield/boardSpec.ts";
import { readRecording } from "#minefield/history/pastGame.ts";
import type { GameKeeper } from "../../data/GameKeeper.ts";
import { customSizes } from "../../data/stores.ts";
import { dealOf } from "../../rules/beginnings.ts";
import { LEVELS, type Mode, sizeName } from "../../rules/modes.ts";
import { filesOf, type Shareable, ShareButton } from "../files/ShareButton.tsx";
import { LevelSegments, StyleSegments } from "../ModeSegments.tsx";
import { DRILLS_PATH, recordsPath } from "../paths.ts";
import { Tool, Tools } from "../Tools.tsx";
import { LogicDialog } from "./LogicDialog.tsx";
import { ModeDialog } from "./ModeDialog.tsx";
import styles from "./Toolbar.module.css";

const FIRST_CUSTOM_SIZE = { width: 24, height: 20, mineCount: 90 };

export function Toolbar({ keeper, onHelp }: { keeper: GameKeeper; onHelp(): void }): ReactNode {
  const { saved, session } = useStore(keeper.active);
  const { spec, style } = saved;
  const atStake = usePart(session.view, ({ phase }) => phase === "playing") && !saved.unranked;
  const navigate = useNavigate();
  const [proposed, setProposed] = useState<BoardSpec>();
  const [doubted, setDoubted] = useState<Mode>();
  const [isGrading, setGrading] = useState(false);

  const newGame = (): void => keeper.beginFresh();
  function play(mode: Mode): void {
    setProposed(undefined);
    setDoubted(undefined);
    setGrading(false);
    keeper.beginFresh(mode);
  }
  /** A finger that aims at the top row can land here, so it is asked first. A mouse or a key has Undo. */
  function press(mode: Mode): void {
    session.pause();
    if (usesTouch() && session.view.get().phase === "playing") setDoubted(mode);
    else play(mode);
  }
  function propose(size: BoardSpec): void {
    session.pause();
    setProposed(size);
  }
  const proposeCustom = (): void => propose(customSizes(keeper.stores)[0] ?? FIRST_CUSTOM_SIZE);
  useShortcuts({
    n: newGame,
    f2: newGame,
    ...Object.fromEntries(LEVELS.map((level, index) => [index + 1, () => play({ spec: level.spec, style })])),
    4: proposeCustom,
    b: () => void navigate(recordsPath(saved)),
  });

  function gather(): Shareable {
    session.pause();
    const recording = readRecording(spec, saved);
    return { deal: dealOf(saved), files: recording ? filesOf(recording) : [] };
  }

  return (
    <div className={styles.toolbar}>
      <div className={styles.modes}>
        <LevelSegments
          spec={spec}
          onChoose={(size) => press({ spec: size, style })}
          onCustom={proposeCustom}
        />
        <StyleSegments
          style={saved.dealtBy && style}
          onChoose={(chosen) => press({ spec, style: chosen })}
          onLogic={() => {
            session.pause();
            setGrading(true);
          }}
        />
      </div>
      <Button className={styles.chooser} aria-haspopup="dialog" onClick={() => propose(spec)}>
        <span>
          {sizeName(spec)} <small>{saved.dealtBy ? style : "from a file"}</small>
        </span>
        <Icon icon={chevron} />
      </Button>
      <Tools>
        <Tool icon={dice} tip="New game" shortcut="N" onClick={() => press(saved)}>
          New game
        </Tool>
        <Tool icon={chart} tip="Your bests and history" shortcut="B" to={recordsPath(saved)}>
          Records
        </Tool>
        <Tool icon={target} tip="Train one pattern for a minute" to={DRILLS_PATH}>
          Drills
        </Tool>
        <ShareButton gather={gather} onHelp={atStake ? onHelp : undefined} />
      </Tools>
      {doubted && (
        <Confirm
          title="Leave your game?"
          action="New game"
          onConfirm={() => play(doubted)}
          onClose={() => setDoubted(undefined)}
        >
          A new board would take its place.
        </Confirm>
      )}
      {isGrading && (
        <LogicDialog onPlay={(logic) => play({ spec, style: logic })} onClose={() => setGrading(false)} />
      )}
      {proposed && (
        <ModeDialog
          proposed={{ spec: proposed, style }}
          recentSizes={customSizes(keeper.stores)}
          onPlay={play}
          onClose={() => setProposed(undefined)}
        />
      )}
    </div>
  );
}
