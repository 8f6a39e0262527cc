import type { Foe } from "../state/battle.ts";
import { deliver } from "./deliver.ts";
import { ESCALATION } from "./escalation.ts";
import { enemyOf, type Fight, foesUp, hpPercent, isUp, stanceOf, who } from "./Fight.ts";
import { squareUp } from "./foes.ts";
import { foeTurn, makeMove, sourceOf, springTraps } from "./foeTurn.ts";
import { act, echoTurn, summonTurn } from "./heroTurn.ts";
import { losesTurn } from "./statuses.ts";
import { chooseAction } from "./tactics.ts";
import { yields } from "./temperament.ts";
import { upkeep } from "./upkeep.ts";

/** `others` becomes the summons and then the foes, as they stand once the hero has acted. */
const ROUND = ["echo", "hero", "others", "upkeep"];
/** A foe has two moments, `traps:UID` and then `UID`. */
const TRAPS = "traps:";

export function isOver(fight: Fight): boolean {
  return !isUp(fight.battle.hero) || foesUp(fight).length === 0;
}

/** Plays on until one thing has happened. A test cast passes its own way of taking the hero's turn. */
export function advance(
  outer: Fight,
  takeTurn = (fight: Fight): void => act(fight, chooseAction(fight)),
): void {
  let happened = false;
  const fight: Fight = {
    ...outer,
    emit(event) {
      happened ||= event.type !== "round";
      outer.emit(event);
    },
  };
  const { battle } = fight;
  while (!happened) {
    const moment = battle.queue.shift();
    if (moment === undefined) startRound(fight);
    else if (moment === "echo") echoTurn(fight);
    else if (moment === "upkeep") upkeep(fight);
    else if (moment === "others") lineUp(fight);
    else if (moment !== "hero") takeOtherTurn(fight, moment);
    else if (!losesTurn(fight, battle.hero)) takeTurn(fight);
  }
  settle(fight);
}

function startRound({ battle, emit }: Fight): void {
  battle.queue = [...ROUND];
  emit({ type: "round", round: ++battle.round });
  for (const stage of ["fury", "collapse"] as const) {
    if (battle.round === ESCALATION[stage]) emit({ type: "escalate", stage });
  }
}

function lineUp(fight: Fight): void {
  const { queue, summons } = fight.battle;
  queue.unshift(...summons.map(({ uid }) => uid), ...foesUp(fight).flatMap(({ uid }) => [TRAPS + uid, uid]));
}

function takeOtherTurn(fight: Fight, moment: string): void {
  const summon = fight.battle.summons.find(({ uid }) => uid === moment);
  if (summon) {
    if (!losesTurn(fight, summon)) summonTurn(fight, summon);
    summon.turns = Math.max(0, summon.turns - 1);
  }
  for (const foe of foesUp(fight)) {
    if (moment === TRAPS + foe.uid) springTraps(fight, foe);
    else if (moment === foe.uid) foeTurn(fight, foe);
  }
}

/** What follows from an action: falls, pleas and new phases, and whatever those set off in their turn. */
export function settle(fight: Fight): void {
  const { battle } = fight;
  while (battle.foes.some((foe) => !foe.out && settleFoe(fight, foe)));
  for (const summon of battle.summons) {
    if (summon.hp === 0 || summon.turns === 0)
      fight.emit({ type: summon.hp > 0 ? "fade" : "fall", target: who(summon) });
  }
  battle.summons = battle.summons.filter(({ hp, turns }) => hp > 0 && turns > 0);
  if (battle.hero.ward === 0) battle.hero.thorns = undefined;
}

/** Answers whether anything changed. */
function settleFoe(fight: Fight, foe: Foe): boolean {
  const { hero } = fight.battle;
  const enemy = enemyOf(fight.book, foe);
  if (foe.hp === 0) {
    foe.out = "fallen";
    if (enemy.dying) makeMove(fight, foe, { ...enemy.dying, motion: "mist" }, { target: hero });
    fight.emit({ type: "fall", target: who(foe) });
    return true;
  }

  const why = yields(fight, foe);
  if (why) {
    Object.assign(foe, {
      out: "yielded",
      statuses: {},
      traps: [],
      shield: 0,
      ward: 0,
    } satisfies Partial<Foe>);
    fight.emit({ type: "yield", target: who(foe), why });
    return true;
  }

  const phase = enemy.phases[foe.phase];
  if (!phase || hpPercent(foe) >= phase.below) return false;
  foe.phase++;
  Object.assign(foe, {
    adapted: {},
    shield: stanceOf(fight.book, foe).shield?.amount ?? 0,
    shieldDownFor: 0,
  });
  squareUp(fight, foe);
  fight.emit({ type: "phase", target: who(foe), text: phase.text });
  const source = sourceOf(fight, foe, { name: "Second wind", motion: "brace", payload: phase.payload });
  deliver(fight, { from: foe, source, route: "direct" }, phase.payload, hero);
  return true;
}
