import type { CSSProperties, ReactNode } from "react";
import { Button } from "../../../../client/design/Button.tsx";
import { countOf } from "../../../../client/format.ts";
import { ofTier, type Tier } from "../../../../mapmaking/worldMap.ts";
import type { Board, Week } from "../../../../protocol/world.ts";
import { tilePath } from "../paths.ts";
import { TierChip } from "../picture/TierChip.tsx";
import { describeBoard, describeDensity, describeSize } from "../wording.ts";
import type { Pointed } from "./MapWidget.ts";
import styles from "./TileCard.module.css";

const ACTIONS = { idle: "Play", active: "Resume", lost: "Retry", won: "See" };

interface TileCardProps {
  week: Week;
  tier: Tier;
  board: Board | undefined;
  pointed: Pointed;
}

export function TileCard({ week, tier, board, pointed }: TileCardProps): ReactNode {
  const rules = ofTier(week.tiers, tier);
  const state = board?.status ?? "idle";
  const anchor = {
    "--x": `${pointed.x}px`,
    "--y": `${pointed.y}px`,
    "--side": `${pointed.side}px`,
  } as CSSProperties;
  return (
    <div className={styles.card} style={anchor} role="note" aria-label="Tile" data-by={pointed.by}>
      <p className={styles.tier}>
        <TierChip map={week.map} tier={tier} />
        <b>{rules.name}</b> <span>{countOf(rules.points, "point")}</span>
      </p>
      <p className="muted">
        {describeSize(rules)} ({describeDensity(rules)})
      </p>
      <p data-state={state}>{describeBoard(board)}</p>
      {pointed.by === "touch" && (
        <Button tone="primary" to={tilePath(week.map, pointed.tile)}>
          {ACTIONS[state]}
        </Button>
      )}
    </div>
  );
}
