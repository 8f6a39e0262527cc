import type { ReactNode } from "react";
import { Panel } from "../../../../client/design/Panel.tsx";
import type { View } from "../../rules/view.ts";
import { countsOf, ItemChips } from "./ItemChip.tsx";

/** What hides on this level, and what the player has bought. */
export function Holdings({ view: { plan, relics, bag, phase } }: { view: View }): ReactNode {
  const hostile = phase === "level" && Object.keys(plan.challenges).length > 0;
  return (
    <>
      {hostile && (
        <Panel title="Lurking here">
          <ItemChips label="Challenge tiles" counts={plan.challenges} />
        </Panel>
      )}
      <Panel title="Relics and tiles">
        {relics.length > 0 && <ItemChips label="Relics" counts={countsOf(relics)} />}
        {bag.length > 0 && <ItemChips label="Your tiles" counts={countsOf(bag)} />}
        {relics.length + bag.length === 0 && <small className="muted">The shop opens after each exit.</small>}
      </Panel>
    </>
  );
}
