import { type CSSProperties, memo, type ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { clamp, sum } from "#kernel/numbers.ts";
import type { Leaving } from "../../rules/leaving.ts";
import type { View } from "../../rules/view.ts";
import cart from "../art/cart.svg";
import { ICONS, itemIn, useBook } from "../items/catalog.ts";
import { ItemText } from "../items/ItemChip.tsx";
import { Gold } from "../items/Purse.tsx";
import { billOf, isCostly, outcomeOf, tollTerms } from "./leavingWords.ts";
import styles from "./Toll.module.css";

interface TollProps {
  view: View;
  leaving: Leaving;
  /** There once the exit shows, for a player who can take it. */
  onLeave?(): void;
}

/** The gold on its way to the toll, and what leaving now would cost. */
export const Toll = memo(function Toll({ view, leaving, onLeave }: TollProps): ReactNode {
  const { gold, lives, plan, expedition } = view;
  const { toll, short, inFull, fatal, losses } = leaving;
  const rests =
    !fatal && !inFull && lives - sum(losses.map((loss) => loss.lives)) < (expedition?.restedLives ?? 0);
  const book = useBook();
  const rules = book.ruleset.expedition;
  const credit = sum(
    view.relics.map((id) => book.ruleset.relics.find((relic) => relic.id === id)?.modifiers?.credit ?? 0),
  );
  const prize = plan.prize && !fatal && (
    <>
      Your prize <b>{itemIn(book, plan.prize).name}</b>
    </>
  );
  const covered = inFull
    ? "Get out!"
    : view.manifest.ore.remaining > 0
      ? "More ore means more to spend."
      : "Mined out!";
  const bill = <Bill leaving={leaving}>The toll is covered. {covered}</Bill>;
  const terms = inFull
    ? "The last exit takes this much gold, and lends nothing."
    : rules &&
      `${tollTerms(rules, Boolean(expedition?.interestPercent))} Debtors cannot shop. The last toll must be paid in full.`;
  return (
    <section className={styles.toll} aria-label="Toll" data-anchor="toll">
      <div className={styles.sums}>
        <Gold gold={gold} />
        <Explained tip={terms}>
          <span className={styles.label}>Toll</span>{" "}
          <b data-anchor="surcharge" translate="no">
            {toll}
          </b>
        </Explained>
      </div>
      <div
        className={styles.rail}
        style={{ "--paid": toll > 0 ? clamp(1 - short / toll, 0, 1) : 1 } as CSSProperties}
      >
        <span>
          <img src={cart} alt="" />
        </span>
        <Icon icon={ICONS.surcharge} />
      </div>
      <div className={styles.leaving} data-cost={fatal ? "fatal" : isCostly(leaving) ? "some" : "none"}>
        <Explained
          className={styles.outcome}
          tip={
            <>
              {bill}
              {prize && <span className={styles.line}>{prize}</span>}
            </>
          }
        >
          <span>If you leave now:</span> <b>{outcomeOf(leaving, gold, credit)}</b>
        </Explained>
        {onLeave && (
          <Button tone={isCostly(leaving) ? "plain" : "primary"} shortcut="L" onClick={onLeave}>
            Leave
          </Button>
        )}
        <div className={styles.details}>
          {bill}
          {rests && (
            <span className={styles.line}>
              Then a rest <b>+1 life</b>
            </span>
          )}
          {plan.prize && prize && (
            <Explained className={styles.line} tip={<ItemText id={plan.prize} />}>
              {prize}{" "}
            </Explained>
          )}
        </div>
      </div>
    </section>
  );
});

/** `children` stand in for a bill with nothing on it. */
export function Bill({ leaving, children }: { leaving: Leaving; children?: ReactNode }): ReactNode {
  const book = useBook();
  const { expedition } = book.ruleset;
  const lines = expedition ? billOf(leaving, expedition, (source) => itemIn(book, source).name) : [];
  if (lines.length === 0) return children;
  return lines.map(([cause, cost]) => (
    <span key={cause} className={styles.line}>
      {cause} <b>{cost}</b>
    </span>
  ));
}
