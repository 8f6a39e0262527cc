import type { ReactNode } from "react";
import { Link } from "react-router";
import { Button } from "#client/design/Button.tsx";
import { Columns } from "#client/design/Columns.tsx";
import { SliderField, SwitchField } from "#client/design/Fields.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { useWayBack } from "#client/design/useWayBack.ts";
import { CELL_SIZE, changeSettings, HOLD_MS, type Settings, settings, VOLUME } from "#client/settings.ts";
import { playSound } from "#client/sound.ts";
import { useStore } from "#client/store.ts";
import { KeptGames } from "./KeptGames.tsx";
import { SetAsideSaves } from "./SetAsideSaves.tsx";
import { SkinPicker } from "./SkinPicker.tsx";

export default function SettingsPage(): ReactNode {
  const current = useStore(settings);
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange(value: Settings[Name]): void } => ({
    value: current[name],
    onChange: (value) => changeSettings({ [name]: value }),
  });

  return (
    <Screen
      layout="page"
      title="Settings"
      subtitle="Kept in this browser, as you change them"
      back={useWayBack()}
    >
      <Columns>
        <Panel title="Board">
          <SkinPicker {...bind("boardSkin")} />
          <SliderField
            label="Largest cell"
            hint="Cells grow to fill the window, up to this."
            range={CELL_SIZE}
            unit=" px"
            {...bind("cellSize")}
          />
          <SwitchField
            label="Turn wide boards"
            hint="On a tall screen, a wide board stands upright, with larger cells."
            {...bind("turnWideBoards")}
          />
        </Panel>
        <Panel title="Controls">
          <SwitchField
            label="Left click chords"
            hint="Click a number that has its flags to open the rest around it."
            {...bind("leftClickChords")}
          />
          <SwitchField
            label="A number flags its mines"
            hint="Tap or chord a number whose covered neighbours must all be mines, and they are flagged."
            {...bind("tapFlagsMines")}
          />
          <SwitchField
            label="Question marks"
            hint="Flagging a flag turns it into a question mark."
            {...bind("questionMarks")}
          />
          <SliderField
            label="Hold to flag"
            hint="How long a finger must rest to flag. Raise it if you tap slowly."
            range={HOLD_MS}
            unit=" ms"
            {...bind("holdMs")}
          />
        </Panel>
        <Panel title="Sound">
          <SwitchField label="Mute" hint="Silences everything." {...bind("muted")} />
          <SliderField
            label="Volume"
            hint="Let go to hear it."
            range={VOLUME}
            unit="%"
            onSettle={() => playSound("chime")}
            {...bind("volume")}
          />
        </Panel>
        <Panel title="Help">
          <p className="muted">
            Each game explains itself on your first visit, and <kbd translate="no">?</kbd> lists its controls.
            Animation follows your device's setting for reduced motion.
          </p>
          <Button
            aria-disabled={current.dismissedTips.length === 0}
            onClick={() => changeSettings({ dismissedTips: [] })}
          >
            Show the tips again
          </Button>
          <p className="muted">
            The <Link to="/credits">credits</Link> name who made the art and the fonts.
          </p>
        </Panel>
        <KeptGames />
        <SetAsideSaves />
      </Columns>
    </Screen>
  );
}
