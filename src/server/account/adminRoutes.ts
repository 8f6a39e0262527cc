import * as z from "zod/mini";
import { moderationSchema, resetSchema } from "../../protocol/account.ts";
import { requireAdmin } from "../auth/authenticate.ts";
import { issueReset } from "../auth/passwordEntry.ts";
import type { Api, Context } from "../context.ts";
import { ERROR_RESPONSES } from "../http/errors.ts";
import { BEARER } from "../http/openApi.ts";
import { moderate } from "./moderation.ts";

const params = z.object({ playerId: z.uuid() });

export function playerAdminRoutes(api: Api, context: Context): void {
  api.patch(
    "/admin/players/:playerId",
    {
      schema: {
        summary: "Set a player's role, ban them or unrank them",
        security: BEARER,
        params,
        body: z.partial(moderationSchema),
        response: { 200: moderationSchema, ...ERROR_RESPONSES },
      },
    },
    async (request) => {
      await requireAdmin(context, request);
      return moderate(context.db, request.params.playerId, request.body);
    },
  );

  api.post(
    "/admin/players/:playerId/reset",
    {
      schema: {
        summary: "Issue a password reset for an account",
        description: "The path is a page of this site, and works once, for 24 hours.",
        security: BEARER,
        params,
        response: { 200: resetSchema, ...ERROR_RESPONSES },
      },
    },
    async (request) => {
      await requireAdmin(context, request);
      return issueReset(context, request.params.playerId);
    },
  );
}
