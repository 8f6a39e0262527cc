import heart from "icon:fluent-emoji-flat/red-heart";
import type { ReactNode } from "react";
import { SliderField } from "#client/design/Fields.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { TextField } from "#client/design/TextField.tsx";
import { formatCount, formatWait } from "#client/format.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { msPerLife } from "#games/world/rules/lives.ts";
import { countOf } from "#kernel/words.ts";
import { mapTiers, ofTier, TIERS, type Tier } from "#mapmaking/worldMap.ts";
import type { SomeSettings } from "#protocol/admin.ts";
import { type WorldSettings, worldSettingsSchema } from "#protocol/world.ts";
import { SETTING_RANGES } from "./ranges.ts";
import styles from "./SettingPanels.module.css";

interface FieldsProps {
  settings: WorldSettings;
  onChange(change: SomeSettings): void;
}

const MINUTES = `${SETTING_RANGES.minutesPerLife.min} to ${formatCount(SETTING_RANGES.minutesPerLife.max)}`;

/** It is the one field that is typed, and so the one that can be wrong. */
export function minutesFault({ minutesPerLife }: WorldSettings): string | undefined {
  const { success } = worldSettingsSchema.shape.minutesPerLife.safeParse(minutesPerLife);
  return success ? undefined : `A life comes back in ${MINUTES} minutes.`;
}

export function LivesPanel({ settings, onChange }: FieldsProps): ReactNode {
  const { maxLives, minutesPerLife } = settings;
  return (
    <Panel title="Lives">
      <SliderField
        label="Most lives"
        hint="A life takes back the move that hit a mine."
        unit=""
        range={{ ...SETTING_RANGES.maxLives, step: 1 }}
        value={maxLives}
        onChange={(value) => onChange({ maxLives: value })}
      />
      <TextField
        label="Minutes to get one back"
        hint={`From ${MINUTES}, by the server’s clock.`}
        inputMode="numeric"
        maxLength={5}
        aria-invalid={minutesFault(settings) !== undefined}
        value={minutesPerLife || ""}
        onChange={(text) => /^\d*$/.test(text) && onChange({ minutesPerLife: Number(text) })}
      />
      <div className={styles.preview}>
        <span>
          {[...Array(maxLives).keys()].map((life) => (
            <Icon key={life} icon={heart} />
          ))}
        </span>
        <p>{livesInWords(settings)}</p>
      </div>
    </Panel>
  );
}

function livesInWords(settings: WorldSettings): string {
  if (settings.maxLives === 0) return "Lives are off, so every mine ends its board.";
  return (
    minutesFault(settings) ??
    `A player with none left is full again after ${formatWait(settings.maxLives * msPerLife(settings))}.`
  );
}

export function CreditsPanel({ settings: { creditsPerWin }, onChange }: FieldsProps): ReactNode {
  const nameOf = (tier: Tier): string => ofTier(STANDARD_TIERS, tier).name;
  return (
    <Panel title="Credits for a win" aside={<span className="muted">Each illuminates one tile</span>}>
      {TIERS.slice(1).map((tier) => (
        <SliderField
          key={tier}
          label={nameOf(tier)}
          hint={`Earns ${countOf(ofTier(creditsPerWin, tier), `${nameOf((tier - 1) as Tier)} credit`)}.`}
          unit=""
          range={{ ...SETTING_RANGES.creditsPerWin, step: 1 }}
          value={ofTier(creditsPerWin, tier)}
          onChange={(value) =>
            onChange({
              creditsPerWin: mapTiers((each) => (each === tier ? value : ofTier(creditsPerWin, each))),
            })
          }
        />
      ))}
    </Panel>
  );
}
