import flag from "icon:lucide/flag";
import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import styles from "./RaceLink.module.css";

/** Calls the player to a race, from a screen that is about something else. */
export function RaceLink({ code, children }: { code: string; children: ReactNode }): ReactNode {
  return (
    <Button className={styles.race} icon={flag} to={`/race/${code}`}>
      {children}
    </Button>
  );
}
