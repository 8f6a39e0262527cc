import { addOnce, removeOne } from "#kernel/lists.ts";
import { addTo, clamp, percentOf, sum } from "#kernel/numbers.ts";
import type { Payload } from "../content/effects.ts";
import { LIMITS } from "../content/limits.ts";
import type { Fighter } from "../state/battle.ts";
import { wound } from "./damage.ts";
import { ailmentsOn, type Blow, type Fight, foesUp, isUp, learn, stanceOf, who } from "./Fight.ts";
import { hasConjured, newFoe, readyMove, squareUp } from "./foes.ts";
import { credit } from "./ledger.ts";
import { announce, perksFor } from "./perks.ts";
import { endBoons, layStatus, spendAilments } from "./statuses.ts";
import { driveOf, flees } from "./temperament.ts";

/** Does one part of a payload to one fighter. */
export function applyPayload(fight: Fight, blow: Blow, target: Fighter, part: Payload): void {
  // A call is addressed to the caller, who may be dying.
  if (!isUp(target) && part.do !== "call") return;
  const cause = blow.source.name;
  switch (part.do) {
    case "damage":
      strike(fight, blow, target, part);
      break;
    case "status":
      layStatus(fight, blow, target, part);
      break;
    case "heal":
      heal(fight, target, { amount: part.amount, cause, by: blow });
      break;
    case "shelter":
      shelter(fight, target, { amount: part.amount, cause, by: blow });
      break;
    case "mana":
    case "stamina":
      restore(fight, target, { what: part.do, amount: part.amount, cause });
      break;
    case "drain":
      if (target.side === "hero") drain(fight, blow.from, part.amount);
      break;
    case "steal":
      if (target.side === "hero") steal(fight, blow.from, part.amount);
      break;
    case "detonate": {
      const ailments = ailmentsOn(fight.book, target);
      const amount = part.perStack * sum(ailments.map(({ stacks }) => stacks));
      spendAilments(fight, target, ailments, "detonate");
      if (amount > 0)
        wound(fight, blow, target, { amount, element: part.element ?? "force", cause: "Detonation" });
      break;
    }
    case "cleanse":
      cleanse(fight, blow.from, target);
      break;
    case "dispel":
      dispel(fight, blow.from, target);
      break;
    case "knockback":
      knockBack(fight, target);
      break;
    case "call":
      call(fight, part.enemy);
      break;
  }
}

function strike(fight: Fight, blow: Blow, target: Fighter, part: Extract<Payload, { do: "damage" }>): void {
  const wasFleeing = target.side === "foe" && flees(fight, target);
  let dealt = 0;
  for (let hit = 0; hit < (part.hits ?? 1) && isUp(target); hit++) dealt += wound(fight, blow, target, part);
  if (part.leech)
    heal(fight, blow.from, { amount: percentOf(dealt, part.leech), cause: blow.source.name, by: blow });
  if (wasFleeing && target.hp === 0) addOnce(fight.battle.tally.habits, "relentless");
}

interface Help {
  amount: number;
  cause: string;
  /** Who is credited with it, if it helps the hero. */
  by?: Pick<Blow, "source" | "shares">;
}

export function heal(fight: Fight, target: Fighter, help: Help): void {
  if (!isUp(target)) return;
  const amount = Math.min(help.amount, target.maxHp - target.hp);
  if (amount > 0) mend(fight, target, { ...help, amount });
  if (target.side === "hero") overheal(fight, { ...help, amount: help.amount - amount });
}

function mend(fight: Fight, target: Fighter, help: Help): void {
  const { amount } = help;
  target.hp += amount;
  if (target.side === "foe") addTo(fight.battle.tally.blocked, "regen", amount);
  if (target.side === "hero" && help.by) credit(fight, help.by, "healed", amount);
  fight.emit({ type: "heal", target: who(target), amount, cause: help.cause });
}

function overheal(fight: Fight, spare: Help): void {
  const { hero } = fight.battle;
  const [perk] = perksFor(fight, "overheal");
  const amount = perk ? Math.min(spare.amount, percentOf(hero.maxHp, perk.percent) - hero.ward) : 0;
  if (!perk || amount <= 0) return;
  announce(fight, perk);
  hero.ward += amount;
  if (spare.by) credit(fight, spare.by, "warded", amount);
  fight.emit({ type: "ward", target: who(hero), amount, cause: perk.owner.name });
}

/** Wards add up, to at most twice the newest, so that none can be piled up for ever. */
export function shelter(fight: Fight, target: Fighter, { amount, cause, by }: Help): void {
  const before = target.ward;
  target.ward = clamp(before + amount, before, 2 * amount);
  if (target.side === "hero" && by) credit(fight, by, "warded", target.ward - before);
  fight.emit({ type: "ward", target: who(target), amount: target.ward - before, cause });
}

function restore(
  fight: Fight,
  target: Fighter,
  { what, ...help }: Help & { what: "mana" | "stamina" },
): void {
  if (target.side !== "hero") return;
  const { maxMana, maxStamina } = fight.sheet.stats;
  const amount = Math.min(help.amount, (what === "mana" ? maxMana : maxStamina) - target[what]);
  if (amount <= 0) return;
  target[what] += amount;
  fight.emit({ type: what, target: who(target), amount, cause: help.cause });
}

export function drain(fight: Fight, from: Fighter, most: number): void {
  const { hero, tally } = fight.battle;
  const amount = Math.min(most, hero.mana);
  if (amount === 0) return;
  hero.mana -= amount;
  tally.manaDrained += amount;
  learn(fight, from, "drain");
  fight.emit({ type: "drain", from: who(from), amount });
}

function steal(fight: Fight, thief: Fighter, most: number): void {
  const amount = Math.min(most, fight.hero.gold - sum(fight.battle.foes.map(({ stolen }) => stolen)));
  if (thief.side !== "foe" || amount <= 0) return;
  thief.stolen += amount;
  fight.emit({ type: "steal", from: who(thief), amount });
}

export function cleanse(fight: Fight, from: Fighter, target: Fighter): void {
  const washable = ailmentsOn(fight.book, target).filter(({ status }) => status.fades !== "never");
  const stacks = spendAilments(fight, target, washable, "cleanse");
  if (stacks === 0) return;
  if (target.side === "foe") fight.battle.tally.stacksCleansed += stacks;
  learn(fight, from, "cleanse");
  fight.emit({ type: "cleanse", target: who(target), from: who(from) });
  const feeds = from.side === "foe" && stanceOf(fight.book, from).feeds;
  if (!feeds) return;
  learn(fight, from, "feeds");
  heal(fight, from, { amount: feeds * stacks, cause: "The wash" });
}

function dispel(fight: Fight, from: Fighter, target: Fighter): void {
  const { battle } = fight;
  const had = target.side === "foe" ? target.ward > 0 : hasConjured(fight);
  if (!endBoons(fight, target) && !had) return;
  target.ward = 0;
  fight.emit({ type: "dispel", target: who(target), from: who(from) });
  if (target.side === "foe") return;
  battle.tally.dispels++;
  battle.hero.ward = 0;
  battle.hero.imbue = undefined;
  for (const summon of battle.summons) summon.hp = 0;
  for (const foe of battle.foes) foe.traps = [];
}

function knockBack(fight: Fight, target: Fighter): void {
  if (target.side !== "foe") return;
  const why = driveOf(fight, target, "hold");
  fight.emit(why ? { type: "hold", target: who(target), why } : { type: "knockback", target: who(target) });
  if (why) return;
  removeOne(fight.battle.foes, target);
  fight.battle.foes.push(target);
  readyMove(fight, target);
}

function call(fight: Fight, enemy: string): void {
  const { battle } = fight;
  if (foesUp(fight).length >= LIMITS.foes) return;
  const foe = {
    ...newFoe(fight.book, enemy, { serial: battle.arrivals++, others: battle.foes }),
    called: true,
  };
  battle.foes.push(foe);
  squareUp(fight, foe);
  fight.emit({ type: "arrive", target: who(foe) });
}
