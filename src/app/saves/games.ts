import gate from "icon:game-icons/dungeon-gate";
import bomb from "icon:game-icons/unlit-bomb";
import type { Glyph } from "#client/design/Icon.tsx";
import type { GameSummary } from "#client/saves/gameSummary.ts";
import type { SyncedStore } from "#client/saves/SyncedStore.ts";
import { games } from "#games/dungeon/data/saves.ts";
import * as dungeonPaths from "#games/dungeon/ui/paths.ts";
import { describeGame } from "#games/dungeon/ui/title/describeGame.ts";
import { describeRun } from "#games/rogue/data/describeRun.ts";
import { runs } from "#games/rogue/data/saves.ts";
import * as roguePaths from "#games/rogue/ui/paths.ts";

/** A game in progress, of which two devices can come to hold different copies. */
export interface ChosenGame<T = unknown> {
  store: SyncedStore<T>;
  noun: string;
  icon: Glyph;
  tint: string;
  /** Besides the home page, where the question is asked. Anywhere else it would interrupt other play. */
  pages: string[];
  describe(save: T): GameSummary;
}

export const CHOSEN_GAMES: readonly ChosenGame[] = [
  {
    store: games,
    noun: "dungeon game",
    icon: gate,
    tint: "var(--number-1)",
    pages: [dungeonPaths.TITLE_PATH, dungeonPaths.PLAY_PATH],
    describe: describeGame,
  },
  {
    store: runs,
    noun: "roguelike run",
    icon: bomb,
    tint: "var(--number-4)",
    pages: [roguePaths.TITLE_PATH, roguePaths.RUN_PATH],
    describe: describeRun,
  },
];
