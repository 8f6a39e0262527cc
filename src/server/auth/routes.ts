import type { FastifyReply } from "fastify";
import * as z from "zod/mini";
import { API_ROOT } from "../../protocol/api.ts";
import { type Grant, grantSchema } from "../../protocol/auth.ts";
import type { Api, Context } from "../context.ts";
import { ERROR_RESPONSES } from "../http/errors.ts";
import { NEW_GUEST_RATE } from "../http/limits.ts";
import { ACCESS_TOKEN_SECONDS, signAccessToken } from "./accessTokens.ts";
import { resumeSession, type Session, startGuest } from "./sessions.ts";

const COOKIE = "underfoot_session";
/** The longest that browsers allow. Every visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

// Demanding a JSON body is what stops a form on another site from replacing someone's guest.
const emptyBody = z.object({});

export function authRoutes(api: Api, context: Context): void {
  async function grant(reply: FastifyReply, { id, player, credential }: Session): Promise<Grant> {
    reply.setCookie(COOKIE, credential, {
      httpOnly: true,
      sameSite: "strict",
      secure: "auto",
      path: `${API_ROOT}/auth`,
      maxAge: COOKIE_SECONDS,
    });
    const accessToken = await signAccessToken(context, player.id, id);
    return { accessToken, expiresInSeconds: ACCESS_TOKEN_SECONDS, player };
  }

  api.post(
    "/auth/guest",
    {
      config: { rateLimit: NEW_GUEST_RATE },
      schema: {
        summary: "Become a guest",
        description: `Sets the session cookie. A caller who already has a live one keeps that identity. One address may call this ${NEW_GUEST_RATE.max} times in ${NEW_GUEST_RATE.timeWindow}.`,
        body: emptyBody,
        response: { 200: grantSchema, ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      const session = await resumeSession(context, request.cookies[COOKIE]);
      return grant(reply, session ?? (await startGuest(context)));
    },
  );

  api.post(
    "/auth/refresh",
    {
      schema: {
        summary: "Exchange the session cookie for an access token",
        description: "Answers 204 when there is no live session, which is how every first visit begins.",
        body: emptyBody,
        response: { 200: grantSchema, 204: z.undefined(), ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      const session = await resumeSession(context, request.cookies[COOKIE]);
      return session ? grant(reply, session) : reply.status(204).send();
    },
  );
}
