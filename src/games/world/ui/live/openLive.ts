import { announceAchievements } from "../../../../client/announce.ts";
import type { ApiClient } from "../../../../client/api/ApiClient.ts";
import type { BrowserDatabase } from "../../../../client/saving/browserDatabase.ts";
import { createStore, type Store } from "../../../../client/store.ts";
import type { Reward } from "../../../../protocol/world.ts";
import type { BoardSync } from "../saves/BoardSync.ts";
import { keyOf, type LocalBoards } from "../saves/LocalBoards.ts";
import { LateWeeks } from "./LateWeeks.ts";
import { Supplies } from "./Supplies.ts";

/** What the server decides for a profile, beside the boards that the browser decides. */
export interface Live {
  supplies: Supplies;
  late: LateWeeks;
  /** For this visit's wins, by `keyOf` their place. */
  rewards: Store<Readonly<Record<string, Reward>>>;
}

/** Opens the copies, and keeps them up to date with each round of `sync`. */
export async function openLive(
  api: ApiClient,
  database: BrowserDatabase | null,
  { boards, sync }: { boards: LocalBoards; sync: BoardSync },
): Promise<Live> {
  const [supplies, late] = await Promise.all([
    Supplies.open(api, database, boards.profile),
    LateWeeks.open(api, database, boards),
  ]);
  const rewards: Live["rewards"] = createStore({});
  sync.listener = {
    onReward(place, reward) {
      rewards.set({ ...rewards.get(), [keyOf(place)]: reward });
      announceAchievements(reward.achievements);
    },
    async onCaughtUp(player, weekId) {
      await Promise.all([supplies.refresh(player, weekId), player && late.refresh(player)]);
    },
  };
  return { supplies, late, rewards };
}
