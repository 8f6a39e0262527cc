import { useRef, useState } from "react";
import { isRefusal } from "#client/api/ApiClient.ts";
import { randomUuid } from "#client/randomIds.ts";
import { isSameMap } from "#mapmaking/editing/edits.ts";
import type { WorldMap } from "#mapmaking/worldMap.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import { ADD_MAP, GET_MAP, SAVE_MAP } from "#protocol/routes/library.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { Draft } from "#studio/draft/Draft.ts";
import { draftIdOf } from "../library/drafts.ts";
import { askAsAdmin, change } from "../requests.ts";

/** The map that a draft is saved as. A new one has its id beforehand, so that saving twice cannot add two. */
export interface Target {
  id: string;
  exists: boolean;
}

export const newTarget = (id = randomUuid()): Target => ({ id, exists: false });

export interface Saving {
  mapId: string;
  /** The library's map has changed since this draft was begun, and the admin has to choose. */
  clash: boolean;
  save(way?: "beside" | "over"): Promise<LibraryEntry>;
}

export function useSaving(draft: Draft, first: Target): Saving {
  const [clash, setClash] = useState(false);
  const target = useRef(first);
  /** Any of these may be what the library holds, if its answer was lost. */
  const sent = useRef<WorldMap[]>([]);

  async function send(map: WorldMap, overAnything: boolean): Promise<LibraryEntry> {
    const { id, exists } = target.current;
    const params = { mapId: id };
    // A new map is added as revision 1.
    const { base = 1 } = draft.state.get();
    const saveOver = (baseRevision: number): Promise<LibraryEntry> =>
      change(requestTo(SAVE_MAP, { params, body: { map, baseRevision } }));
    try {
      return await (exists ? saveOver(base) : change(requestTo(ADD_MAP, { body: { id, map } })));
    } catch (error) {
      // It was deleted meanwhile, which must not cost this work.
      if (exists && isRefusal(error, "not_found")) {
        target.current = newTarget();
        return send(map, false);
      }
      if (!isRefusal(error, "map_changed")) throw error;
      const latest = await askAsAdmin(requestTo(GET_MAP, { params }));
      const isOwn = latest.revision === base || sent.current.some((each) => isSameMap(each, latest.map));
      if (isOwn || overAnything) return saveOver(latest.revision);
      setClash(true);
      throw error;
    }
  }

  return {
    mapId: target.current.id,
    clash,
    async save(way) {
      const { map } = draft;
      if (way === "beside") {
        target.current = newTarget();
        setClash(false);
      }
      sent.current.push(map);
      const entry = await send(map, way === "over");
      target.current = { id: entry.id, exists: true };
      sent.current = [];
      setClash(false);
      draft.savedAs(draftIdOf(entry.id), { map, base: entry.revision });
      return entry;
    },
  };
}
