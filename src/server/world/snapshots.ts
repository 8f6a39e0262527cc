import { type Column, getTableColumns, type SQL, type SQLChunk, sql } from "drizzle-orm";
import { packBits } from "../../minefield/bits.ts";
import { FLAGGED, type Game, OPEN } from "../../minefield/game.ts";
import { boards } from "../db/schema/world.ts";
import { step } from "../db/steps.ts";

type BoardRow = typeof boards.$inferSelect;
export type Arrays = Pick<
  BoardRow,
  "mines" | "revealed" | "flagged" | "flagCount" | "revealedCount" | "firstCell" | "hitCell"
>;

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
