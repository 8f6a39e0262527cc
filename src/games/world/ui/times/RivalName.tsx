import type { ReactNode } from "react";
import { shownName } from "#client/account/wording.ts";
import type { Person } from "#protocol/social.ts";

/** Kept from being translated, and from reordering the words around it. */
export function RivalName({ player }: { player: Person }): ReactNode {
  return <bdi translate="no">{shownName(player)}</bdi>;
}
