import type { Order } from "./order.ts";
import { paintScenery } from "./paint.ts";

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  const picture = (paintScenery(data) as OffscreenCanvas).transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
