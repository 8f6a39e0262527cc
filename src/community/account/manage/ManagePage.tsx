import type { ReactNode } from "react";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Button } from "#client/design/Button.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { useWayBack } from "#client/design/useWayBack.ts";
import { formatDay } from "#client/format.ts";
import type { Player } from "#protocol/auth.ts";
import { Fault } from "../Form.tsx";
import { AppearancePanel } from "./AppearancePanel.tsx";
import { DataPanel } from "./DataPanel.tsx";
import styles from "./ManagePage.module.css";
import { PrivacyPanel } from "./PrivacyPanel.tsx";
import { SignInPanel } from "./SignInPanel.tsx";
import { SignOutButton } from "./SignOutButton.tsx";
import { useAccount } from "./useAccount.ts";

export function ManagePage({ player }: { player: Player }): ReactNode {
  const { account, fault, reload, change } = useAccount(player.id);
  const since = account && formatDay(account.createdAt);
  return (
    <Screen layout="page" title="Account" back={useWayBack()}>
      <div className={styles.page}>
        <header className={styles.who}>
          <Avatar player={player} />
          <div className={styles.names}>
            <h2>
              <bdi translate="no">{player.displayName}</bdi>
            </h2>
            <p className="muted">
              @{player.username}
              {player.role === "admin" && (
                <>
                  {" · "}
                  <Explained tip="You can manage this server’s maps, players and settings.">admin</Explained>
                </>
              )}
              {since && ` · joined ${since}`}
            </p>
          </div>
          <div className={styles.actions}>
            {player.role === "admin" && <Button to="/admin">Admin</Button>}
            <Button to={`/u/${player.username}`}>Profile</Button>
            <SignOutButton player={player} />
          </div>
        </header>
        {fault && (
          <div className={styles.trouble}>
            <Fault text={fault} />
            <Button onClick={reload}>Try again</Button>
          </div>
        )}
        <AppearancePanel player={player} change={change} />
        {account && (
          <div className={styles.stack}>
            <SignInPanel account={account} change={change} />
            <PrivacyPanel hidden={account.hidden} change={change} />
            <DataPanel player={player} hasPassword={account.hasPassword} />
          </div>
        )}
      </div>
    </Screen>
  );
}
