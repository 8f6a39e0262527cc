import { and, type Column, eq, getTableColumns, type SQL, type SQLChunk, sql } from "drizzle-orm";
import { packBits } from "../../minefield/bits.ts";
import { FLAGGED, type Game, OPEN } from "../../minefield/game.ts";
import { splitAtRevivals } from "../../minefield/moveLog.ts";
import type { Db } from "../db/database.ts";
import { prepared, type Slots } from "../db/prepared.ts";
import { boards } from "../db/schema/world.ts";
import { step } from "../db/steps.ts";
import { onTile, type TileKey } from "./keys.ts";

type BoardRow = typeof boards.$inferSelect;
type Arrays = Pick<
  BoardRow,
  "mines" | "revealed" | "flagged" | "flagCount" | "revealedCount" | "firstCell" | "hitCell"
>;
export type Snapshot = Omit<BoardRow, "revision">;

export function arraysOf(game: Game): Arrays {
  return {
    mines: packBits(game.mines, (mine) => mine === 1),
    revealed: packBits(game.covers, (cover) => cover === OPEN),
    flagged: packBits(game.covers, (cover) => cover === FLAGGED),
    flagCount: game.flagCount,
    revealedCount: game.openCount,
    firstCell: game.firstCell,
    hitCell: game.hitCell,
  };
}

function changingColumns(slots: Slots<Snapshot>): Omit<Slots<Snapshot>, keyof TileKey> {
  const { attempt, writeId, updatedAt, elapsedMs, log, status } = slots;
  const { mines, revealed, flagged, flagCount, revealedCount, firstCell, hitCell } = slots;
  return {
    ...{ attempt, writeId, updatedAt, elapsedMs, log, status },
    ...{ mines, revealed, flagged, flagCount, revealedCount, firstCell, hitCell },
  };
}

/** Stores a board whole, in place of any other of its tile. */
export const storingSnapshot = step<BoardRow>("snapshot", (slots) => {
  const columns = Object.entries(getTableColumns(boards)) as [keyof BoardRow, Column][];
  const list = (each: (key: keyof BoardRow, name: SQLChunk) => SQLChunk): SQL =>
    sql.join(
      columns.map(([key, { name }]) => each(key, sql.identifier(name))),
      sql`, `,
    );
  return sql`
    stored as (
      insert into ${boards} (${list((_, name) => name)}) values (${list((key) => slots[key])})
      on conflict (player_id, week_id, tile) do update set ${list((_, name) => sql`${name} = excluded.${name}`)}
    )`;
});

const updateIfContinued = prepared((db, slots: Slots<Snapshot & { lastRevivalAt: number }>) =>
  db
    .update(boards)
    .set({ ...changingColumns(slots), revision: sql`${boards.revision} + 1` })
    .where(
      and(
        onTile(boards, slots),
        eq(boards.attempt, slots.attempt),
        sql`starts_with(${slots.log}, ${boards.log})`,
        sql`ascii(substr(${slots.log}, length(${boards.log}) + 1, 1)) between ascii('A') and ascii('Z')`,
        sql`length(${boards.log}) > ${slots.lastRevivalAt}`,
      ),
    )
    .returning({ revision: boards.revision }),
);

/**
 * Nearly every save just adds moves to the stored log, and this takes those in one statement, with no transaction.
 * It is `continuesLog` in SQL, and takes no new revival, which might be unpaid. Answers the new revision, if any.
 */
export async function continueSnapshot(db: Db, snapshot: Snapshot): Promise<number | undefined> {
  const lastRevivalAt = splitAtRevivals(snapshot.log).slice(0, -1).join("").length;
  const [updated] = await updateIfContinued(db, { ...snapshot, lastRevivalAt });
  return updated?.revision;
}
