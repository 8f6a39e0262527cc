import { chmodSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Db } from "../../db/database.ts";
import type { ServerProcess } from "./serverProcess.ts";

/**
 * A trigger that holds a transaction still, so that a kill is sure to land in the middle of it. It is worked
 * through files, because the embedded database takes no second connection. They are emptied and never
 * deleted, which it would not notice.
 */
export class Trap {
  readonly #folder: string;
  readonly #folderInSql: string;

  /** A folder that the database can write to, and an expression for its path as the database sees it. */
  constructor(folder: string, folderInSql: string) {
    this.#folder = folder;
    this.#folderInSql = folderInSql;
  }

  /** The checkpoint puts the unfinished work on the disk, where it could do harm. */
  async layAfter(db: Db, event: "insert" | "update", table: string): Promise<void> {
    await db.execute(
      sql.raw(`
        create or replace function public.trap() returns trigger language plpgsql as $$
        declare armed text := ${this.#folderInSql} || '/armed';
        begin
          if coalesce((pg_stat_file(armed, true)).size, 0) = 0 then return null; end if;
          checkpoint;
          execute format('copy (select 1) to %L', ${this.#folderInSql} || '/sprung');
          while (pg_stat_file(armed, true)).size > 0 loop perform pg_sleep(0.02); end loop;
          return null;
        end $$`),
    );
    await db.execute(
      sql.raw(`create trigger trap after ${event} on underfoot.${table} execute function public.trap()`),
    );
  }

  arm(): void {
    const sprung = join(this.#folder, "sprung");
    writeFileSync(sprung, "");
    chmodSync(sprung, 0o666);
    writeFileSync(join(this.#folder, "armed"), "yes");
  }

  /** Kills the server once the trap has caught it, and disarms the trap. */
  async kill(server: ServerProcess): Promise<void> {
    while (statSync(join(this.#folder, "sprung")).size === 0) {
      if (server.hasEnded())
        throw new Error(`The server ended before the trap caught it:\n${server.output()}`);
      await pause(10);
    }
    await server.kill();
    writeFileSync(join(this.#folder, "armed"), "");
  }
}
