import type { ReactNode } from "react";
import { Button } from "../../../../client/design/Button.tsx";
import { usePlay } from "../play/usePlay.ts";

export function FloorMap({ floor, onTravel }: { floor: number; onTravel(room: string): void }): ReactNode {
  const { view } = usePlay();
  const rooms = view.map.filter(
    (room) => room.reachable && (room.floor === floor || view.room.ways.includes(room.id)),
  );
  return (
    <div>
      {rooms.map(({ id, seen }) => (
        <Button key={id} onClick={() => onTravel(id)}>
          {seen?.name}
        </Button>
      ))}
    </div>
  );
}
