import { capitalised, countOf, listOf } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import { triggerOf } from "../../rules/battle/heldSpells.ts";
import type { Effect, Payload } from "../../rules/content/effects.ts";
import type { Rune } from "../../rules/content/magic.ts";
import type { Action } from "../../rules/hero/actions.ts";
import { isHostile, isPayload } from "../../rules/spells/scaling.ts";

function phraseOf(part: Payload): string {
  switch (part.do) {
    case "damage": {
      const extras = [
        part.pierce && `through ${part.pierce} plating`,
        part.leech && `healing you for ${part.leech}% of it`,
      ].filter(Boolean);
      const amount = part.hits && part.hits > 1 ? `${part.hits} × ${part.amount}` : part.amount;
      return `deals ${amount} ${part.element} damage${extras.length > 0 ? ` (${extras.join(", ")})` : ""}`;
    }
    case "status":
      return `${isHostile(part) ? "lays" : "gives you"} ${part.stacks} ${book.statuses.get(part.status).name}`;
    case "heal":
      return `heals ${part.amount} HP`;
    case "shelter":
      return `gives you ${part.amount} Ward`;
    case "mana":
    case "stamina":
      return `restores ${part.amount} ${part.do}`;
    case "drain":
      return `drains ${part.amount} mana`;
    case "steal":
      return `steals ${part.amount} gold`;
    case "detonate":
      return `blows up ailments for ${part.perStack} damage a stack`;
    case "cleanse":
      return isHostile(part) ? "ends its ailments" : "ends your ailments";
    case "dispel":
      return "strips boons and wards";
    case "knockback":
      return "knocks back";
    case "call":
      return "calls for help";
  }
}

/** A secret recipe or a second form often adds more of the same. */
function summed(payload: readonly Payload[]): Payload[] {
  const parts = new Map<string, Payload>();
  for (const part of payload) {
    const key = JSON.stringify({ ...part, amount: 0, stacks: 0 }, Object.keys(part).sort());
    const earlier = parts.get(key);
    if (earlier && "amount" in earlier && "amount" in part)
      parts.set(key, { ...part, amount: earlier.amount + part.amount });
    else if (earlier?.do === "status" && part.do === "status")
      parts.set(key, { ...part, stacks: earlier.stacks + part.stacks });
    else parts.set(earlier ? `${key} ${parts.size}` : key, part);
  }
  return [...parts.values()];
}

/** "lays 8 Poison and 6 Corrosion": a verb that all the phrases share is said once. */
function joined(phrases: readonly string[]): string {
  const verb = /^(deals|lays|gives you|restores) /.exec(phrases[0] ?? "")?.[0] ?? "";
  const shared = phrases.every((phrase) => phrase.startsWith(verb)) ? verb : "";
  return shared + listOf(phrases.map((phrase) => phrase.slice(shared.length)));
}

/** "deals 10 fire damage and lays 2 Burn", and then what reaches every foe, and every friend. */
export function clauseOf(payload: readonly Payload[]): string {
  // Summons have no mana or stamina to restore.
  const reachOf = (part: Payload): Payload["on"] =>
    part.on === "allies" && (part.do === "mana" || part.do === "stamina") ? "self" : part.on;
  const phrases = (...reaches: Payload["on"][]): string =>
    joined(summed(payload.filter((part) => reaches.includes(reachOf(part)))).map(phraseOf));
  const all = phrases("all");
  const allies = phrases("allies");
  const clauses = [
    phrases("target", "self", "neediest"),
    all && `${all} on every foe`,
    allies && `${allies}, for your summons too`,
  ];
  return clauses.filter(Boolean).join("; also ");
}

function sentenceOf(effect: Exclude<Effect, Payload>): string {
  const does = clauseOf(effect.payload);
  switch (effect.do) {
    case "ward":
      return `Gives you ${effect.amount} Ward.${does && ` Whenever that is struck, it ${does}.`}`;
    case "trap":
      return `Sets a trap that springs ${effect.fuse > 1 ? `after ${countOf(effect.fuse - 1, "round")}` : "at once"}. It ${does}.`;
    case "summon":
      return `Summons a creature with ${effect.hp} HP for ${countOf(effect.turns, "turn")}. Each turn it ${does}.`;
    case "imbue":
      return `Your next ${countOf(effect.attacks, "weapon attack")} deal ${effect.element} damage.${does && ` Each also ${does}.`}`;
  }
}

export function describeEffects(effects: readonly Effect[]): string {
  const now = clauseOf(effects.filter(isPayload));
  const later = effects.flatMap((effect) => (isPayload(effect) ? [] : [sentenceOf(effect)]));
  return [...(now ? [`${capitalised(now)}.`] : []), ...later].join(" ");
}

export function timesOf(times: number): string {
  return ["once", "twice"][times - 1] ?? `${times} times`;
}

const TRIGGER_WORDS = {
  expired: "When nothing is left of that",
  struck: "From then on, when a foe strikes you",
  kill: "From then on, on a kill or a boss's new phase",
};

export function describeRune(rune: Rune): string {
  if (rune.kind !== "trigger") return rune.text;
  const { text, times, manaPercent } = rune;
  const price = manaPercent > 0 ? `${manaPercent}% of its mana` : "no mana";
  return `${text} That costs ${price}, and happens at most ${timesOf(times)} a fight.`;
}

function describeHeld(held: NonNullable<Action["holds"]>): string {
  const { when, times } = triggerOf({ book }, held);
  const terms = `${held.mana > 0 ? `${held.mana} mana` : "free"}, at most ${timesOf(times)} a fight`;
  return `${TRIGGER_WORDS[when]}, it casts ${held.source.name} (${terms}): ${describeEffects(held.effects)}`;
}

export function describeAction({ effects, echo, holds }: Action): string {
  if (effects.length === 0) return "Lets the turn go by, in place of the basic attack.";
  const sentences = [
    describeEffects(effects),
    echo && `Happens again next turn, at ${echo}%.`,
    holds && describeHeld(holds),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function costOf({ mana, stamina }: Action): string {
  return mana > 0 ? `${mana} mana` : stamina > 0 ? `${stamina} stamina` : "free";
}
