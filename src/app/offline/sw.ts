// The service worker. It holds every file of one version, and answers from them.
import { type PrecacheEntry, Serwist } from "serwist";

// TypeScript's own types for a worker cannot be loaded beside those for a page.
declare const self: {
  /** The build puts the list of files here. */
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
};

new Serwist({
  precacheEntries: self.__WB_MANIFEST,
  precacheOptions: {
    // Every version shares it, so an update fetches only what has changed and leaves nothing behind.
    cacheName: `workbox-precache-v2-${self.registration.scope}`,
    // A browser opens six connections to a server, and one is left for play.
    concurrency: 5,
    navigateFallback: "index.html",
    navigateFallbackDenylist: [/^\/(api|assets)\//, /^\/licences\.txt$/],
  },
  // So that the first visit can go offline without a reload. A later version still waits for consent.
  clientsClaim: true,
}).addEventListeners();
