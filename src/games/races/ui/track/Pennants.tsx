import type { CSSProperties, ReactNode } from "react";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { lookOf, tintOf } from "#client/avatar/figures.ts";
import { ordinal } from "#client/format.ts";
import type { Race } from "#protocol/races.ts";
import { standingsOf } from "../../rules/scoring.ts";
import { RacerName } from "../RacerName.tsx";
import { type Heat, shortList } from "./field.ts";
import styles from "./Pennants.module.css";

const PENNANTS_SHOWN = 8;

/** The standings so far, with what each would add if this board closed now. */
export function Pennants({ race, heat }: { race: Race; heat: Heat }): ReactNode {
  // Those who are level stand in the order of this board.
  const field = heat.ghost ? [] : heat.field;
  const others = race.racers.filter(
    ({ seat, points }) => points > 0 && !field.some((each) => each.seat === seat),
  );
  const standings = standingsOf([...field, ...others]);
  const closed = race.round ? race.round.board + Number(race.phase === "ended") : 0;
  return (
    <section className={styles.standings} aria-label="Standings">
      <header>
        <h2>Standings</h2>
        <p>{closed > 0 ? `Points after board ${closed}` : "No points yet"}</p>
        {heat.ghost ? (
          <p>Ghost runs score none</p>
        ) : (
          <p
            className={styles.gain}
            style={{ visibility: field.some(({ gain }) => gain) ? undefined : "hidden" }}
          >
            + points if it ends now
          </p>
        )}
      </header>
      <ol>
        {shortList(standings, race.you?.seat, PENNANTS_SHOWN).map((racer) => {
          const gain = field.find(({ seat }) => seat === racer.seat)?.gain;
          return (
            <li
              key={racer.seat}
              style={{ "--tint": tintOf(lookOf(racer.look).color) } as CSSProperties}
              data-you={racer.seat === race.you?.seat}
            >
              <RacerName race={race} racer={racer} />
              <Avatar player={racer.look} />
              <b translate="no">{racer.points}</b>
              <small translate="no">
                {closed > 0 && ordinal(racer.place)}{" "}
                <span className={styles.gain}>{gain ? `+${gain}` : ""}</span>
              </small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
