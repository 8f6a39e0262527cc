import { createHash, timingSafeEqual } from "node:crypto";
import * as z from "zod/mini";
import { weekSchema } from "../../protocol/world.ts";
import { requireAdmin } from "../auth/authenticate.ts";
import type { Api, Context } from "../context.ts";
import { ApiError, ERROR_RESPONSES } from "../http/errors.ts";
import { BEARER } from "../http/openApi.ts";
import { rotate } from "./rotation.ts";
import { toWeek, weekById } from "./weeks.ts";

const rotationSchema = z.object({ rotated: z.boolean(), week: weekSchema });
const response = { 200: rotationSchema, ...ERROR_RESPONSES };

export function rotationRoutes(api: Api, context: Context, cronSecret: string | undefined): void {
  api.get(
    "/cron/rotation",
    {
      schema: {
        summary: "Start the next week, if this one has ended",
        description:
          "For a scheduler, which sends `CRON_SECRET` as the Bearer token. It may call at any time.",
        security: BEARER,
        response,
      },
    },
    async (request) => {
      if (!cronSecret) throw new ApiError("unauthorized", "This server has no CRON_SECRET.");
      if (!sameText(request.headers.authorization ?? "", `Bearer ${cronSecret}`)) {
        throw new ApiError("unauthorized", "Send CRON_SECRET as a Bearer token.");
      }
      const { week, rotated } = await rotate(context);
      return { week: toWeek(week), rotated };
    },
  );

  api.post(
    "/admin/rotation",
    {
      // Before the body is read, so that nobody else learns even what is wrong with it.
      onRequest: async (request) => void (await requireAdmin(context, request)),
      schema: {
        summary: "End a week now, and start a short one that ends on Monday",
        description: "Does nothing if that week has already ended. Without `mapId`, the library chooses.",
        security: BEARER,
        body: z.object({ weekId: z.uuid(), mapId: z.optional(z.uuid()) }),
        response,
      },
    },
    async ({ body }) => {
      const { id: weekId } = await weekById(context, body.weekId);
      const { week, rotated } = await rotate(context, { weekId, mapId: body.mapId });
      return { week: toWeek(week), rotated };
    },
  );
}

/** Takes the same time wherever they differ. */
function sameText(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
