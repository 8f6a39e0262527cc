import { sql } from "drizzle-orm";
import { healthSchema } from "../protocol/api.ts";
import type { Api, Context } from "./context.ts";
import type { Db } from "./db/database.ts";
import { ConnectionError } from "./db/errors.ts";
import { ERROR_RESPONSES } from "./http/errors.ts";

/** Far less than a query may take, because a monitor gives up long before that. */
const PATIENCE_SECONDS = 3;

export function healthRoute(api: Api, { db }: Context): void {
  api.get(
    "/health",
    {
      schema: {
        summary: `Whether the database answers within ${PATIENCE_SECONDS} seconds`,
        response: { 200: healthSchema, ...ERROR_RESPONSES },
      },
    },
    async () => {
      await probe(db);
      return { status: "ok" as const };
    },
  );
}

function probe(db: Db): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new ConnectionError(`No answer in ${PATIENCE_SECONDS} seconds`));
    const deadline = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
    db.execute(sql`select 1`)
      .then(resolve, reject)
      .finally(() => clearTimeout(deadline));
  });
}
