import type { CSSProperties, ReactNode } from "react";
import type { MapRoom } from "../../rules/view/mapView.ts";
import styles from "./FloorMap.module.css";

const COLUMNS = 5;
const ROWS = 3;

/** How far along the map and across it a room is. The styles turn a tall map on its side. */
function sharesOf({ x, y }: MapRoom): [number, number] {
  return [(x + 0.5) / COLUMNS, (y + 0.5) / ROWS];
}

export function placeOf(room: MapRoom): CSSProperties {
  const [along, across] = sharesOf(room);
  return { "--along": `${100 * along}%`, "--across": `${100 * across}%` } as CSSProperties;
}

export function Ways({ rooms }: { rooms: readonly MapRoom[] }): ReactNode {
  const isEntered = ({ status }: MapRoom): boolean => status === "cleared" || status === "held";
  return (
    <svg className={styles.ways} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      {rooms.flatMap((from, index) =>
        rooms
          .slice(index + 1)
          .filter(({ id }) => from.ways.includes(id))
          .map((to) => {
            const ends = [from, to];
            const state = ends.every(isEntered)
              ? "walked"
              : ends.some(isEntered) && from.seen && to.seen
                ? "seen"
                : "unknown";
            return (
              <polyline key={from.id + to.id} points={ends.flatMap(sharesOf).join()} data-state={state} />
            );
          }),
      )}
    </svg>
  );
}
