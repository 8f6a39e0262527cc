import * as z from "zod/mini";
import { MAX_MAP_SIDE, perTier, worldMapSchema } from "../mapmaking/worldMap.ts";

const MAX_ATTEMPT = 1_000_000;
/** About 23 days of play on one board, which still fits a 32-bit column. */
export const MAX_ELAPSED_MS = 2_000_000_000;
export const MAX_LOG_LENGTH = 120_000;

const count = z.int().check(z.minimum(0));
const cell = z.nullable(count);
const tile = count.check(z.maximum(MAX_MAP_SIDE * MAX_MAP_SIDE - 1));

const tierRulesSchema = z.object({
  name: z.string(),
  width: count,
  height: count,
  mineCount: count,
  points: count,
});
export type TierRules = z.infer<typeof tierRulesSchema>;

export const weekSchema = z.object({
  id: z.uuid(),
  number: count,
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
  seed: z.string(),
  generatorVersion: count,
  tiers: perTier(tierRulesSchema),
  map: worldMapSchema,
});
export type Week = z.infer<typeof weekSchema>;

export const worldSchema = z.object({ week: weekSchema, now: z.iso.datetime() });

const boardStatusSchema = z.enum(["active", "won", "lost"]);
export type BoardStatus = z.infer<typeof boardStatusSchema>;

/** One attempt at one tile. The log is the truth, and `status` is a claim that must agree with it. */
export const boardSchema = z.object({
  attempt: z.int().check(z.minimum(1), z.maximum(MAX_ATTEMPT)),
  status: boardStatusSchema,
  log: z.string().check(z.maxLength(MAX_LOG_LENGTH)),
  elapsedMs: count.check(z.maximum(MAX_ELAPSED_MS)),
  writeId: z.string().check(z.regex(/^[\w-]{1,64}$/, "Use 1 to 64 letters, digits, - or _")),
});
export type Board = z.infer<typeof boardSchema>;

export const boardWriteSchema = z.extend(boardSchema, { baseRevision: count });
export type BoardWrite = z.infer<typeof boardWriteSchema>;

const storedBoardSchema = z.extend(boardSchema, { tile, revision: count });
export type StoredBoard = z.infer<typeof storedBoardSchema>;

export const boardSnapshotSchema = z.extend(storedBoardSchema, {
  mines: z.base64(),
  revealed: z.base64(),
  flagged: z.base64(),
  flagCount: count,
  revealedCount: count,
  firstCell: cell,
  hitCell: cell,
});
export type BoardSnapshot = z.infer<typeof boardSnapshotSchema>;

export const writeResultSchema = z.object({
  outcome: z.enum(["saved", "superseded"]),
  board: storedBoardSchema,
  pointsAwarded: count,
});
export type WriteResult = z.infer<typeof writeResultSchema>;

export const progressSchema = z.object({
  points: count,
  tilesLit: count,
  boards: z.array(storedBoardSchema),
});
export type Progress = z.infer<typeof progressSchema>;

export const weekParamsSchema = z.object({ weekId: z.uuid() });
export const boardParamsSchema = z.extend(weekParamsSchema, { tile: z.pipe(z.coerce.number(), tile) });
