import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { useStore } from "#client/store.ts";
import { WorkerPool } from "#client/workers.ts";
import { sum } from "#kernel/numbers.ts";
import { countTiles, DEFAULT_TARGET, distanceFrom, sharesOf } from "#mapmaking/editing/distribution.ts";
import { isSameMap } from "#mapmaking/editing/edits.ts";
import { mapTiers, ofTier, type PerTier, TIERS, type WorldMap } from "#mapmaking/worldMap.ts";
import type { Draft } from "../draft/Draft.ts";
import { Finished } from "../Finished.tsx";
import { NumberField } from "../LiveField.tsx";
import parts from "../parts.module.css";
import { describeTotals, percent, tierName } from "../wording.ts";
import styles from "./BalanceDialog.module.css";
import type { BalanceJobs, Offers, Wish } from "./balance.worker.ts";

const WAYS = [
  {
    action: "Keep the picture",
    text: "Colours change tiers, and spare tiers become shading.",
    way: "gentle",
  },
  {
    action: "Meet the target",
    text: "Close colours merge and borders move, until every share is right.",
    way: "exact",
  },
] as const;

export function BalanceDialog({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const { map, target } = useStore(draft.state);
  const total = sum(target);
  const { offers, busy, failed } = useOffers({ map, target });
  const gentlest = WAYS.find(({ way }) => !isSameMap(offers?.[way] ?? map, map));

  function take(offer: WorldMap): void {
    draft.change({ map: offer });
    onClose();
  }

  return (
    <Dialog wide title="Balance" onClose={onClose}>
      <fieldset className={styles.target}>
        <legend>Target, in percent of the tiles</legend>
        <div className={parts.fields}>
          {TIERS.map((tier) => (
            <NumberField
              key={tier}
              label={tierName(tier)}
              value={ofTier(target, tier)}
              max={100}
              onChange={(value) =>
                draft.adjust({ target: mapTiers((each) => (each === tier ? value : ofTier(target, each))) })
              }
            />
          ))}
        </div>
        <Button onClick={() => draft.adjust({ target: DEFAULT_TARGET })}>Reset</Button>
        <p className={parts.note} role="status">
          {total === 0 && "Give at least one tier a share."}
          {total > 0 && total !== 100 && `These add up to ${total}, so they are taken as proportions.`}
        </p>
      </fieldset>
      {failed && <p role="alert">The offers could not be worked out. Reload the page when you are online.</p>}
      <div className={styles.offers} aria-busy={busy}>
        <Offer map={map} target={target} text="The map as it is now." />
        {WAYS.map(({ action, text, way }) => {
          const offer = offers?.[way] ?? map;
          return (
            <Offer key={action} map={offer} target={target} text={text}>
              <Button
                tone={way === gentlest?.way ? "primary" : "plain"}
                disabled={busy || isSameMap(offer, map)}
                onClick={() => take(offer)}
              >
                {action}
              </Button>
            </Offer>
          );
        })}
      </div>
    </Dialog>
  );
}

interface OfferProps {
  map: WorldMap;
  target: PerTier<number>;
  text: string;
  children?: ReactNode;
}

function Offer({ map, target, text, children }: OfferProps): ReactNode {
  const counts = countTiles(map);
  const { points, time } = describeTotals(map);
  return (
    <div className={styles.offer}>
      <Finished map={map} />
      <ul className={styles.shares} aria-label="Shares">
        {TIERS.map((tier) => (
          <li key={tier} style={{ borderColor: ofTier(map.colors, tier) }}>
            <span className="spoken">{tierName(tier)} </span>
            {percent(ofTier(sharesOf(counts), tier))}
          </li>
        ))}
      </ul>
      <p>
        <b>{percent(1 - distanceFrom(target, counts))} on target</b> · {points} · {time}
      </p>
      <p className={parts.note}>{text}</p>
      {children}
    </div>
  );
}

const workers = new WorkerPool<BalanceJobs>(
  () => new Worker(new URL("./balance.worker.ts", import.meta.url), { type: "module" }),
);

interface Offering {
  /** While `busy`, they are still those of an earlier wish. */
  offers: Offers | undefined;
  busy: boolean;
  failed: boolean;
}

/** Rebalances in a worker, because the largest map takes half a second. A new wish cancels the work on the old. */
function useOffers({ map, target }: Wish): Offering {
  const [last, setLast] = useState<Wish & { offers?: Offers }>();
  const possible = sum(target) > 0;
  useEffect(() => {
    if (!possible) return;
    const wish: Wish = { map, target };
    return workers.run("rebalance", wish, (offers) =>
      setLast(offers === "unavailable" ? wish : { ...wish, offers }),
    );
  }, [map, target, possible]);

  if (!possible) return { offers: undefined, busy: false, failed: false };
  const busy = last?.map !== map || last.target !== target;
  return { offers: last?.offers, busy, failed: !busy && !last.offers };
}
