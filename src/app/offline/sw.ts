// The service worker. It holds every file of one version, and answers from them.

interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's own types for a worker cannot be loaded beside those for a page.
declare const self: {
  /** The build puts the list here. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Every version since 0.1.0 shares it, so an update fetches only what has changed. */
const CACHE = `workbox-precache-v2-${self.registration.scope}`;
/** A browser opens six connections to a server, and one is left for play. */
const FETCHED_AT_ONCE = 5;
const NOT_A_PAGE = /^\/((api|assets)\/|licences\.txt$)/;

const addressOf = (path: string): string => new URL(path, self.registration.scope).href;

/** Each file's key in the cache, by its address. With the revision, it leaves the running version's file alone. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => [
    addressOf(url),
    addressOf(revision ? `${url}?revision=${revision}` : url),
  ]),
);

async function storeAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = KEYS.entries();
  async function storeInTurn(): Promise<void> {
    for (const [address, key] of queue) {
      if (await cache.match(key)) continue;
      const response = await fetch(address, { cache: key === address ? "default" : "reload" });
      // A proxy's sign-in page must not be kept in place of a file. The browser tries again later.
      if (!response.ok || response.redirected) throw new Error(`${address} could not be fetched.`);
      await cache.put(key, response);
    }
  }
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, storeInTurn));
}

async function takeOver(): Promise<void> {
  const [cache, keys] = [await caches.open(CACHE), new Set(KEYS.values())];
  const outdated = (await cache.keys()).filter(({ url }) => !keys.has(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  // So that the first visit can go offline without a reload.
  await self.clients.claim();
}

function keyFor({ method, mode, url }: Request): string | undefined {
  if (method !== "GET") return undefined;
  const isPage = mode === "navigate" && !NOT_A_PAGE.test(new URL(url).pathname);
  return KEYS.get(url) ?? (isPage ? KEYS.get(addressOf("index.html")) : undefined);
}

self.addEventListener("install", (event) => event.waitUntil(storeAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A later version waits for the player's consent.
self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const key = keyFor(event.request);
  if (key) event.respondWith(caches.match(key).then((kept) => kept ?? fetch(event.request)));
});

// As a module, it may declare its own `self`.
export {};
