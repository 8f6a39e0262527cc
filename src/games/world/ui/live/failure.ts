import { RefusedRequest } from "../../../../client/api/ApiClient.ts";
import { toast } from "../../../../client/design/toasts.ts";
import type { World } from "../saves/world.ts";

/** Says why a life or a credit could not be spent, and checks with the server, whose answer may only have been lost. */
export function reportFailedSpending({ sync }: World, error: unknown, ifUnheard: string): void {
  toast(error instanceof RefusedRequest ? error.message : ifUnheard, "warning");
  void sync.refresh();
}
