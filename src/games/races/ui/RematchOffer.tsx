import cross from "icon:lucide/x";
import { type ReactNode, useState } from "react";
import { RaceLink } from "#board/race/RaceLink.tsx";
import { api } from "#client/api/api.ts";
import { askAsAnyone } from "#client/api/askAsAnyone.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { IconButton } from "#client/design/Button.tsx";
import { useStore } from "#client/store.ts";
import { GET_RACE } from "#protocol/routes/races.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { lastRace } from "../data/rematch.ts";
import styles from "./RematchOffer.module.css";

const ASK_EVERY_MS = 4000;

/** Tells someone who has gone on from a race's results that its rematch has been called. */
export function RematchOffer(): ReactNode {
  const race = useStore(lastRace);
  return race && <Offer {...race} />;
}

function Offer({ code, seatKeptUntil }: { code: string; seatKeptUntil: number }): ReactNode {
  const [rematch, setRematch] = useState<string | null>(null);
  async function ask(): Promise<void> {
    if (Date.now() > seatKeptUntil) lastRace.set(null);
    else if (!rematch)
      setRematch((await askAsAnyone(api, requestTo(GET_RACE, { params: { code } }))).rematch);
  }
  usePoll(ask, ASK_EVERY_MS, code);
  return (
    <aside className={styles.offer} aria-label="Rematch" aria-live="polite">
      {rematch && (
        <>
          <RaceLink code={rematch}>Go to the rematch</RaceLink>
          <IconButton icon={cross} label="Not now" onClick={() => lastRace.set(null)} />
        </>
      )}
    </aside>
  );
}
