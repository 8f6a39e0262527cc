import { createHash, randomUUID } from "node:crypto";
import Fastify from "fastify";
import { OAuth2Server } from "oauth2-mock-server";
import type { GoogleSettings } from "../auth/google/settings.ts";

export interface MockProvider {
  settings: GoogleSettings;
  /** Who is at the provider's page. Tests change it. */
  user: { sub: string; claims?: object };
  stop(): Promise<unknown>;
}

/** An OpenID Connect issuer on loopback, which approves every request at once. */
export async function startIssuer(): Promise<MockProvider & { url: string; server: OAuth2Server }> {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("RS256");
  await server.start(0, "127.0.0.1");
  // By name, so that to a browser it is another site than the game at 127.0.0.1.
  const url = `http://localhost:${server.address().port}`;
  server.issuer.url = url;
  const user: MockProvider["user"] = { sub: "1001" };
  server.service.on("beforeTokenSigning", ({ payload }) =>
    Object.assign(payload, { sub: user.sub }, user.claims),
  );
  return {
    url,
    server,
    user,
    settings: { via: "openid", issuer: new URL(url), clientId: "underfoot", clientSecret: "client-secret" },
    stop: async () => server.listening && server.stop(),
  };
}

/** The three routes of Supabase Auth's PKCE flow, on loopback, as its REST API describes them. */
export async function startSupabase(): Promise<MockProvider & { provider: { name: string } }> {
  const apiKey = "anon-key";
  const user = { sub: "1001" };
  const provider = { name: "google" };
  const challenges = new Map<string, string>();
  const accessTokens = new Set<string>();
  const app = Fastify({ forceCloseConnections: true });

  app.get<{ Querystring: Record<string, string> }>("/auth/v1/authorize", ({ query }, reply) => {
    if (query.provider !== "google" || query.code_challenge_method !== "s256")
      return reply.status(400).send({});
    const code = randomUUID();
    challenges.set(code, query.code_challenge ?? "");
    const back = new URL(query.redirect_to ?? "");
    back.searchParams.set("code", code);
    return reply.redirect(back.href);
  });

  app.post<{ Querystring: Record<string, string>; Body: { auth_code: string; code_verifier: string } }>(
    "/auth/v1/token",
    ({ query, body, headers }, reply) => {
      if (headers.apikey !== apiKey) return reply.status(401).send({ message: "Invalid API key" });
      const challenge = createHash("sha256").update(body.code_verifier).digest("base64url");
      if (query.grant_type !== "pkce" || challenges.get(body.auth_code) !== challenge) {
        return reply.status(400).send({ error_code: "bad_code_verifier" });
      }
      challenges.delete(body.auth_code);
      const token = randomUUID();
      accessTokens.add(`Bearer ${token}`);
      return { access_token: token, token_type: "bearer", expires_in: 3600, refresh_token: randomUUID() };
    },
  );

  app.get("/auth/v1/user", ({ headers }, reply) => {
    if (headers.apikey !== apiKey || !accessTokens.has(headers.authorization ?? ""))
      return reply.status(401).send({});
    return {
      id: randomUUID(),
      user_metadata: { sub: "whatever-the-user-wrote" },
      identities: [{ id: user.sub, provider: provider.name, identity_data: { sub: user.sub } }],
    };
  });

  const url = new URL(await app.listen({ port: 0, host: "127.0.0.1" }));
  return { user, provider, settings: { via: "supabase", url, apiKey }, stop: () => app.close() };
}
