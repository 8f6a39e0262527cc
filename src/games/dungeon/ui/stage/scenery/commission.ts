import type { Order } from "./order.ts";

let worker: Worker | undefined;
let workerFailed = false;
/** Settles when the latest order has been dealt with. */
let queue: Promise<unknown> = Promise.resolve();

function paintInWorker(order: Order): Promise<ImageBitmap> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<ImageBitmap>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(order);
  });
}

async function paint(order: Order): Promise<ImageBitmap> {
  try {
    if (!workerFailed) return await paintInWorker(order);
  } catch {
    workerFailed = true;
    worker?.terminate();
  }
  const { paintScenery } = await import("./paint.ts");
  return createImageBitmap(paintScenery(order));
}

/**
 * Has a room painted by a worker, or by the page where no worker can. Orders take turns, and one that is called off
 * before its turn costs nothing. Returns a function that calls it off.
 */
export function commission(order: Order, onPainted: (picture: ImageBitmap) => void): () => void {
  let wanted = true;
  queue = queue
    .then(async () => {
      if (!wanted) return;
      const picture = await paint(order);
      if (wanted) onPainted(picture);
      picture.close();
    })
    .catch((error: unknown) => console.warn("The room will be bare.", error));
  return () => {
    wanted = false;
  };
}
