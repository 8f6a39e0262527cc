import { test as base, expect } from "@playwright/test";
import { countFrames } from "./frames.ts";
import { GameServer } from "./GameServer.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const FULL_MOTION = { contextOptions: { reducedMotion: "no-preference" } } as const;

export const test = base.extend<object, { server: GameServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new GameServer();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],

  async baseURL({ server }, use) {
    await server.ensureRunning();
    await use(server.url);
  },

  // Every test also holds the app to these: no uncaught error, no broken policy, and no third party.
  async context({ context, server }, use) {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on(
      "console",
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(server.url) && faults.push(request.url()),
    );
    await countFrames(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});
