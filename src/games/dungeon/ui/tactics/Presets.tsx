import { type ReactNode, useState } from "react";
import { NameDialog } from "../parts/NameDialog.tsx";
import { type Pick, Picker } from "../parts/Picker.tsx";
import { usePlay } from "../play/usePlay.ts";

export function Presets(): ReactNode {
  const { view, send } = usePlay();
  const [naming, setNaming] = useState(false);
  const each = (type: "loadPreset" | "deletePreset"): Pick[] =>
    view.hero.presets.map(({ name }) => ({
      text: name,
      content: <bdi>{name}</bdi>,
      pick: () => send({ type, name }),
    }));
  return (
    <>
      <Picker
        label="Saved tactics"
        groups={[
          { title: "Load", picks: each("loadPreset") },
          { picks: [{ text: "Save these tactics…", pick: () => setNaming(true) }] },
          { title: "Delete", picks: each("deletePreset") },
        ]}
      >
        Presets
      </Picker>
      {naming && (
        <NameDialog
          title="Save these tactics"
          initial=""
          hint="It keeps the rules and what you carry, and replaces a preset of the same name."
          onName={(name) => send({ type: "savePreset", name })}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}
