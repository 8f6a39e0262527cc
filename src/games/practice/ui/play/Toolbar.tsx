import chart from "icon:lucide/chart-line";
import chevron from "icon:lucide/chevron-down";
import dice from "icon:lucide/dices";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { Button } from "../../../../client/design/Button.tsx";
import { Icon } from "../../../../client/design/Icon.tsx";
import { useStore } from "../../../../client/store.ts";
import { useShortcuts } from "../../../../client/useShortcuts.ts";
import type { BoardSpec } from "../../../../minefield/boardSpec.ts";
import { dealOf } from "../../rules/beginnings.ts";
import { LEVELS, sizeName, styleName } from "../../rules/modes.ts";
import { recordingOf } from "../../rules/savedGame.ts";
import { OpenButton } from "../files/FileOpener.tsx";
import { filesOf, type Shareable, ShareButton } from "../files/ShareButton.tsx";
import { LevelSegments, StyleSegments } from "../ModeSegments.tsx";
import { recordsPath } from "../paths.ts";
import type { GameKeeper } from "../saves/GameKeeper.ts";
import { customSizes } from "../saves/shelves.ts";
import { Tools } from "../Tools.tsx";
import { ModeDialog } from "./ModeDialog.tsx";
import styles from "./Toolbar.module.css";

const FIRST_CUSTOM_SIZE = { width: 24, height: 20, mineCount: 90 };

export function Toolbar({ keeper, onHelp }: { keeper: GameKeeper; onHelp(): void }): ReactNode {
  const { saved, session } = useStore(keeper.sitting);
  const { spec, noGuess } = saved;
  const navigate = useNavigate();
  const [proposed, setProposed] = useState<BoardSpec>();

  const newGame = (): void => keeper.beginFresh();
  const playSize = (size: BoardSpec): void => keeper.beginFresh({ spec: size, noGuess });
  function propose(size: BoardSpec): void {
    session.pause();
    setProposed(size);
  }
  const proposeCustom = (): void => propose(customSizes(keeper.shelves)[0] ?? FIRST_CUSTOM_SIZE);
  useShortcuts({
    n: newGame,
    f2: newGame,
    ...Object.fromEntries(LEVELS.map((level, index) => [index + 1, () => playSize(level.spec)])),
    4: proposeCustom,
    b: () => void navigate(recordsPath(saved)),
  });

  function gather(): Shareable {
    session.pause();
    const recording = recordingOf(saved);
    const atStake = !saved.unranked && session.view.get().phase === "playing";
    return {
      deal: dealOf(saved),
      files: recording ? filesOf(recording) : [],
      warning: atStake
        ? "A layout or a replay shows the mines, so saving one now counts as help."
        : undefined,
    };
  }

  return (
    <div className={styles.toolbar}>
      <div className={styles.modes}>
        <LevelSegments spec={spec} onChoose={playSize} onCustom={proposeCustom} />
        <StyleSegments
          noGuess={noGuess}
          onChoose={(chosen) => chosen !== noGuess && keeper.beginFresh({ spec, noGuess: chosen })}
        />
      </div>
      <Button className={styles.chooser} aria-haspopup="dialog" onClick={() => propose(spec)}>
        <span>
          {sizeName(spec)} <small>{saved.dealtBy ? styleName(noGuess) : "from a file"}</small>
        </span>
        <Icon icon={chevron} />
      </Button>
      <Tools>
        <Button icon={dice} shortcut="N" onClick={newGame}>
          <span>New game</span>
        </Button>
        <Button icon={chart} aria-keyshortcuts="B" to={recordsPath(saved)}>
          <span>Records</span>
        </Button>
        <ShareButton gather={gather} onSave={({ kind }) => kind !== "position" && onHelp()} />
        <OpenButton onPick={() => session.pause()} />
      </Tools>
      {proposed && (
        <ModeDialog
          proposed={{ spec: proposed, noGuess }}
          recentSizes={customSizes(keeper.shelves)}
          onPlay={(mode) => {
            setProposed(undefined);
            keeper.beginFresh(mode);
          }}
          onClose={() => setProposed(undefined)}
        />
      )}
    </div>
  );
}
