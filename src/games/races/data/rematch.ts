import { createStore } from "#client/store.ts";

/** The ended race that this tab has come from, for as long as its rematch would keep the player a seat. */
export const lastRace = createStore<{ code: string; seatKeptUntil: number } | null>(null);
