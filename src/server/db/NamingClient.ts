import pg from "pg";

/**
 * A connection that keeps the plans of named statements only where that is safe. A transaction pooler lends each
 * transaction another server, which would not know them, so there they lose their names.
 */
export class NamingClient extends pg.Client {
  /** The process that the other end named in its greeting. */
  declare processID: number;
  #direct = false;

  /** A pooler greets with a number of its own making, since no one process will serve this connection. */
  async lookForPooler(): Promise<void> {
    const { rows } = await super.query("select pg_backend_pid() as pid");
    this.#direct = rows[0]?.pid === this.processID;
  }

  // biome-ignore lint/suspicious/noExplicitAny: it stands in for all of the driver's overloads
  override query(query: any, ...rest: any[]): any {
    return super.query(query.name && !this.#direct ? { ...query, name: undefined } : query, ...rest);
  }
}
