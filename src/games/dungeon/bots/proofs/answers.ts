import { unique } from "#kernel/lists.ts";
import { type Sample, seedsOf } from "#kernel/sample.ts";
import type { Answer } from "../../rules/content/lessons.ts";
import type { Dungeon } from "../../rules/createGame.ts";
import { familyOf, lessonFor, recipesOf } from "../../rules/help/answers.ts";
import { rehearse } from "../../rules/help/remedy.ts";
import type { State } from "../../rules/state/state.ts";
import { addTry, bossDoors, type Score, withoutSpells } from "./bossDoors.ts";

export interface AnswerScore extends Score {
  /** Each by its runes. */
  spells: string[];
}

/** Whether an answer wins for a hero who is given its runes, and forges it afresh at rank 2. */
export function winsFrom({ book }: Dungeon, door: State, answer: Answer): boolean {
  const state = withoutSpells(door);
  state.hero.runes = unique([...state.hero.runes, ...recipesOf(answer).flat()]);
  return rehearse({ book, state }, state.room, answer, { rank: 2, draughts: 0 })?.rehearsal.wins ?? false;
}

/** For each boss, how each answer of its lesson fares with the crafter's hero. */
export function answers(game: Dungeon, sample: Sample): AnswerScore[][] {
  const bosses: AnswerScore[][] = [];
  for (const seed of seedsOf(sample)) {
    for (const [floor, door] of bossDoors(game, seed).entries()) {
      const lesson = lessonFor(game.book.content.lessons, door.visits[door.room]?.foes ?? []);
      bosses[floor] = (lesson?.answers ?? []).map((answer, index) => ({
        spells: recipesOf(answer).map(familyOf),
        ...addTry(bosses[floor]?.[index], winsFrom(game, door, answer)),
      }));
    }
  }
  return bosses;
}
