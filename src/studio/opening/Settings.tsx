import cross from "icon:lucide/x";
import type { ReactNode } from "react";
import { inkOn } from "#client/canvas/drawing.ts";
import { SliderField, SwitchField } from "#client/design/Fields.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Segments } from "#client/design/Segments.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import type { ConvertSettings } from "#mapmaking/picture/convert.ts";
import { MAX_MAP_SIDE, mapSize } from "#mapmaking/worldMap.ts";
import { NumberField } from "../LiveField.tsx";
import parts from "../parts.module.css";
import styles from "./ConvertDialog.module.css";
import type { Converting } from "./Converter.ts";

/** The slider keeps to sizes that can be played in a week. The field beside it goes on. */
const LONGEST_SLID = 64;

const MODES = [
  { mode: "pixelArt", label: "Pixel art", hint: "Hard edges, in the picture's own colours." },
  { mode: "reference", label: "Reference", hint: "Averaged down, for photos and for tracing." },
] as const;

interface SettingsProps extends Converting {
  onChange(changes: Partial<ConvertSettings>): void;
}

export function Settings({ picture, converted, settings, onChange }: SettingsProps): ReactNode {
  const { width, height } = mapSize(converted.map);
  const side = settings.side ?? Math.max(width, height);
  const ownSide = picture.native ? Math.max(converted.crop.width, converted.crop.height) : 0;
  const setSide = (value: number): void => onChange({ side: value });
  const toggle = (cluster: number): number[] =>
    settings.background.includes(cluster)
      ? settings.background.filter((each) => each !== cluster)
      : [...settings.background, cluster];

  return (
    <div className={styles.settings}>
      <div>
        <Segments
          label="Mode"
          segments={MODES.map(({ mode, label }) => ({
            name: label,
            chosen: mode === settings.mode,
            choose: () => onChange({ mode }),
          }))}
        />
        <p className={parts.note}>{MODES.find(({ mode }) => mode === settings.mode)?.hint}</p>
      </div>

      <div className={styles.size}>
        <SliderField
          label="Size"
          hint={
            picture.native
              ? `Its own grid is ${converted.crop.width}×${converted.crop.height}.`
              : "Along the longer side."
          }
          value={Math.min(side, Math.max(LONGEST_SLID, ownSide))}
          range={{ min: 1, max: Math.max(LONGEST_SLID, ownSide), step: 1 }}
          unit=" cells"
          onChange={setSide}
        />
        <div className={parts.fields}>
          <NumberField label="Cells" value={side} min={1} max={MAX_MAP_SIDE} onChange={setSide} />
        </div>
      </div>

      <fieldset>
        <legend>Background</legend>
        <div className={styles.clusters}>
          {picture.clusters.map((color, cluster) => (
            <Tooltip
              key={color}
              tip={`${settings.background.includes(cluster) ? "Keep" : "Leave out"} ${color}`}
            >
              <button
                type="button"
                aria-label={`${color} is background`}
                aria-pressed={settings.background.includes(cluster)}
                style={{ background: color, color: inkOn(color) }}
                onClick={() => onChange({ background: toggle(cluster) })}
              >
                <Icon icon={cross} />
              </button>
            </Tooltip>
          ))}
        </div>
        <p className={parts.note}>Pick any colours to leave out.</p>
      </fieldset>

      {settings.background.length > 0 && (
        <SwitchField
          label="Keep enclosed parts"
          hint="Such as white eyes on a white page."
          value={settings.keepEnclosed}
          onChange={(keepEnclosed) => onChange({ keepEnclosed })}
        />
      )}
    </div>
  );
}
