import { type ReactNode, useMemo } from "react";
import { Meter } from "#client/design/Meter.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { formatCount } from "#client/format.ts";
import { countOf } from "#kernel/words.ts";
import { ofTier, TIERS, type Tier } from "#mapmaking/worldMap.ts";
import type { Week } from "#protocol/world.ts";
import { wantedIn } from "../../rules/nextTile.ts";
import { countLit, tilesOfTier } from "../../rules/tiles.ts";
import type { Club } from "../club/useClub.ts";
import type { Plan } from "../club/usePlan.ts";
import { TierChip } from "../picture/TierChip.tsx";
import { describeSize } from "../wording.ts";
import styles from "./Legend.module.css";

interface LegendProps {
  week: Week;
  plan: Plan;
  club: Club;
  onPlay(tier: Tier): void;
}

/** Each tier, with how much of it is lit. Picking one plays its next tile. */
export function Legend(props: LegendProps): ReactNode {
  return (
    <ul className={styles.tiers}>
      {TIERS.map((tier) => (
        <TierButton key={tier} tier={tier} {...props} />
      ))}
    </ul>
  );
}

function TierButton({ week, plan, club, onPlay, tier }: LegendProps & { tier: Tier }): ReactNode {
  const { map } = week;
  const { outlook } = plan;
  const rules = ofTier(week.tiers, tier);
  const { lit, total, wanted } = useMemo(
    () => ({ ...countLit(tilesOfTier(map, tier), outlook.stateOf), wanted: wantedIn(outlook, tier) }),
    [map, tier, outlook],
  );
  if (total === 0) return null;

  const done = lit === total;
  const need = club.shared && wanted > 0 && `${formatCount(wanted)} ${club.stage === 0 ? "unlit" : "wanted"}`;
  const tip = (
    <>
      {describeSize(rules)}, {countOf(rules.points, "point")}. You have lit {lit} of {total}.{" "}
      <kbd translate="no">{tier}</kbd>
    </>
  );
  return (
    <li>
      <Tooltip tip={tip}>
        <button
          type="button"
          className={styles.tier}
          data-next={plan.next?.tier === tier}
          aria-label={`${done ? "" : "Next "}${rules.name} tile: ${lit} of ${total} lit${need ? `, ${need} in the club` : ""}`}
          aria-keyshortcuts={String(tier)}
          aria-disabled={done}
          onClick={() => onPlay(tier)}
        >
          <TierChip map={map} tier={tier} />
          <b>{rules.name}</b>
          <small>{need || `${lit}/${total}`}</small>
          <Meter label={`${rules.name} tiles lit`} value={lit} max={total} />
        </button>
      </Tooltip>
    </li>
  );
}
