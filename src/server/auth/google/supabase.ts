import { calculatePKCECodeChallenge } from "openid-client";
import * as z from "zod/mini";
import { type Provider, refused, TIMEOUT_SECONDS, unavailable } from "./provider.ts";
import { GOOGLE_ISSUER, type GoogleSettings } from "./settings.ts";

const sessionSchema = z.object({ access_token: z.string() });
// Never `user_metadata`, which holds a `sub` too, but which its user can edit.
const userSchema = z.object({
  identities: z.array(
    z.object({ provider: z.string(), identity_data: z.object({ sub: z.optional(z.string()) }) }),
  ),
});

/** Google by way of Supabase Auth. It yields Google's own `sub`, so a server can change between the two routes. */
export function supabaseProvider({ url, apiKey }: GoogleSettings & { via: "supabase" }): Provider {
  const root = `${url.href.replace(/\/$/, "")}/auth/v1`;

  async function ask<T>(
    path: string,
    answer: z.ZodMiniType<T>,
    { headers, ...init }: RequestInit,
  ): Promise<T> {
    const response = await fetch(root + path, {
      ...init,
      headers: { apikey: apiKey, "content-type": "application/json", ...headers },
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    }).catch(() => Promise.reject(unavailable()));
    const parsed = answer.safeParse(await response.json().catch(() => undefined));
    if (response.status >= 500 || response.status === 429) throw unavailable();
    if (!response.ok) throw refused(`Supabase answered ${response.status}`);
    if (!parsed.success) throw refused("the answer from Supabase was not understood");
    return parsed.data;
  }

  return {
    async departureUrl({ redirectUri, state, verifier }) {
      const query = new URLSearchParams({
        provider: "google",
        // Supabase keeps its own state and nonce with Google, and hands back only what is in this address.
        redirect_to: `${redirectUri}?state=${state}`,
        code_challenge: await calculatePKCECodeChallenge(verifier),
        code_challenge_method: "s256",
      });
      return new URL(`${root}/authorize?${query}`);
    },

    async identify({ verifier }, query) {
      const body = JSON.stringify({ auth_code: query.get("code"), code_verifier: verifier });
      const session = await ask("/token?grant_type=pkce", sessionSchema, { method: "POST", body });
      const headers = { authorization: `Bearer ${session.access_token}` };
      const { identities } = await ask("/user", userSchema, { headers });
      const subject = identities.find(({ provider }) => provider === "google")?.identity_data.sub;
      if (!subject) throw refused("that Supabase user has no Google identity");
      return { issuer: GOOGLE_ISSUER, subject };
    },
  };
}
