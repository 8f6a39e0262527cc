import { type ReactNode, useState } from "react";
import { Button } from "../../../client/design/Button.tsx";
import { Columns } from "../../../client/design/Columns.tsx";
import { toast } from "../../../client/design/toasts.ts";
import { DEFAULT_SETTINGS } from "../../../games/world/content/settings.ts";
import type { SettingsChange } from "../../../protocol/admin.ts";
import { type WorldSettings, worldSettingsSchema } from "../../../protocol/world.ts";
import { Fault } from "../../account/Form.tsx";
import { useAction } from "../../account/useAction.ts";
import { useAnswer } from "../../social/queries.ts";
import { Loaded } from "../parts/Loaded.tsx";
import { change } from "../requests.ts";
import { CreditsPanel, LivesPanel, minutesFault } from "./SettingPanels.tsx";
import styles from "./SettingsPage.module.css";

export function SettingsPage(): ReactNode {
  return (
    <Loaded answer={useAnswer("/admin/settings", worldSettingsSchema)} shape={[3.5, 26]}>
      {(saved) => <SettingsForm saved={saved} />}
    </Loaded>
  );
}

const differ = (a: WorldSettings, b: WorldSettings): boolean =>
  (Object.keys(a) as (keyof WorldSettings)[]).some((name) => String(a[name]) !== String(b[name]));

function SettingsForm({ saved }: { saved: WorldSettings }): ReactNode {
  // Only what was touched is sent, so that another admin's change to the rest stands.
  const [touched, setTouched] = useState<SettingsChange>({});
  const action = useAction();
  const settings = { ...saved, ...touched };
  const unsaved = differ(settings, saved);
  const fields = { settings, onChange: (more: SettingsChange) => setTouched({ ...touched, ...more }) };

  async function save(): Promise<void> {
    await change({ method: "PATCH", path: "/admin/settings", body: touched, answer: worldSettingsSchema });
    setTouched((latest) => (latest === touched ? {} : latest));
    toast("The settings are saved, and hold from now.");
  }

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (unsaved) action.run(save, minutesFault(settings));
      }}
    >
      <Columns>
        <LivesPanel {...fields} />
        <CreditsPanel {...fields} />
      </Columns>
      <footer data-unsaved={unsaved}>
        <Fault text={unsaved ? action.fault : undefined} />
        <p role="status">{unsaved ? "Not saved yet." : "A change holds at once, for every player."}</p>
        <Button
          aria-disabled={!differ(settings, DEFAULT_SETTINGS)}
          onClick={() => setTouched(DEFAULT_SETTINGS)}
        >
          Defaults
        </Button>
        <Button type="submit" tone="primary" aria-disabled={!unsaved || action.busy}>
          Save
        </Button>
      </footer>
    </form>
  );
}
