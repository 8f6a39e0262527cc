import { addGame } from "#board/history/history.ts";
import { PlaySession } from "#board/play/PlaySession.ts";
import { createStore, type Store } from "#client/store.ts";
import { type Game, isOver } from "#minefield/game.ts";
import { modeKey, pastGameOf, spellMines } from "#minefield/history/pastGame.ts";
import { writeLog } from "#minefield/moveLog.ts";
import { statisticsOf } from "#minefield/statistics.ts";
import { freshGame } from "../rules/beginnings.ts";
import { dealMines, FIRST_MODE, type Mode } from "../rules/modes.ts";
import { noRecords, type Records, withBegun, withWin } from "../rules/records.ts";
import { isUnderWay, minesOf, replaySaved, type SavedGame } from "../rules/savedGame.ts";
import { CURRENT, LEFT, type PracticeStores, recordsOf, takeReleasedGames } from "./stores.ts";

/** One stretch of play on one game. */
export interface ActiveGame {
  saved: SavedGame;
  session: PlaySession;
  /** The bests as they stood, if this session has ended in a win that counts. */
  rival?: Records["bests"];
}

interface Surroundings {
  /** False once another tab has taken the game. */
  mayWrite(): boolean;
  /** A monotonic clock, for play. */
  now(): number;
  afterFrame?(task: () => void): void;
  /** Milliseconds since 1970, for the history. */
  date(): number;
  newSeed(): string;
}

/** The game on the board. It is saved at every move, counted in its mode's records, and put in the history as it ends. */
export class GameKeeper {
  readonly active: Store<ActiveGame>;
  readonly stores: PracticeStores;

  readonly #surroundings: Surroundings;

  constructor(stores: PracticeStores, surroundings: Surroundings) {
    this.stores = stores;
    this.#surroundings = surroundings;
    void takeReleasedGames(stores);
    const saved = stores.games.get(CURRENT) ?? freshGame(FIRST_MODE, surroundings.newSeed());
    this.active = createStore(this.#activate(saved));
  }

  /** A game that was under way can be gone back to, until the first reveal of the new one. */
  begin(next: SavedGame): void {
    this.active.get().session.pause();
    const { saved } = this.active.get();
    if (isUnderWay(saved)) this.#store(LEFT, saved);
    this.#store(CURRENT, next);
    this.active.set(this.#activate(next));
  }

  beginFresh(mode: Mode = this.active.get().saved): void {
    this.begin(freshGame(mode, this.#surroundings.newSeed()));
  }

  get left(): SavedGame | undefined {
    return this.stores.games.get(LEFT);
  }

  goBack(): void {
    const { left } = this;
    if (!left) return;
    this.#store(LEFT, undefined);
    this.begin(left);
  }

  /** Answers whether that has cost the game its chance of a record. */
  noteHelp(): boolean {
    const { saved, session } = this.active.get();
    if (saved.unranked || session.view.get().phase !== "playing") return false;
    this.#save({ ...saved, unranked: "helped" });
    return true;
  }

  #activate(saved: SavedGame): ActiveGame {
    // The store's schema has replayed it already.
    const game = replaySaved(saved, (cell) => layMines(saved, cell)) as Game;
    let begun = game.phase !== "ready";
    const session: PlaySession = new PlaySession(game, {
      elapsedMs: saved.elapsedMs,
      now: this.#surroundings.now,
      afterFrame: this.#surroundings.afterFrame,
      onProgress: ({ elapsedMs }) => {
        // A screen pauses its session as it lets go of it, by when another game may have the board.
        if (this.active.get().session !== session) return;
        // There are no lives here, so a loss is final at once.
        if (game.phase === "hit") return session.concede();
        const beginning = !begun && game.phase !== "ready";
        begun ||= beginning;
        this.#noteProgress(game, elapsedMs, beginning);
      },
    });
    return { saved, session };
  }

  #noteProgress(game: Game, elapsedMs: number, beginning: boolean): void {
    const saved = { ...this.active.get().saved, log: writeLog(game.moves), elapsedMs };
    if (beginning) {
      saved.start ??= game.firstCell;
      saved.mines = spellMines(game.mines);
      // A time of zero could never be beaten.
      if (game.phase === "won") saved.unranked ??= "oneClick";
      this.#store(LEFT, undefined);
    }
    this.#save(saved);
    const date = this.#surroundings.date();
    if (isOver(game) && this.#surroundings.mayWrite()) {
      const { style, unranked, dealtBy, start } = saved;
      const deal = dealtBy && start !== null ? { ...dealtBy, firstCell: start } : undefined;
      addGame(this.stores.history, pastGameOf(game, { style, unranked, endedAt: date }, deal));
    }
    if (saved.unranked) return;

    if (beginning) this.#record(saved, (records, writer) => withBegun(records, date, writer));
    if (game.phase !== "won") return;
    const { threeBV, clicks } = statisticsOf(game);
    const rival = recordsOf(this.stores, saved).bests;
    const figures = { wonAt: date, elapsedMs, threeBV, clicks };
    this.#record(saved, (records, writer) => withWin(records, figures, saved, writer));
    this.active.set({ ...this.active.get(), rival });
  }

  #save(saved: SavedGame): void {
    this.#store(CURRENT, saved);
    this.active.set({ ...this.active.get(), saved });
  }

  #store(key: string, saved: SavedGame | undefined): void {
    if (!this.#surroundings.mayWrite()) return;
    if (saved) this.stores.games.set(key, saved);
    else this.stores.games.delete(key);
  }

  #record(mode: Mode, change: (records: Records, writer: string) => Records): void {
    if (!this.#surroundings.mayWrite()) return;
    this.stores.records.update(modeKey(mode), (records, writer) =>
      change(records ?? noRecords(mode), writer),
    );
  }
}

/** A dealt board keeps its promises only from its own start, so no other cell begins it. */
function layMines(saved: SavedGame, firstCell: number): Uint8Array | null {
  const { spec, style, dealtBy, start } = saved;
  if (!dealtBy) return minesOf(saved);
  if (start !== null && start !== firstCell) return null;
  return minesOf(saved) ?? dealMines({ spec, style, ...dealtBy, firstCell });
}
