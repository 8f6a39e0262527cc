import type { ReactNode } from "react";
import { RaceLink } from "#board/race/RaceLink.tsx";
import { usePart } from "#client/store.ts";
import { presence } from "../live/presence.ts";

/** The way into the newest race that the player is in or is invited to, while there is one. */
export function OpenRace(): ReactNode {
  const race = usePart(presence, (heard) => heard?.races?.[0]);
  return (
    race && (
      <RaceLink code={race.code}>
        {race.host === null ? (
          "Back to your race"
        ) : (
          <span>
            Join <bdi translate="no">{race.host}</bdi>'s race
          </span>
        )}
      </RaceLink>
    )
  );
}
