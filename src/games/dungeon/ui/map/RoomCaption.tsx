import type { ReactNode } from "react";
import type { MapRoom } from "../../rules/view/mapView.ts";
import { LearnedChips } from "../parts/FoeFacts.tsx";
import { ROOM_LOOKS } from "../parts/roomLooks.ts";
import { usePlay } from "../play/usePlay.ts";
import styles from "./FloorMap.module.css";
import { obstacleTo, STANDING_NAMES, standingOf } from "./standing.ts";

/** What can be told of a room from outside it. */
export function RoomCaption({ room, advice }: { room: MapRoom; advice: string | undefined }): ReactNode {
  const { view } = usePlay();
  const { seen } = room;
  const foes = view.bestiary.filter(({ enemy }) => [...room.foes, ...room.suspects].includes(enemy));
  return (
    <>
      <p>
        <b>{seen?.name ?? "An unknown room"}</b>{" "}
        {seen && (
          <span className="muted">
            {ROOM_LOOKS[seen.type].name} · {STANDING_NAMES[standingOf(view, room)]}
          </span>
        )}
      </p>
      <p>
        {seen?.hint} {room.hasLeftItems && "Something lies there."}{" "}
        <em>{obstacleTo(view, room) ?? advice}</em>
      </p>
      {foes.length > 0 && (
        <p className={styles.foes}>
          {room.suspects.length > 0 && <span className="muted">Perhaps</span>}
          {foes.map((foe) => (
            <span key={foe.enemy}>
              {foe.name} <LearnedChips foe={foe} plain />
            </span>
          ))}
        </p>
      )}
    </>
  );
}
