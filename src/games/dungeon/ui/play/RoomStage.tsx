import { type ComponentProps, type ReactNode, useEffect } from "react";
import { classes } from "#client/design/classes.ts";
import { book } from "../../content/game.ts";
import { fetchGroups } from "../cast/drawings.ts";
import { MomentCard } from "../moments/MomentCard.tsx";
import { Stage } from "../stage/Stage.tsx";
import styles from "./RoomStage.module.css";
import { usePlay } from "./usePlay.ts";

/** The stage, set as the room that the hero is in, with its name. The card of a gain waits while it is `quiet`. */
export function RoomStage({
  className,
  quiet,
  children,
  ...stage
}: Omit<ComponentProps<typeof Stage>, "setting"> & { quiet?: boolean }): ReactNode {
  const { room, time } = usePlay().view;
  const { scenery, palette } = book.floor(room.floor);
  // The boss's room has the stairs, so the next floor's figures are fetched from there.
  const next = room.type === "boss" ? book.content.floors[room.floor + 1]?.scenery : undefined;
  useEffect(() => void fetchGroups(scenery, "wanderers", "summons", next), [scenery, next]);
  return (
    <div className={classes(styles.frame, className)}>
      <Stage setting={{ scenery, palette, room: room.type, time }} {...stage}>
        <h2 className={styles.name}>{room.name}</h2>
        {children}
        {!quiet && <MomentCard />}
      </Stage>
    </div>
  );
}
