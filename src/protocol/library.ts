// The map library, with its earlier versions.
import * as z from "zod/mini";
import { count } from "#kernel/count.ts";
import { nameFault } from "#kernel/names.ts";
import { perTier, worldMapSchema } from "#mapmaking/worldMap.ts";

export const MAX_LIBRARY_MAPS = 500;
/** How many deleted or replaced versions are kept. The oldest go first. */
export const KEPT_VERSIONS = { perMap: 20, inAll: MAX_LIBRARY_MAPS };

/** A smaller copy of a map, only for looking at. */
export const thumbnailSchema = z.extend(worldMapSchema, { rows: z.array(z.string()) });

const mapSummarySchema = z.object({
  width: count,
  height: count,
  tiles: perTier(count),
  thumbnail: thumbnailSchema,
});
export type MapSummary = z.infer<typeof mapSummarySchema>;

export const libraryEntrySchema = z.extend(mapSummarySchema, {
  id: z.uuid(),
  name: z.string(),
  builtIn: z.boolean(),
  /** Counts its saves from 1. A change names the one that it was made from. */
  revision: count,
  updatedAt: z.iso.datetime(),
  lastUsedAt: z.nullable(z.iso.datetime()),
});
export type LibraryEntry = z.infer<typeof libraryEntrySchema>;

export const librarySchema = z.object({ maps: z.array(libraryEntrySchema) });
export const libraryMapSchema = z.extend(libraryEntrySchema, { map: worldMapSchema });
export type LibraryMap = z.infer<typeof libraryMapSchema>;

const mapNameFault = (name: string): string | undefined => nameFault(name, "A map's name");

const mapNameSchema = worldMapSchema.shape.name.check(
  z.refine((name) => !mapNameFault(name), { error: ({ input }) => mapNameFault(String(input)) }),
);
const savedMapSchema = z.extend(worldMapSchema, { name: mapNameSchema });

export const newIdSchema = z.object({
  id: z
    .optional(z.uuid())
    .check(z.describe("A random id for the new map. Sent again, it adds no second one.")),
});
export const newMapSchema = z.extend(newIdSchema, { map: savedMapSchema });
export const mapEditSchema = z.object({ map: savedMapSchema, baseRevision: count });
export const mapRenamingSchema = z.object({ name: mapNameSchema, baseRevision: count });
export const mapDeletionSchema = z.object({ baseRevision: z.optional(z.pipe(z.coerce.number(), count)) });

/** A map as it was just before it was deleted or saved over. */
const mapVersionSchema = z.extend(mapSummarySchema, {
  mapId: z.uuid(),
  revision: count,
  name: z.string(),
  removedAt: z.iso.datetime(),
  /** The weeks that it had when it was deleted. A map that is saved over keeps its weeks. */
  mondays: z.array(z.iso.date()),
});
export type MapVersion = z.infer<typeof mapVersionSchema>;

export const mapVersionsSchema = z.object({ versions: z.array(mapVersionSchema) });
export const restorationSchema = z.object({ revision: count, baseRevision: z.optional(count) });

export const restoredMapSchema = z.extend(libraryEntrySchema, {
  /** The weeks that it has now. One that began, or went to another map, while it was deleted is not among them. */
  mondays: z.array(z.iso.date()),
});
export type RestoredMap = z.infer<typeof restoredMapSchema>;
