import { sql } from "drizzle-orm";
import { healthSchema } from "../protocol/api.ts";
import type { Api, Context } from "./context.ts";
import { ERROR_RESPONSES } from "./http/errors.ts";

export function healthRoute(api: Api, { db }: Context): void {
  api.get(
    "/health",
    {
      schema: {
        summary: "Whether the server can reach its database",
        response: { 200: healthSchema, ...ERROR_RESPONSES },
      },
    },
    async () => {
      await db.execute(sql`select 1`);
      return { status: "ok" as const };
    },
  );
}
