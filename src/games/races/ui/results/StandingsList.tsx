import type { ReactNode } from "react";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { formatRecord } from "#client/format.ts";
import type { Race, Racer } from "#protocol/races.ts";
import { type Placed, standingsOf } from "../../rules/scoring.ts";
import { RacerName } from "../RacerName.tsx";
import { shortList } from "../track/field.ts";
import styles from "./results.module.css";

/** Everyone who has scored, best first. */
export function scorersOf(race: Race): Placed<Racer>[] {
  return standingsOf(race.racers.filter(({ points }) => points > 0));
}

export function StandingsList({
  race,
  most = Number.POSITIVE_INFINITY,
}: {
  race: Race;
  most?: number;
}): ReactNode {
  return (
    <ol className={styles.list}>
      {shortList(scorersOf(race), race.you?.seat, most).map((racer) => (
        <RacerRow key={racer.seat} race={race} racer={racer} place={racer.place}>
          <span className={styles.figure}>
            <small>{racer.cleared} cleared</small>
            {racer.cleared > 0 && <small translate="no">{formatRecord(racer.totalMs)}</small>}
          </span>
          <b className={styles.points}>
            {racer.points} <span className="spoken">points</span>
          </b>
        </RacerRow>
      ))}
    </ol>
  );
}

interface RacerRowProps {
  race: Race;
  racer: Racer;
  place: number;
  ghost?: boolean;
  children: ReactNode;
}

export function RacerRow({ race, racer, place, ghost, children }: RacerRowProps): ReactNode {
  return (
    <li data-you={racer.seat === race.you?.seat}>
      <b className={styles.place} data-place={ghost ? undefined : place} translate="no">
        {ghost ? `(${place})` : place}
      </b>
      <Avatar player={racer.look} />
      <RacerName race={race} racer={racer} />
      {children}
    </li>
  );
}
