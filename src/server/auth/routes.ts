import * as z from "zod/mini";
import { grantSchema } from "../../protocol/auth.ts";
import type { Api, Context } from "../context.ts";
import { ERROR_RESPONSES } from "../http/errors.ts";
import { NEW_PLAYER_RATE } from "../http/limits.ts";
import { BEARER } from "../http/openApi.ts";
import { requireAccount } from "./authenticate.ts";
import { lockPlayer } from "./players.ts";
import { clearSessionCookie, grant, refreshTokenOf } from "./sessionCookie.ts";
import { endSession, endSessionsOf, resumeSession, startGuest } from "./sessions.ts";

// Demanding a JSON body is what stops a form on another site from replacing someone's session.
const emptyBody = z.object({});

export function sessionRoutes(api: Api, context: Context): void {
  api.post(
    "/auth/guest",
    {
      config: { rateLimit: NEW_PLAYER_RATE },
      schema: {
        summary: "Become a guest",
        description: `Sets the session cookie. A caller who already has a live one keeps that identity. One address may call this ${NEW_PLAYER_RATE.max} times in ${NEW_PLAYER_RATE.timeWindow}.`,
        body: emptyBody,
        response: { 200: grantSchema, ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      const session = await resumeSession(context, refreshTokenOf(request));
      return grant(context, reply, session ?? (await startGuest(context)));
    },
  );

  api.post(
    "/auth/refresh",
    {
      schema: {
        summary: "Exchange the session cookie for an access token",
        description:
          "Rotates an account's cookie, and a spent one ends its session. Answers 204 when there is no live session, which is how every first visit begins.",
        body: emptyBody,
        response: { 200: grantSchema, 204: z.undefined(), ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      const session = await resumeSession(context, refreshTokenOf(request));
      return session ? grant(context, reply, session) : reply.status(204).send();
    },
  );

  api.post(
    "/auth/logout",
    {
      schema: {
        summary: "End the session that the cookie names",
        body: emptyBody,
        response: { 204: z.undefined(), ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      await endSession(context.db, refreshTokenOf(request));
      return clearSessionCookie(reply).status(204).send();
    },
  );

  api.delete(
    "/account/sessions",
    {
      schema: {
        summary: "Sign out everywhere",
        security: BEARER,
        response: { 204: z.undefined(), ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      const { id } = await requireAccount(context, request);
      await context.db.transaction(async (tx) => {
        await lockPlayer(tx, id);
        await endSessionsOf(tx, id);
      });
      return clearSessionCookie(reply).status(204).send();
    },
  );
}
