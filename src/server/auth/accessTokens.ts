import { randomBytes } from "node:crypto";
import { errors, jwtVerify, SignJWT } from "jose";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { secrets } from "../db/schema/basics.ts";

export const ACCESS_TOKEN_SECONDS = 15 * 60;
const ALGORITHM = "HS256";
const ISSUER = "underfoot";

export async function loadTokenKey(db: Db, supplied: string | undefined): Promise<Uint8Array> {
  return Buffer.from(supplied ?? (await keptSecret(db, "access-token")));
}

async function keptSecret(db: Db, name: string): Promise<string> {
  // The update changes nothing. It is there so that a secret which already exists is returned.
  const rows = await db
    .insert(secrets)
    .values({ name, value: randomBytes(32).toString("base64url") })
    .onConflictDoUpdate({ target: secrets.name, set: { name } })
    .returning();
  return onlyRow(rows).value;
}

export function signAccessToken(
  { now, tokenKey }: Context,
  playerId: string,
  sessionId: string,
): Promise<string> {
  const issuedAt = Math.floor(now().getTime() / 1000);
  return new SignJWT({ sid: sessionId })
    .setProtectedHeader({ alg: ALGORITHM })
    .setIssuer(ISSUER)
    .setSubject(playerId)
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + ACCESS_TOKEN_SECONDS)
    .sign(tokenKey);
}

/** The session that a token was issued for, or null if it is forged, unsigned or expired. */
export async function sessionIdOf({ now, tokenKey }: Context, token: string): Promise<string | null> {
  try {
    const { payload } = await jwtVerify(token, tokenKey, {
      algorithms: [ALGORITHM],
      issuer: ISSUER,
      currentDate: now(),
    });
    return typeof payload.sid === "string" ? payload.sid : null;
  } catch (error) {
    if (error instanceof errors.JOSEError) return null;
    throw error;
  }
}
