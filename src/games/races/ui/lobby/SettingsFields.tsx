import plus from "icon:lucide/plus";
import cross from "icon:lucide/x";
import { type CSSProperties, type ReactNode, useRef } from "react";
import { SwitchField } from "#client/design/Fields.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Segments } from "#client/design/Segments.tsx";
import { TierMark } from "#client/design/TierMark.tsx";
import { formatWait } from "#client/format.ts";
import { sum } from "#kernel/numbers.ts";
import { describeSpec } from "#minefield/boardSpec.ts";
import { PACES, secondsPerTile } from "#minefield/pace.ts";
import { MAX_RACE_BOARDS, type RaceBoard, type RaceSettings } from "#protocol/races.ts";
import styles from "./SettingsFields.module.css";

const PENALTIES = [3, 5, 10, 20];
/** From cool to hot. */
const TIER_COLORS = [2, 6, 1, 4, 5, 3];

function tintOf({ tier }: RaceBoard): CSSProperties {
  return { "--tint": `var(--number-${TIER_COLORS[tier - 1]})` } as CSSProperties;
}

/** A race's boards in order. With `onRemove`, each is a button that takes it out. */
export function BoardRow({
  boards,
  onRemove,
}: {
  boards: RaceBoard[];
  onRemove?(index: number): void;
}): ReactNode {
  return (
    <ol className={styles.boards} aria-label="Boards">
      {boards.map((board, index) => {
        const face = (
          <>
            <b translate="no">
              <TierMark tier={board.tier} />
              {index + 1}
            </b>{" "}
            {board.name}
          </>
        );
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a board is its place, and the focus stays on that place
          <li key={index} style={tintOf(board)}>
            {onRemove ? (
              <button
                type="button"
                aria-label={`Remove board ${index + 1} ${board.name}`}
                onClick={() => onRemove(index)}
              >
                {face} <Icon icon={cross} />
              </button>
            ) : (
              <span>{face}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface SettingsFieldsProps {
  sizes: RaceBoard[];
  settings: RaceSettings;
  /** A lobby is listed under its host's name, so only one who races as an account can list it. */
  mayList: boolean;
  onChange(settings: RaceSettings): void;
}

export function SettingsFields({ sizes, settings, mayList, onChange }: SettingsFieldsProps): ReactNode {
  const { tiers } = settings;
  const boards = tiers.flatMap((tier) => sizes.filter((size) => size.tier === tier));
  const isFull = tiers.length >= MAX_RACE_BOARDS;
  const length = formatWait(1000 * sum(boards.map((board) => secondsPerTile(board, PACES.steady))));
  const adders = useRef<HTMLDivElement>(null);

  function remove(index: number): void {
    // The last button is about to go, and the focus would go with it.
    if (index === tiers.length - 1) adders.current?.querySelector("button")?.focus();
    onChange({ ...settings, tiers: tiers.toSpliced(index, 1) });
  }
  return (
    <>
      <fieldset className={styles.picker}>
        <legend>
          Boards{" "}
          <small aria-live="polite">
            {tiers.length} of {MAX_RACE_BOARDS}
            {tiers.length > 0 && ` · about ${length}`}
          </small>
        </legend>
        <div className={styles.sizes} ref={adders}>
          {sizes.map((size) => (
            <button
              key={size.tier}
              type="button"
              style={tintOf(size)}
              aria-disabled={isFull}
              onClick={() => isFull || onChange({ ...settings, tiers: [...tiers, size.tier] })}
            >
              <b>
                <TierMark tier={size.tier} /> <span className="spoken">Add</span> {size.name}
              </b>
              <small translate="no">{describeSpec(size)}</small>
              <Icon icon={plus} />
            </button>
          ))}
        </div>
        <BoardRow boards={boards} onRemove={remove} />
      </fieldset>
      <div className={styles.penalty}>
        <b>A mine freezes you for</b>
        <Segments
          label="Penalty for a mine"
          segments={PENALTIES.map((penaltySeconds) => ({
            name: `${penaltySeconds} s`,
            chosen: penaltySeconds === settings.penaltySeconds,
            choose: () => onChange({ ...settings, penaltySeconds }),
          }))}
        />
      </div>
      <SwitchField
        label="Handicaps"
        hint="Faster players start later, by their usual pace. First across the line still wins."
        value={settings.handicaps}
        onChange={(handicaps) => onChange({ ...settings, handicaps })}
      />
      {mayList && (
        <SwitchField
          label="Invite the club"
          hint="Everyone who is signed in sees this race, and can join. Otherwise it takes the link."
          value={settings.listed ?? false}
          onChange={(listed) => onChange({ ...settings, listed })}
        />
      )}
    </>
  );
}
