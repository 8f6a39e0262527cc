import { clamp } from "#kernel/numbers.ts";
import { refuse } from "#kernel/refusal.ts";
import { countOf } from "#kernel/words.ts";
import type { Skill } from "../content/belongings.ts";
import { LIMITS } from "../content/limits.ts";
import type { Rulebook } from "../content/Rulebook.ts";
import type { Hero } from "../state/hero.ts";
import { floorReached, type Turn, tell, type Verdict } from "../state/Turn.ts";
import { techniqueOf } from "./actions.ts";
import { growing } from "./gains.ts";
import { tellUnruled } from "./ruleKeeping.ts";

export function checkLearning(book: Rulebook, hero: Hero, { id, name, after, points }: Skill): Verdict {
  if (id in hero.skills) return refuse("known", `You know ${name} already.`);
  if (after.length > 0 && !after.some((earlier) => earlier in hero.skills))
    return refuse(
      "locked",
      `Learn ${after.map((earlier) => book.skills.get(earlier).name).join(" or ")} first.`,
    );
  if (points > hero.skillPoints)
    return refuse("too_poor", `It costs ${countOf(points, "skill point")}. Each level gives one.`);
}

/** An active skill goes straight into a free slot. It gets no rule, since any could spoil tactics that work. */
export function learnSkill(turn: Turn, id: string): Verdict {
  const { book, state } = turn;
  const { hero } = state;
  const skill = book.skills.find(id);
  if (!skill) return refuse("no_skill", "There is no such skill.");
  const fault = checkLearning(book, hero, skill);
  if (fault) return fault;
  hero.skillPoints -= skill.points;
  growing(turn, () => {
    hero.skills[id] = 0;
  });
  const { skills } = hero.loadout;
  if (skill.techniques.length === 0 || skills.length >= LIMITS.skills) return;
  skills.push(id);
  tellUnruled(turn, { kind: "skill", id });
}

export function gainSkillXp(turn: Turn, id: string, amount: number): void {
  const { book, state } = turn;
  const skill = book.skills.get(id);
  const before = state.hero.skills[id] ?? 0;
  const after = clamp(before + amount, before, book.floor(floorReached(turn)).caps.skillXp);
  state.hero.skills[id] = after;
  const technique = techniqueOf(skill, after);
  if (technique && technique !== techniqueOf(skill, before))
    tell(turn, { do: "technique", name: technique.name });
}
