import shown from "icon:lucide/eye";
import unseen from "icon:lucide/eye-off";
import type { ReactNode } from "react";
import { usePlayer } from "#client/account/player.ts";
import { api } from "#client/api/api.ts";
import { Button } from "#client/design/Button.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { toast } from "#client/design/toasts.ts";
import type { Player } from "#protocol/auth.ts";
import { SET_HIDDEN } from "#protocol/routes/account.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { World } from "../../data/world.ts";
import { changeMembership, useMembership } from "../club/membership.ts";

async function setHidden(player: Player, hidden: boolean): Promise<void> {
  try {
    await api.requestAs(player, requestTo(SET_HIDDEN, { body: { hidden } }));
    changeMembership(player, { hidden });
    toast(hidden ? "You are hidden. Only the leaderboards still list you." : "Others can see you again.");
  } catch {
    toast("The server did not answer. Try again when you are online.", "warning");
  }
}

export function HideButton({ world }: { world: World }): ReactNode {
  const player = usePlayer();
  const hidden = useMembership(world)?.hidden ?? false;
  if (!player) return null;
  const tip = hidden
    ? "You are off the map, and unnamed on tiles and in the club's news."
    : "Leave the map, and go unnamed on tiles and in the club's news. Your tiles still count.";
  return (
    <Tooltip tip={tip}>
      <Button tone="quiet" icon={hidden ? shown : unseen} onClick={() => setHidden(player, !hidden)}>
        {hidden ? "Show me" : "Hide me"}
      </Button>
    </Tooltip>
  );
}
