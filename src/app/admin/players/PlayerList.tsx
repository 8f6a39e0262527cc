import key from "icon:lucide/key-round";
import scroll from "icon:lucide/scroll-text";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { usePlayer } from "../../../client/account/player.ts";
import { Avatar } from "../../../client/avatar/Avatar.tsx";
import { formatDay } from "../../../client/ranks.ts";
import type { PlayerList as List, ListedPlayer } from "../../../protocol/admin.ts";
import { PlayerName } from "../../social/PlayerName.tsx";
import { counted } from "../../social/wording.ts";
import { Badge } from "../parts/Badge.tsx";
import { Menu, type MenuItem } from "../parts/Menu.tsx";
import { nameOf } from "../wording.ts";
import { MeasureDialog } from "./MeasureDialog.tsx";
import { type Measure, measuresFor } from "./measures.ts";
import styles from "./PlayerList.module.css";
import { ResetDialog } from "./ResetDialog.tsx";

const hasNoProfile = ({ guest, banned }: ListedPlayer): boolean => guest || banned;

export function PlayerList({ list }: { list: List }): ReactNode {
  const navigate = useNavigate();
  const ownId = usePlayer()?.id;
  // Kept here and not in the row, which a measure may take out of the list.
  const [open, setOpen] = useState<{ player: ListedPlayer; measure?: Measure }>();
  const onClose = (): void => setOpen(undefined);

  const itemsFor = (player: ListedPlayer): MenuItem[] => [
    { icon: scroll, name: "Show in the log", run: () => navigate(`/admin/log?playerId=${player.id}`) },
    ...(player.guest ? [] : [{ icon: key, name: "Reset password", run: () => setOpen({ player }) }]),
    ...measuresFor(player, player.id === ownId).map((measure) => ({
      ...measure,
      run: () => setOpen({ player, measure }),
    })),
  ];

  return (
    <>
      <p className="spoken" role="status">
        {counted(list.total, "player")}
      </p>
      <ul className={styles.players} aria-label="Players">
        {list.players.map((player) => (
          <li key={player.id}>
            <Avatar player={player} />
            <div className={styles.name}>
              {hasNoProfile(player) ? <b>{nameOf(player)}</b> : <PlayerName player={player} />}
              {player.id === ownId && <Badge tone="good">You</Badge>}
              {player.role === "admin" && <Badge tone="accent">Admin</Badge>}
              {player.unranked && <Badge tone="text-muted">Unranked</Badge>}
              {player.banned && <Badge tone="danger">Banned</Badge>}
            </div>
            <p className={styles.facts}>
              <span>{counted(player.points, "point")}</span>
              <span className={styles.joined}>Joined {formatDay(player.createdAt)}</span>
              <span>{player.lastSeenAt ? `Seen ${formatDay(player.lastSeenAt)}` : "Signed out"}</span>
            </p>
            <Menu label={`Manage ${nameOf(player)}`} items={itemsFor(player)} />
          </li>
        ))}
      </ul>
      {open?.measure && <MeasureDialog player={open.player} measure={open.measure} onClose={onClose} />}
      {open && !open.measure && <ResetDialog player={open.player} onClose={onClose} />}
    </>
  );
}
