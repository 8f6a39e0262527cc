import { useEffect, useRef, useState } from "react";
import * as z from "zod/mini";
import { isRefusal } from "../../../client/api/ApiClient.ts";
import { openSlot } from "../../../client/saving/slot.ts";
import type { WorldMap } from "../../../mapmaking/worldMap.ts";
import { type LibraryEntry, libraryEntrySchema } from "../../../protocol/admin.ts";
import { askAsAdmin, change } from "../requests.ts";

/** By map, the revision that its draft was begun from. A draft can be days older than the page that saves it. */
const draftBases = openSlot<Record<string, number>>("draft-bases", {
  format: { name: "list of drafts", schema: z.record(z.string(), z.int()), migrations: [] },
  initial: {},
});

function noteBase(mapId: string, revision: number | undefined): void {
  const { [mapId]: noted, ...others } = draftBases.get();
  if (noted !== revision) draftBases.set(revision === undefined ? others : { ...others, [mapId]: revision });
}

export interface Saving {
  /** The library's map has changed since this draft was begun, and the admin has to choose. */
  clash: boolean;
  save(map: WorldMap, way?: "beside" | "over"): Promise<LibraryEntry>;
  /** Call it when the draft is forgotten. */
  finish(): void;
}

export function useSaving(opened: LibraryEntry | undefined, edited: boolean): Saving {
  const [clash, setClash] = useState(false);
  // So that a second try, after the schedule has failed, adds no second map.
  const saved = useRef<LibraryEntry>(undefined);
  useEffect(() => {
    if (opened)
      noteBase(opened.id, edited ? (draftBases.get()[opened.id] ?? opened.revision) : opened.revision);
  }, [opened, edited]);

  const add = (map: WorldMap): Promise<LibraryEntry> =>
    change({ method: "POST", path: "/admin/maps", body: { map }, answer: libraryEntrySchema });

  async function send(map: WorldMap, way?: "beside" | "over"): Promise<LibraryEntry> {
    const target = saved.current ?? opened;
    if (!target || way === "beside") return add(map);
    const request = { path: `/admin/maps/${target.id}`, answer: libraryEntrySchema };
    try {
      const begunFrom = saved.current?.revision ?? draftBases.get()[target.id] ?? target.revision;
      const baseRevision = way === "over" ? (await askAsAdmin(request)).revision : begunFrom;
      return await change({ ...request, method: "PUT", body: { map, baseRevision } });
    } catch (error) {
      // It was deleted meanwhile, which must not cost this work.
      if (isRefusal(error, "not_found")) return add(map);
      if (isRefusal(error, "map_changed")) setClash(true);
      throw error;
    }
  }

  return {
    clash,
    async save(map, way) {
      const entry = await send(map, way);
      saved.current = entry;
      setClash(false);
      if (entry.id === opened?.id) noteBase(entry.id, entry.revision);
      return entry;
    },
    finish: () => opened && noteBase(opened.id, undefined),
  };
}
