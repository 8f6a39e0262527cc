// A statement costs more to send than a small write does to make, so writes that belong together go as one.
import { type SQL, sql } from "drizzle-orm";
import { preparedSql, type Slots, slotsNamed } from "./prepared.ts";
import type { Db } from "./types.ts";

/** A part of a statement, with its values. */
export interface Step {
  name: string;
  build(slots: Slots<Record<string, unknown>>): SQL;
  values: object;
}

/** `build` gives one or more entries of a `with` list, or the query that ends it. No two steps may share a name. */
export function step<Values extends object>(
  name: string,
  build: (slots: Slots<Values>) => SQL,
): (values: Values) => Step {
  return (values) => ({ name, build: build as Step["build"], values });
}

const nothing = step("nothing", () => sql`select`)({});
const statements = new Map<string, (db: Db, values: Record<string, unknown>) => Promise<unknown[]>>();

function render({ name, build }: Step): SQL {
  return build(slotsNamed(`${name}.`));
}

/** Makes the writes in one statement. None sees another's changes, except in the rows that it returns. */
export async function together<Row>(tx: Db, writes: (Step | null)[], query: Step = nothing): Promise<Row[]> {
  const present = writes.filter((write) => write !== null);
  if (present.length === 0) return [];
  const steps = [...present, query];
  const key = steps.map(({ name }) => name).join();
  const run =
    statements.get(key) ??
    preparedSql(() => sql`with ${sql.join(present.map(render), sql`, `)} ${render(query)}`);
  statements.set(key, run);

  const values: Record<string, unknown> = {};
  for (const each of steps) {
    for (const [slot, value] of Object.entries(each.values)) values[`${each.name}.${slot}`] = value;
  }
  return (await run(tx, values)) as Row[];
}
