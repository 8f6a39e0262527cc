import type { FastifyRequest } from "fastify";
import * as z from "zod/mini";
import { moderationSchema, resetSchema } from "../../protocol/account.ts";
import { moderate } from "../account/moderation.ts";
import { requireAdmin } from "../auth/authenticate.ts";
import { issueReset } from "../auth/passwordEntry.ts";
import type { Api, Context } from "../context.ts";
import { ERROR_RESPONSES } from "../http/errors.ts";
import { BEARER } from "../http/openApi.ts";
import { closeOverdueWeek } from "../world/weeks.ts";

const params = z.object({ playerId: z.uuid() });

export function adminRoutes(api: Api, context: Context): void {
  const onRequest = async (request: FastifyRequest): Promise<void> =>
    void (await requireAdmin(context, request));

  api.patch(
    "/admin/players/:playerId",
    {
      onRequest,
      schema: {
        summary: "Set a player's role, ban them or unrank them",
        security: BEARER,
        params,
        body: z.partial(moderationSchema),
        response: { 200: moderationSchema, ...ERROR_RESPONSES },
      },
    },
    async (request) => {
      await closeOverdueWeek(context);
      return moderate(context.db, request.params.playerId, request.body);
    },
  );

  api.post(
    "/admin/players/:playerId/reset",
    {
      onRequest,
      schema: {
        summary: "Issue a password reset for an account",
        description: "The path is a page of this site, and works once, for 24 hours.",
        security: BEARER,
        params,
        response: { 200: resetSchema, ...ERROR_RESPONSES },
      },
    },
    (request) => issueReset(context, request.params.playerId),
  );
}
