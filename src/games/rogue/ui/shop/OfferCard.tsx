import type { CSSProperties, ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { FAMILY_SIZE, type ItemKind } from "../../rules/content.ts";
import type { OfferView, View } from "../../rules/view.ts";
import { itemIn, useBook, usesText, useWording } from "../items/catalog.ts";
import { familyColor } from "../items/ItemChip.tsx";
import { Price } from "../items/Purse.tsx";
import styles from "./OfferCard.module.css";

const KINDS: Partial<Record<ItemKind, string>> = {
  shop: "Buried on every level",
  tool: "Tool",
  supply: "Supply",
  relic: "Relic",
};

interface OfferCardProps {
  offer: OfferView;
  view: View;
  shortcut: number;
  /** Hears which item the player is looking at. */
  onEye(item: string | undefined): void;
  onBuy(): void;
}

function placeInFamily(kin: number): string {
  if (kin === FAMILY_SIZE) return `${kin}/${FAMILY_SIZE}: bonus!`;
  return kin < FAMILY_SIZE ? `relic ${kin}/${FAMILY_SIZE}` : "relic";
}

export function OfferCard({
  offer: { item, price, sold, refusal },
  view,
  shortcut,
  onEye,
  onBuy,
}: OfferCardProps): ReactNode {
  const book = useBook();
  const { name, icon, rarity, kind, family } = itemIn(book, item);
  const wording = useWording();
  const { bag, gold, expedition } = view;
  const copies = [...bag, ...(expedition?.supplies ?? [])].filter((id) => id === item).length;
  const held = expedition?.tools.find(({ id }) => id === item)?.total ?? 0;
  const uses = held + (sold ? 0 : (book.tools.get(item)?.uses ?? 0));
  const kin = (expedition?.families.find(({ id }) => id === family)?.owned ?? 0) + Number(!sold);
  const sort = family
    ? `${itemIn(book, family).name} ${placeInFamily(kin)}`
    : [
        !(held && !sold) && KINDS[kind],
        copies > 0 && `you have ${copies}`,
        uses > 0 && (held > 0 && !sold ? `From ${held} to ${usesText(uses)}` : usesText(uses)),
      ]
        .filter(Boolean)
        .join(" · ");
  const short = price - gold - (view.shop?.credit ?? 0);
  const after = !refusal ? `leaves ${gold - price}` : short > 0 ? `${short} short` : "no room";
  return (
    <button
      type="button"
      className={styles.card}
      style={{ "--family": familyColor(family) } as CSSProperties}
      data-kind={kind}
      data-rarity={rarity}
      data-sold={sold}
      aria-disabled={refusal !== undefined}
      aria-keyshortcuts={String(shortcut)}
      onPointerEnter={() => onEye(item)}
      onPointerLeave={() => onEye(undefined)}
      onFocus={() => onEye(item)}
      onBlur={() => onEye(undefined)}
      onClick={onBuy}
    >
      <b className={styles.name}>{name}</b>{" "}
      <span className={styles.art}>
        <Icon icon={icon} />
        {rarity && <small>{book.ruleset.shop.rarities[rarity].name}</small>}
      </span>{" "}
      <small className={styles.sort}>{sort}</small>{" "}
      <span className={styles.text}>
        {kind === "shop" && !expedition && "When dug up: "}
        {wording(item)}{" "}
        {family && kin <= FAMILY_SIZE && (
          <small>
            <b>Set of {FAMILY_SIZE}:</b> {wording(family)}
          </small>
        )}
      </span>{" "}
      <span className={styles.tag}>
        {sold ? (
          <b>Bought</b>
        ) : (
          <>
            <kbd translate="no" aria-hidden>
              {shortcut}
            </kbd>
            <Price gold={price} /> <small>{after.replace("-", "−")}</small>
          </>
        )}
      </span>
    </button>
  );
}
