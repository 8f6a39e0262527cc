import { addTo, clamp, percentOf } from "#kernel/numbers.ts";
import type { Element } from "../content/vocabulary.ts";
import { BLOCKS, type Block, type Fighter, type Tally } from "../state/battle.ts";
import { furyPercent } from "./escalation.ts";
import {
  type Blow,
  brittleTo,
  type Fight,
  fromStacks,
  learn,
  mirrorOf,
  platingOf,
  stanceOf,
  statusesOn,
  who,
} from "./Fight.ts";
import { credit } from "./ledger.ts";
import { invoke, keyOfPerk, type PerkFor, spendUse } from "./perks.ts";
import { mayYield, presses } from "./temperament.ts";

export interface Hit {
  amount: number;
  element: Element;
  /** Where it is not the action's own name. */
  cause?: string;
  pierce?: number | undefined;
  /** A reaction is never the same twice. */
  unadaptable?: boolean;
}

/** The percent of its listed damage that a fighter's own blows deal. */
export function dealtPercent(fight: Fight, fighter: Fighter): number {
  const own = Math.max(10, 100 + fromStacks(fight.book, fighter, "dealt"));
  if (fighter.side !== "foe") return own;
  const pressing = 25 * (presses(fight, fighter)?.value ?? 0);
  return ((own + pressing + furyPercent(fight.battle)) * fighter.swing) / 100;
}

function resistOf({ book, sheet }: Fight, target: Fighter, element: Element): number {
  if (target.side === "foe") return stanceOf(book, target).resists?.[element] ?? 0;
  return target.side === "hero" ? Math.min(75, sheet.resists[element] ?? 0) : 0;
}

/** Takes damage through every defence, in the order of `BLOCKS`. Answers what reached HP. */
export function wound(fight: Fight, blow: Blow, target: Fighter, hit: Hit): number {
  const { book } = fight;
  const { route } = blow;
  const { element } = hit;
  const isParried = (perk: PerkFor<"parry">): boolean => spendUse(fight, keyOfPerk(perk), perk.times);
  if (target.side === "hero" && route === "direct" && invoke(fight, "parry", target, isParried)) return 0;
  const isBlow = route === "direct" || route === "proxy";
  const exposed = blow.weapon
    ? Math.max(0, ...statusesOn(book, target).map(({ status }) => status.exposes ?? 0))
    : 0;
  const resist = route === "crush" ? 0 : Math.min(resistOf(fight, target, element), exposed ? 0 : 100);
  if (resist !== 0) learn(fight, target, `resist:${element}`);

  let scaled = (hit.amount * (100 + exposed) * (100 - Math.min(0, resist))) / 10_000;
  if (route === "direct") scaled *= dealtPercent(fight, blow.from) / 100;
  if (isBlow) scaled *= Math.max(10, 100 + fromStacks(book, target, "taken")) / 100;
  const full = Math.max(1, Math.round(scaled));

  let left = full;
  const blocked: Partial<Record<Block, number>> = {};
  const block = (by: Block, most: number): number => {
    const amount = clamp(left, 0, most);
    left -= amount;
    if (amount > 0) blocked[by] = amount;
    return amount;
  };
  block("resist", percentOf(left, resist));
  block("brittle", percentOf(left, brittleTo(book, blow, target)?.percent ?? 0));
  if (target.side === "foe" && !hit.unadaptable)
    block("adapt", percentOf(left, target.adapted[element] ?? 0));
  if (route === "direct" && block("mirror", percentOf(left, mirrorOf(book, target))))
    learn(fight, target, "mirror");
  if (isBlow && block("plating", Math.min(left - 1, platingOf(fight, target) - (hit.pierce ?? 0))))
    learn(fight, target, "plating");
  if (target.side === "foe") target.shield -= block("shield", target.shield);
  if (blocked.shield) learn(fight, target, "shield");
  if (route !== "crush") target.ward -= block("ward", target.ward);

  const least = target.side === "foe" && mayYield(fight, target) ? 1 : 0;
  const lost = Math.min(left, target.hp - least);
  target.hp -= lost;

  const cause = hit.cause ?? blow.source.name;
  const from = isBlow || route === "reflected" ? { from: who(blow.from) } : {};
  const by = blow.source.key;
  fight.emit({
    type: "damage",
    target: who(target),
    ...from,
    cause,
    by,
    element,
    route,
    full,
    amount: left,
    blocked,
    weak: resist < 0,
  });
  count(fight.battle.tally, { blow, target, cause, lost, blocked });
  if (target.side === "foe") credit(fight, blow, "damage", lost);
  else if (target.side === "hero" && route === "reflected") credit(fight, blow, "reflected", lost);

  if (target.side === "foe" && blocked.shield && target.shield === 0) {
    target.shieldDownFor = stanceOf(book, target).shield?.downFor ?? 0;
    fight.emit({ type: "shieldBreak", target: who(target) });
  }
  if (blocked.mirror && blow.from.hp > 0) {
    const back: Blow = { from: target, source: blow.source, route: "reflected" };
    wound(fight, back, blow.from, { amount: blocked.mirror, element, cause });
  }
  return lost;
}

interface Outcome {
  blow: Blow;
  target: Fighter;
  cause: string;
  lost: number;
  blocked: Partial<Record<Block, number>>;
}

function count(tally: Tally, { blow, target, cause, lost, blocked }: Outcome): void {
  const add = (rows: Tally["dealt"], key: string, name: string): void => {
    const row = rows.find((other) => other.key === key);
    if (row) row.amount += lost;
    else rows.push({ key, name, amount: lost });
  };
  if (target.side === "foe") {
    add(tally.dealt, blow.source.key, blow.source.name);
    for (const by of BLOCKS) if (blocked[by]) addTo(tally.blocked, by, blocked[by]);
  } else if (target.side === "hero") {
    const own = blow.route === "reflected" ? "Your own blows, reflected" : cause;
    const name = blow.route === "direct" ? `${blow.from.name}: ${cause}` : own;
    add(tally.taken, name, name);
  }
}
