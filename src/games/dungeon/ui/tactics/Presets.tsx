import { type ReactNode, useState } from "react";
import { Confirm } from "#client/design/Dialog.tsx";
import { toast } from "#client/design/toasts.ts";
import { isolated } from "#kernel/words.ts";
import { isSameRule } from "../../rules/state/tactics.ts";
import { NameDialog } from "../parts/NameDialog.tsx";
import { type Pick, Picker } from "../parts/Picker.tsx";
import { usePlay } from "../play/usePlay.ts";

export function Presets(): ReactNode {
  const { view, send } = usePlay();
  const [naming, setNaming] = useState(false);
  const [deleting, setDeleting] = useState<string>();
  const [loading, setLoading] = useState<string>();
  const { tactics, presets } = view.hero;
  const isSaved = presets.some(
    (preset) =>
      preset.tactics.length === tactics.length &&
      tactics.every((rule, index) => isSameRule(rule, preset.tactics[index])),
  );

  function load(name: string): void {
    setLoading(undefined);
    if (!send({ type: "loadPreset", name })) return;
    const atCamp = view.room.restPercent !== undefined;
    toast(
      `Loaded ${isolated(name)}${atCamp ? ", with what it carries." : ". What you carry changes only at a rest or a forge."}`,
    );
  }
  const each = (pick: (name: string) => void): Pick[] =>
    presets.map(({ name }) => ({
      text: name,
      content: <bdi>{name}</bdi>,
      pick: () => pick(name),
    }));
  return (
    <>
      <Picker
        label="Saved tactics"
        groups={() => [
          { title: "Load", picks: each(isSaved || tactics.length === 0 ? load : setLoading) },
          { picks: [{ text: "Save these tactics…", pick: () => setNaming(true) }] },
          { title: "Delete", picks: each(setDeleting) },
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
      {loading !== undefined && (
        <Confirm
          title="Replace your rules?"
          action="Replace them"
          onConfirm={() => load(loading)}
          onClose={() => setLoading(undefined)}
        >
          Your present rules are in no preset, so loading <bdi>{loading}</bdi> loses them. To keep them, save
          them first.
        </Confirm>
      )}
      {deleting !== undefined && (
        <Confirm
          title="Delete this preset?"
          action="Delete it"
          onConfirm={() => send({ type: "deletePreset", name: deleting }) && setDeleting(undefined)}
          onClose={() => setDeleting(undefined)}
        >
          <bdi>{deleting}</bdi> will be gone. Your present tactics stay as they are.
        </Confirm>
      )}
    </>
  );
}
