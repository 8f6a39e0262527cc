import play from "icon:lucide/circle-play";
import lock from "icon:lucide/lock";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePlayer } from "#client/account/player.ts";
import { Icon } from "#client/design/Icon.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { formatRecord } from "#client/format.ts";
import type { Tier } from "#mapmaking/worldMap.ts";
import { type Clear, ME, type Person } from "#protocol/social.ts";
import styles from "./RecordLink.module.css";

/** A record's time, which leads to its replay. */
export function RecordLink({ player, tier, clear }: { player: Person; tier: Tier; clear: Clear }): ReactNode {
  const own = usePlayer()?.id === player.id;
  const open = clear.replayOpen || own;
  const time = formatRecord(clear.elapsedMs);
  const tip = open ? "Watch the replay" : `The replay opens when week ${clear.week} ends`;
  return (
    <Tooltip tip={tip}>
      <Link
        className={styles.link}
        data-open={open}
        aria-label={`${time}. ${tip}`}
        to={`/u/${player.username ?? ME}/records/${tier}`}
      >
        <Icon icon={open ? play : lock} />
        {time}
      </Link>
    </Tooltip>
  );
}
