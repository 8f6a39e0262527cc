import type { SyncedStore } from "#client/saves/SyncedStore.ts";
import type { SaveKind } from "#client/saves/saveKind.ts";
import type { BrowserDatabase } from "#client/storage/browserDatabase.ts";
import { KeyedStore } from "#client/storage/KeyedStore.ts";
import { type BoardSpec, spellSpec } from "#minefield/boardSpec.ts";
import { allGames, type Page, withoutMode } from "#minefield/history/pages.ts";
import { modeKey, type PastGame } from "#minefield/history/pastGame.ts";
import { GAME_FORMAT, RECORDS_FORMAT } from "../rules/formats.ts";
import { levelOf, type Mode } from "../rules/modes.ts";
import { mergeRecords, noRecords, type Records, winsAsGames } from "../rules/records.ts";
import { carriesOn, isUnderWay, type SavedGame } from "../rules/savedGame.ts";

export const CURRENT = "current";
/** The game that was under way when the current one took its place. */
export const LEFT = "left";

export const RECORDS: SaveKind<Records> = {
  name: "practice-records",
  format: RECORDS_FORMAT,
  merge: mergeRecords,
  released: { store: "practice-records" },
};

export interface PracticeStores {
  /** They stay in this browser: a game is short, and its clock is running. */
  games: KeyedStore<SavedGame>;
  /** Where a tab of version 0.1.0 keeps its own. It cannot read today's, and would write over them. */
  releasedGames: KeyedStore<SavedGame>;
  /** By `modeKey`. They follow the player. */
  records: SyncedStore<Records>;
  /** By the number of a page. It follows the player too, and the World and races write to it as well. */
  history: SyncedStore<Page>;
}

export async function openStores(
  database: BrowserDatabase,
  synced: Pick<PracticeStores, "records" | "history">,
): Promise<PracticeStores> {
  const [games, releasedGames] = await Promise.all([
    KeyedStore.open(database, "practice-board", GAME_FORMAT),
    KeyedStore.open(database, "practice-game", GAME_FORMAT),
    synced.records.ready,
    synced.history.ready,
  ]);
  return { games, releasedGames, ...synced };
}

/** The game that Practice opens with. One that is under way here gives way only to more of itself. */
export function gameOnBoard({ games, releasedGames }: PracticeStores): SavedGame | undefined {
  const [own, released] = [games.get(CURRENT), releasedGames.get(CURRENT)];
  return released && (!isUnderWay(own) || carriesOn(released, own)) ? released : own;
}

/** Takes over what version 0.1.0 has played. If two games are under way, one is left to go back to. */
export async function takeReleasedGames(stores: PracticeStores): Promise<void> {
  const { games, releasedGames } = stores;
  const [taken, current] = [releasedGames.entries(), gameOnBoard(stores)];
  if (taken.length === 0 || !current) return;
  const left = [releasedGames.get(CURRENT), releasedGames.get(LEFT), games.get(LEFT)].find(
    (game) => isUnderWay(game) && !carriesOn(current, game),
  );
  games.batch(() => {
    games.set(CURRENT, current);
    if (left) games.set(LEFT, left);
  });
  if (!(await games.isWritten())) return;
  // Unless that tab has played on in the meantime.
  for (const [key, game] of taken)
    if (carriesOn(game, releasedGames.get(key) ?? game)) releasedGames.delete(key);
}

export function recordsOf({ records }: PracticeStores, mode: Mode): Records {
  return records.get(modeKey(mode)) ?? noRecords(mode);
}

/** The latest played comes first. */
export function allRecords({ records }: PracticeStores): Records[] {
  return records
    .entries()
    .map(([, each]) => each)
    .sort((a, b) => b.playedAt - a.playedAt);
}

/** Of every mode, oldest first. */
export function pastGames(stores: PracticeStores): PastGame[] {
  return allGames(
    stores.history.entries().map(([, page]) => page),
    allRecords(stores).flatMap(winsAsGames),
  );
}

export function eraseMode(
  { records, history }: PracticeStores,
  mode: Pick<PastGame, "spec" | "style">,
): void {
  records.delete(modeKey(mode));
  for (const [key, { games }] of history.entries())
    if (games.some((game) => modeKey(game) === modeKey(mode)))
      history.update(key, (page) => withoutMode(page, mode));
}

/** The sizes other than the three levels: the one on the board, and then those that have been played. */
export function customSizes(stores: PracticeStores): BoardSpec[] {
  const sizes = [gameOnBoard(stores) ?? [], allRecords(stores)].flat().map(({ spec }) => spec);
  return [...new Map(sizes.map((spec) => [spellSpec(spec), spec])).values()].filter((spec) => !levelOf(spec));
}
