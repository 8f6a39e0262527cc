import { onTestFinished } from "vitest";
import { playableTiles } from "../../mapmaking/worldMap.ts";
import type { Board, Week } from "../../protocol/world.ts";
import { type AppOptions, buildApp } from "../app.ts";
import type { Database } from "../db/database.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The real app on a clock that the test moves. It starts on a Wednesday. */
export async function startTestServer(database: Database, options: Partial<AppOptions> = {}) {
  const clock = { ms: Date.parse("2026-03-04T12:00:00Z") };
  const app = await buildApp({ database, now: () => new Date(clock.ms), ...options });
  onTestFinished(() => app.close());

  const week = async (): Promise<Week> => (await app.inject("/api/v1/world")).json().week;
  const auth = (route: string, cookies = {}) =>
    app.inject({ method: "POST", url: `/api/v1/auth/${route}`, body: {}, cookies });

  async function guest() {
    const response = await auth("guest");
    const cookies = Object.fromEntries(response.cookies.map(({ name, value }) => [name, value]));
    const { player, accessToken } = response.json();
    const headers = { authorization: `Bearer ${accessToken}` };
    const get = (path: string) => app.inject({ url: `/api/v1${path}`, headers });
    return {
      id: player.id as string,
      cookies,
      headers,
      get,
      progress: async (of: Week) => (await get(`/weeks/${of.id}/boards`)).json(),
      save: (of: Week, tile: number, board: Board, baseRevision = 0) =>
        app.inject({
          method: "PUT",
          url: `/api/v1/weeks/${of.id}/boards/${tile}`,
          headers,
          body: { ...board, baseRevision },
        }),
      async renewToken() {
        headers.authorization = `Bearer ${(await auth("refresh", cookies)).json().accessToken}`;
      },
    };
  }

  return { app, clock, week, auth, guest };
}

export function tileOfTier(week: Week, tier: number, nth = 0): number {
  return playableTiles(week.map).filter((each) => each.tier === tier)[nth]?.tile ?? -1;
}
