import type { Dungeon } from "../../rules/createGame.ts";
import { spellOf } from "../../rules/hero/actions.ts";
import { defaultRule } from "../../rules/hero/defaultRule.ts";
import { casterOf } from "../../rules/hero/loadout.ts";
import { startFight, step } from "../../rules/rooms/fights.ts";
import { missingMilestone } from "../../rules/spells/affinity.ts";
import type { Recipe } from "../../rules/state/hero.ts";
import type { State } from "../../rules/state/state.ts";
import type { Condition } from "../../rules/state/tactics.ts";
import { copyOf, type Turn } from "../../rules/Turn.ts";
import { familyOf } from "../fightRecord.ts";
import { bossDoors } from "./bossDoors.ts";
import { type Candidate, recipesOf, runesWithinReach } from "./withinReach.ts";

export interface LoneSpells {
  recipes: number;
  /** Sets of runes. One beats a boss if any of its recipes does. */
  families: number;
  /** For each boss, how many families beat it. */
  beatenBy: number[];
  mostBosses: number;
  /** Those that beat more than two, each with the floors of its bosses. */
  offenders: Record<string, number[]>;
}

/** A spell that needs a rune from above this floor meets only two bosses, so it cannot beat three. */
const LAST_FLOOR_THAT_MATTERS = 2;
const SPELL = "spell-0";

/** Plays in place, with no view and no copy at each step, because the search has some 30,000 fights. */
function winsAlone({ book }: Dungeon, door: State, recipe: Recipe): boolean {
  const known = { id: SPELL, recipe };
  const rule = defaultRule(spellOf(casterOf({ book, state: door }), known));
  const timings: Condition[][] = [
    [],
    rule.conditions.length > 0 ? rule.conditions : [{ if: "notWithin", value: 1 }],
  ];
  return timings.some((conditions) => {
    const turn: Turn = { book, state: copyOf(door), events: [] };
    Object.assign(turn.state.hero, {
      spells: [known],
      loadout: { active: [SPELL], reserve: [], skills: [] },
      tactics: [{ ...rule, conditions, target: "highestHp" }],
    });
    startFight(turn);
    while (turn.state.scene.kind === "battle") step(turn, turn.state.scene.battle);
    return turn.state.scene.kind === "victory";
  });
}

/** Tries each spell, with nothing but the basic attack beside it, on the crafter's hero. `stride` skips families. */
export function loneSpells(game: Dungeon, seed: string, stride = 1): LoneSpells {
  const { book } = game;
  const doors = bossDoors(game, seed);
  if (doors.length < book.content.floors.length) throw new Error(`The crafter does not escape on "${seed}".`);
  for (const [floor, { hero }] of doors.entries()) {
    hero.runes = runesWithinReach(book, floor);
    hero.affinity = Object.fromEntries(hero.runes.map((rune) => [rune, book.floor(floor).caps.affinity]));
  }

  const byFamily = new Map<string, Candidate[]>();
  for (const candidate of recipesOf(book, runesWithinReach(book, LAST_FLOOR_THAT_MATTERS))) {
    const family = familyOf(candidate.makeup.runes);
    byFamily.set(family, [candidate, ...(byFamily.get(family) ?? [])]);
  }
  const families = [...byFamily].filter((_, index) => index % stride === 0);

  const canForge = ({ hero }: State, { makeup }: Candidate): boolean =>
    makeup.runes.every(
      (rune) => hero.runes.includes(rune) || book.content.hero.starter.recipe.includes(rune),
    ) && !missingMilestone(book, hero, makeup);
  const results = families.map(([family, candidates]): [string, number[]] => {
    const beats = (door: State): boolean =>
      candidates.some((candidate) => canForge(door, candidate) && winsAlone(game, door, candidate.recipe));
    return [family, doors.flatMap((door, floor) => (beats(door) ? floor + 1 : []))];
  });
  return {
    recipes: families.flatMap(([, candidates]) => candidates).length,
    families: families.length,
    beatenBy: doors.map((_, floor) => results.filter(([, floors]) => floors.includes(floor + 1)).length),
    mostBosses: Math.max(...results.map(([, floors]) => floors.length)),
    offenders: Object.fromEntries(results.filter(([, floors]) => floors.length > 2)),
  };
}
