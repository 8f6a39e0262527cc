import { useMemo, useSyncExternalStore } from "react";
import { usePlayer } from "#client/account/player.ts";
import { api } from "#client/api/api.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { createStore, useStore } from "#client/store.ts";
import type { Feed } from "#protocol/club.ts";
import type { Presence } from "#protocol/presence.ts";
import { GET_FEED } from "#protocol/routes/club.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { Person } from "#protocol/social.ts";
import { presence, useCrowds, useNewsInterval } from "../live/presence.ts";
import type { MapPerson } from "../picture/look.ts";

const FEED_EVERY_MS = 60_000;

// As text, so that the same news keeps its identity. It outlives the screen, so that the map comes back with it.
const latestFeed = createStore({ readerId: "", text: "null" });

/** The other players. Only an account is told names. */
export interface People {
  online: NonNullable<Presence["people"]>;
  feed: Feed | null;
  /** Those who are playing a tile, and then those who were here earlier, on the tile that they won last. */
  onMap: MapPerson[];
}

export function usePeople(weekId: string): People {
  const player = usePlayer();
  const account = player?.guest === false ? player : null;
  async function ask(): Promise<void> {
    if (!account) return;
    const text = JSON.stringify(await api.requestAs(account, requestTo(GET_FEED)));
    latestFeed.set({ readerId: account.id, text });
  }
  usePoll(ask, useNewsInterval(FEED_EVERY_MS), `${account?.id}/${weekId}`);

  const { readerId, text } = useStore(latestFeed);
  const feedText = readerId === account?.id ? text : "null";
  const onlineText = useSyncExternalStore(presence.subscribe, () => {
    const heard = presence.get();
    const named = (account && heard?.weekId === weekId && heard.people) || [];
    return JSON.stringify(named.toSorted((a, b) => a.player.id.localeCompare(b.player.id)));
  });
  const crowds = useCrowds(weekId);

  return useMemo(() => {
    const online: People["online"] = JSON.parse(onlineText);
    const heard: Feed | null = JSON.parse(feedText);
    const feed = heard?.weekId === weekId ? heard : null;
    return { online, feed, onMap: placeOnMap(online, crowds, feed) };
  }, [weekId, onlineText, feedText, crowds]);
}

function placeOnMap(online: People["online"], crowds: Presence["tiles"], feed: Feed | null): MapPerson[] {
  const tagged = (player: Person): MapPerson["player"] => ({
    ...player,
    displayName: player.displayName ?? "",
  });
  const named = online.flatMap(({ tile, player }) =>
    tile === null ? [] : [{ tile, player: tagged(player) }],
  );
  const unnamed = crowds.flatMap(({ tile, players }) => {
    const length = players - named.filter((person) => person.tile === tile).length;
    return Array.from({ length }, () => ({ tile, player: null }));
  });
  const earlier = (feed?.players ?? [])
    .filter(({ player }) => !named.some((person) => person.player?.id === player.id))
    .map(({ tile, player }) => ({ tile, player: tagged(player), away: true }));
  return [...named, ...unnamed, ...earlier];
}
