import down from "icon:lucide/chevron-down";
import dice from "icon:lucide/dices";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { isSecondPress } from "#client/input/strayPresses.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import type { LogEntry } from "../../data/savedRun.ts";
import type { Rulebook } from "../../rules/Rulebook.ts";
import type { Command } from "../../rules/state.ts";
import type { OfferView, ShopView, View } from "../../rules/view.ts";
import { Plaque } from "../art/Scene.tsx";
import { itemIn, useBook } from "../items/catalog.ts";
import { Holdings } from "../items/Holdings.tsx";
import { ItemText } from "../items/ItemChip.tsx";
import { Gold, Lives, Price } from "../items/Purse.tsx";
import { Doors } from "./Doors.tsx";
import { OfferCard } from "./OfferCard.tsx";
import styles from "./Shop.module.css";
import { Stall } from "./Stall.tsx";

interface ShopProps {
  view: View;
  shop: ShopView;
  log: readonly LogEntry[];
  /** A replay's controls. */
  lead?: ReactNode;
  /** Without it the shop can only be looked at. */
  send?(command: Command): void;
}

/** What one more relic would add to the next toll, with the discounts that the toll has had. */
function tollPerRelic({ ruleset }: Rulebook, { level, relics }: View, { doors: [door] }: ShopView): number {
  const listed = ruleset.stages[level]?.find(({ id }) => id === door?.id);
  if (!door?.toll || !listed?.tollPerRelic) return 0;
  return Math.round(
    (listed.tollPerRelic * door.toll) / ((listed.toll ?? 0) + listed.tollPerRelic * relics.length),
  );
}

export function Shop({ view, shop, log, lead, send }: ShopProps): ReactNode {
  const book = useBook();
  const heading = useRef<HTMLHeadingElement>(null);
  const [eyed, setEyed] = useState<string>();
  const live = send !== undefined;
  // Not on a button, which a Space that was meant for the board would press.
  useEffect(() => void (live && heading.current?.focus({ preventScroll: true })), [live]);

  const { rerollPrice } = shop;
  const { relicMarkup } = book.ruleset.shop;
  const tolls = [
    ...new Set(
      shop.doors.flatMap(({ toll, tollNote = "" }) =>
        toll === undefined ? [] : `${toll} ${tollNote}`.trim(),
      ),
    ),
  ];
  const perRelic = tollPerRelic(book, view, shop);
  const wares = shop.offers.filter(({ staple }) => !staple);
  const staples = shop.offers.filter(({ staple }) => staple);
  const offers = [...wares, ...staples];
  const buy = ({ item, sold }: OfferView): void => (sold ? undefined : send?.({ type: "buy", item }));
  const reroll = (): void => (isSecondPress() ? undefined : send?.({ type: "reroll" }));
  const keys = Object.fromEntries(offers.map((offer, index) => [index + 1, () => buy(offer)]));
  useShortcuts(live ? { ...keys, r: rerollPrice === null ? undefined : reroll } : {});

  return (
    <div className={styles.scroller}>
      {lead && <div className={styles.lead}>{lead}</div>}
      <section className={styles.shop} aria-label="Shop" inert={!live}>
        <h2 ref={heading} className="spoken" tabIndex={-1}>
          The shop
        </h2>
        <div className={styles.counter}>
          <ul className={styles.offers}>
            {wares.map((offer, index) => (
              <li key={offer.item}>
                <OfferCard
                  offer={offer}
                  view={view}
                  shortcut={index + 1}
                  onEye={setEyed}
                  onBuy={() => buy(offer)}
                />
              </li>
            ))}
          </ul>
          <Plaque title="Your purse" className={styles.purse}>
            <Gold gold={view.gold} />
            {tolls.length > 0 && (
              <small>
                Next toll: {tolls.join(", or ")}
                {perRelic > 0 && `, and ${perRelic} more a relic`}.
              </small>
            )}
            {relicMarkup && <small>Buy a relic, and the rest go up {relicMarkup}.</small>}
            <div className={styles.holdings}>
              <Holdings view={view} withTools />
            </div>
          </Plaque>
          <Plaque title="Your lives" className={styles.lives}>
            <Lives lives={view.lives} restsTo={view.expedition?.restedLives} />
            {staples.map((offer) => (
              <Tooltip key={offer.item} tip={offer.refusal?.reason ?? <ItemText id={offer.item} />}>
                <button
                  type="button"
                  className={styles.staple}
                  aria-disabled={offer.refusal !== undefined}
                  aria-keyshortcuts={String(offers.indexOf(offer) + 1)}
                  onClick={() => buy(offer)}
                >
                  <Icon icon={itemIn(book, offer.item).icon} />
                  <b>{itemIn(book, offer.item).name}</b>{" "}
                  {offer.sold ? "Bought" : <Price gold={offer.price} />}
                </button>
              </Tooltip>
            ))}
            {rerollPrice !== null && (
              <Tooltip tip="Pay gold for new offers. Each reroll in this shop costs more. Key: R">
                <Button
                  icon={dice}
                  aria-keyshortcuts="R"
                  aria-disabled={view.gold + shop.credit < rerollPrice}
                  onClick={reroll}
                >
                  Reroll <Price gold={rerollPrice} />
                </Button>
              </Tooltip>
            )}
          </Plaque>
        </div>
        <Button
          tone="primary"
          icon={down}
          className={styles.toDoors}
          onClick={({ currentTarget }) => currentTarget.nextElementSibling?.scrollIntoView({ block: "end" })}
        >
          {shop.doors.length > 1 ? "Choose a door" : "To the door"}
        </Button>
        <Doors doors={shop.doors} number={view.level + 1} send={send} />
        <Stall view={view} shop={shop} log={log} eyed={eyed} />
      </section>
    </div>
  );
}
