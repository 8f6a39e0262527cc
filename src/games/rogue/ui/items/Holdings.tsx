import { memo, type ReactNode } from "react";
import { Explained } from "#client/design/Tooltip.tsx";
import { FAMILY_SIZE } from "../../rules/content.ts";
import { copiesById } from "../../rules/counts.ts";
import type { ExpeditionView, ToolView, View } from "../../rules/view.ts";
import { useBook, useItem, useWording } from "./catalog.ts";
import styles from "./Holdings.module.css";
import { familyColor, ItemChips } from "./ItemChip.tsx";

/** More kinds of purchase than this have room only for their icons. */
const MOST_NAMED = 2;

/** What the player has bought, and how near each family of relics is to its bonus. */
export const Holdings = memo(function Holdings({
  view,
  withTools,
}: {
  view: View;
  withTools?: boolean;
}): ReactNode {
  const { relics, bag, expedition } = view;
  const book = useBook();
  const copies = ({ id, total }: ToolView): string[] =>
    Array(total / (book.tools.get(id)?.uses ?? 1)).fill(id);
  const tools = withTools ? (expedition?.tools.flatMap(copies) ?? []) : [];
  const counts = copiesById([...tools, ...relics, ...bag, ...(expedition?.supplies ?? [])]);
  const kinds = Object.keys(counts).length;
  const begun = expedition?.families.filter(({ owned }) => owned > 0) ?? [];
  if (kinds === 0) return <small className="muted">No relics or tiles yet.</small>;
  return (
    <>
      <ItemChips label="What you own" counts={counts} named={kinds <= MOST_NAMED} />
      {begun.length > 0 && (
        <ul className={styles.families} aria-label="Relic families">
          {begun.map((family) => (
            <FamilyCount key={family.id} {...family} />
          ))}
        </ul>
      )}
    </>
  );
});

function FamilyCount({ id, owned, hasBonus }: ExpeditionView["families"][number]): ReactNode {
  const { name } = useItem(id);
  const text = useWording()(id);
  return (
    <li data-anchor={id} data-bonus={hasBonus} style={{ color: familyColor(id) }}>
      <Explained tip={`${hasBonus ? "Your bonus" : `With ${FAMILY_SIZE} ${name} relics`}: ${text}`}>
        {name} {hasBonus ? "bonus" : `${owned}/${FAMILY_SIZE}`}
      </Explained>
    </li>
  );
}
