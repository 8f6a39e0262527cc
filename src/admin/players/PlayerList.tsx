import eraser from "icon:lucide/eraser";
import key from "icon:lucide/key-round";
import scroll from "icon:lucide/scroll-text";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { usePlayer } from "#client/account/player.ts";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { toast } from "#client/design/toasts.ts";
import { formatDay } from "#client/format.ts";
import { PlayerName } from "#community/parts/PlayerName.tsx";
import { countOf } from "#kernel/words.ts";
import type { PlayerList as List, ListedPlayer } from "#protocol/admin.ts";
import { RESET_DISPLAY_NAME } from "#protocol/routes/admin.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { quoted } from "#studio/wording.ts";
import { ActionDialog } from "../parts/ActionDialog.tsx";
import { Badge } from "../parts/Badge.tsx";
import { Menu, type MenuItem } from "../parts/Menu.tsx";
import { change } from "../requests.ts";
import { nameOf } from "../wording.ts";
import { MeasureDialog } from "./MeasureDialog.tsx";
import { measuresFor } from "./measures.ts";
import styles from "./PlayerList.module.css";
import { ResetDialog } from "./ResetDialog.tsx";

const hasNoProfile = ({ guest, banned }: ListedPlayer): boolean => guest || banned;

export function PlayerList({ list }: { list: List }): ReactNode {
  const navigate = useNavigate();
  const ownId = usePlayer()?.id;
  // Kept here and not in the row, which a measure may take out of the list.
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);

  function itemsFor(player: ListedPlayer): MenuItem[] {
    const opens = (shown: ReactNode) => () => setDialog(shown);
    const props = { player, onClose };
    return [
      { icon: scroll, name: "Show in the log", run: () => navigate(`/admin/log?playerId=${player.id}`) },
      !player.guest && { icon: key, name: "Reset password", run: opens(<ResetDialog {...props} />) },
      player.displayName !== player.username && {
        icon: eraser,
        name: "Reset display name",
        run: opens(<DisplayNameDialog {...props} />),
      },
      ...measuresFor(player, player.id === ownId).map((measure) => ({
        ...measure,
        run: opens(<MeasureDialog {...props} measure={measure} />),
      })),
    ].filter((item) => item !== false);
  }

  return (
    <>
      <p className="spoken" role="status">
        {countOf(list.total, "player")}
      </p>
      <ul className={styles.players} aria-label="Players">
        {list.players.map((player) => (
          <li key={player.id}>
            <Avatar player={player} />
            <div className={styles.name}>
              {hasNoProfile(player) ? <b>{nameOf(player)}</b> : <PlayerName player={player} />}
              {player.id === ownId && (
                <Badge tone="good" tip="The account that you are signed in to.">
                  You
                </Badge>
              )}
              {player.role === "admin" && (
                <Badge tone="accent" tip="Can do all that these pages offer.">
                  Admin
                </Badge>
              )}
              {player.unranked && (
                <Badge tone="text-muted" tip="Plays on, but is on no leaderboard.">
                  Unranked
                </Badge>
              )}
              {player.banned && (
                <Badge tone="danger" tip="Is shut out. Nothing of theirs is deleted.">
                  Banned
                </Badge>
              )}
            </div>
            <p className={styles.facts}>
              <span>{countOf(player.points, "point")}</span>
              <span className={styles.joined}>Joined {formatDay(player.createdAt)}</span>
              <span>
                {player.lastSeenAt ? (
                  `Seen ${formatDay(player.lastSeenAt)}`
                ) : (
                  <Explained tip="No browser is signed in as this player.">Signed out</Explained>
                )}
              </span>
            </p>
            <Menu label={`Manage ${nameOf(player)}`} items={itemsFor(player)} />
          </li>
        ))}
      </ul>
      {dialog}
    </>
  );
}

function DisplayNameDialog({ player, onClose }: { player: ListedPlayer; onClose(): void }): ReactNode {
  async function reset(): Promise<void> {
    await change(requestTo(RESET_DISPLAY_NAME, { params: { playerId: player.id } }));
    toast(`${nameOf(player)} is shown by their username.`);
  }
  return (
    <ActionDialog title="Reset display name?" submit="Reset" tone="danger" onSubmit={reset} onClose={onClose}>
      <p>
        {quoted(player.displayName ?? "")} gives way to <b>{nameOf(player)}</b> everywhere. They are not told,
        and can choose another display name.
      </p>
    </ActionDialog>
  );
}
