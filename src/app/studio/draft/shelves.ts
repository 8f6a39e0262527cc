import * as z from "zod/mini";
import type { BrowserDatabase } from "../../../client/saving/browserDatabase.ts";
import { Shelf } from "../../../client/saving/Shelf.ts";
import { perTier, unfinishedMapSchema } from "../../../mapmaking/worldMap.ts";

const percent = z.number().check(z.minimum(0), z.maximum(100));

const draftSchema = z.object({
  map: unfinishedMapSchema,
  target: perTier(percent),
  /** Of the reference. */
  opacity: percent,
});

const referenceSchema = z.object({
  image: z.string().check(z.startsWith("data:image/")),
  /** The part of the image that the grid lies on, in the image's pixels. It may reach past the edges. */
  crop: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
});

export type SavedDraft = z.infer<typeof draftSchema>;

/** A picture to trace. */
export type Reference = z.infer<typeof referenceSchema>;

/** References are kept apart, so that a stroke does not write a picture again. */
export interface DraftShelves {
  drafts: Shelf<SavedDraft>;
  references: Shelf<Reference>;
}

export async function openDraftShelves(database: BrowserDatabase | null): Promise<DraftShelves> {
  const [drafts, references] = await Promise.all([
    Shelf.open(database, "studio-draft", { name: "map draft", schema: draftSchema, migrations: [] }),
    Shelf.open(database, "studio-reference", { name: "picture", schema: referenceSchema, migrations: [] }),
  ]);
  return { drafts, references };
}
