import { createStore } from "./store.ts";

/** Whether a newer version has been downloaded, and waits for the player's consent. */
export const updateReady = createStore(false);

/** Settles once the worker has finished installing, well or badly. */
function installed(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(), { once: true }));
}

/**
 * Reloads this tab, and no other, into the newest version that can be had. A plain reload would get the copy that is
 * kept for offline play.
 */
export async function reloadIntoLatest(): Promise<void> {
  // There is no service worker on plain HTTP, away from localhost.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration && !registration.waiting) {
    await registration.update().catch(() => undefined);
    if (registration.installing) await installed(registration.installing);
  }
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage({ type: "SKIP_WAITING" });
}
