import { type ReactNode, useState } from "react";
import type { View } from "../../rules/view.ts";
import { PORTRAITS } from "../art/portraits.ts";
import { iconNamed, useWording } from "../items/catalog.ts";
import styles from "./Callout.module.css";
import { Callout } from "./Callout.tsx";

/** Tells a level's own rule, on the board, at whichever end is further from the open cells. */
export function Announcement({ view, onClose }: { view: View; onClose(): void }): ReactNode {
  const { cells, size, plan } = view;
  const wording = useWording();
  const [heard, setHeard] = useState(false);
  if (heard || !plan.rule) return null;

  const rows = cells.flatMap((seen, cell) =>
    seen.shown && seen.open && seen.tile !== "rock" ? Math.floor(cell / size) : [],
  );
  return (
    <div
      className={styles.layer}
      data-end={Math.min(...rows) > size - 1 - Math.max(...rows) ? "top" : "bottom"}
    >
      <Callout
        icon={iconNamed(plan.rule.icon)}
        portrait={PORTRAITS[plan.boss ?? ""]}
        title={plan.boss ?? plan.rule.name}
        onClose={() => {
          setHeard(true);
          onClose();
        }}
      >
        {wording(plan.rule.id)}
      </Callout>
    </div>
  );
}
