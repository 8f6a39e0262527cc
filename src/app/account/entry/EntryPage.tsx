import gate from "icon:game-icons/dungeon-gate";
import devices from "icon:lucide/monitor-smartphone";
import sparkles from "icon:lucide/sparkles";
import trophy from "icon:lucide/trophy";
import type { ReactNode } from "react";
import { Figure, Icon } from "../../../client/design/Icon.tsx";
import { Screen } from "../../../client/design/Screen.tsx";
import { useWayBack } from "../../../client/design/useWayBack.ts";
import type { Player } from "../../../protocol/auth.ts";
import { DataPanel } from "../manage/DataPanel.tsx";
import { EntryCard } from "./EntryCard.tsx";
import styles from "./EntryPage.module.css";

const REASONS = [
  { icon: sparkles, text: "Bring every tile that you have lit." },
  { icon: devices, text: "Carry on from any phone or computer." },
  { icon: trophy, text: "Take your place on the leaderboards." },
];

export function EntryPage({ guest }: { guest: Player | null }): ReactNode {
  return (
    <Screen layout="page" title="Account" subtitle="You are playing as a guest" back={useWayBack()}>
      <div className={styles.entry}>
        <section className={styles.pitch}>
          <Figure icon={gate} color="var(--accent)" />
          <h2>Keep what you light</h2>
          <ul>
            {REASONS.map(({ icon, text }) => (
              <li key={text}>
                <Icon icon={icon} />
                {text}
              </li>
            ))}
          </ul>
          <p className="muted">No email address is asked for, and every game is open without an account.</p>
        </section>
        <EntryCard />
        {guest && <DataPanel player={guest} hasPassword={false} className={styles.data} />}
      </div>
    </Screen>
  );
}
