import { best } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { ESCALATION } from "../../rules/battle/escalation.ts";
import type { Sheet } from "../../rules/hero/stats.ts";
import type { Tally } from "../../rules/state/battle.ts";
import type { Hero } from "../../rules/state/hero.ts";

/** What held the hero back, the weightiest first. These are facts: what to do about them is the puzzle. */
export function hindrancesIn(tally: Tally): string[] {
  const { blocked, manaDrained, stacksCleansed, stacksLost, dispels, turnsStarved } = tally;
  const { plating = 0, brittle = 0, mirror = 0, adapt = 0, shield = 0, resist = 0, regen = 0 } = blocked;
  const worst = best(tally.taken, ({ amount }) => amount) ?? { name: "", amount: 0 };
  const isMostOfIt = worst.amount > 0.45 * sum(tally.taken.map(({ amount }) => amount));
  const dealt = sum(tally.dealt.map(({ amount }) => amount));
  // Weights are in points of damage, roughly.
  const weighed: [number, string][] = [
    [plating, `Plating turned aside ${plating} damage.`],
    [2 * mirror, `${mirror} damage was thrown back at you.`],
    [2 * brittle, `It is brittle: ${brittle} damage from what fought for you only left it Cracked.`],
    // Another element alone will not get past adaptation or a shield, so they outweigh what was resisted.
    [adapt && adapt + resist, `${adapt} damage was lost as it adapted.`],
    [shield && shield + resist, `Its shield soaked up ${shield} damage.`],
    [resist, `${resist} damage was resisted.`],
    [isMostOfIt ? worst.amount : 0, `${worst.name} cost you ${worst.amount} HP.`],
    [regen, `Healing undid ${regen} of the ${dealt} damage that you dealt.`],
    [3 * manaDrained, `${manaDrained} of your mana was drained.`],
    [2 * stacksCleansed, `Your ailments lost ${countOf(stacksCleansed, "stack")} to cleansing.`],
    [stacksLost, `${countOf(stacksLost, "stack")} of your ailments were shrugged off or thrown back.`],
    [8 * dispels, `What you conjured was unravelled ${countOf(dispels, "time")}.`],
    [3 * turnsStarved, `You lacked the mana for a spell on ${countOf(turnsStarved, "turn")}.`],
  ];
  return weighed
    .filter(([weight]) => weight > 0)
    .sort(([a], [b]) => b - a)
    .map(([, fact]) => fact);
}

/** Under this share of HP or mana, the hero is in no state to judge a plan by. */
const WEARY = 0.45;

/** "11 of 48 mana", if the hero is low on that or on HP. */
export function weariness(
  { hp, mana }: Pick<Hero, "hp" | "mana">,
  { maxHp, maxMana }: Sheet["stats"],
): string | undefined {
  const lacks = [
    hp < WEARY * maxHp && `${hp} of ${maxHp} HP`,
    mana < WEARY * maxMana && `${mana} of ${maxMana} mana`,
  ];
  return lacks.filter(Boolean).join(" and ") || undefined;
}

/** Why a fight was lost. Having come to it spent explains more than anything that happened in it. */
export function causesOf(
  { tally, round }: { tally: Tally; round: number },
  spent: string | undefined,
): string[] {
  const slow = `It ran to round ${round}, and from round ${ESCALATION.collapse} stone falls on you.`;
  const facts = [...(spent ? [`You came in with ${spent}.`] : []), ...hindrancesIn(tally)];
  if (round >= ESCALATION.collapse) return facts.toSpliced(1, 0, slow);
  return facts.length > 0 ? facts : ["Nothing stopped your blows. You ran out of HP first."];
}
