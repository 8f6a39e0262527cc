import { api } from "../../client/api/api.ts";
import { sendDailies } from "../../games/rogue/ui/daily/sendLeftovers.ts";
import { sendQueue } from "../../games/world/ui/saves/world.ts";
import { countOf } from "../../kernel/countOf.ts";

/** Sends what every game holds for the current player. Answers what is left in words, or "" if nothing is. */
export async function sendUnsent(): Promise<string> {
  const [boards, dailies] = await Promise.all([sendQueue(), sendDailies(api.profiles.get().player?.id)]);
  return [boards && countOf(boards, "board"), dailies && countOf(dailies, "Daily run")]
    .filter(Boolean)
    .join(" and ");
}
