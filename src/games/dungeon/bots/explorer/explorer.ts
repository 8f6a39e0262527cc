import { best } from "#kernel/lists.ts";
import { sum } from "#kernel/numbers.ts";
import { pickOne } from "#kernel/random.ts";
import type { Line } from "../../rules/content/lessons.ts";
import { LIMITS } from "../../rules/content/limits.ts";
import { draughtRules, familyOf, recipesOf, rulesOf } from "../../rules/help/answers.ts";
import type { BattleView, FoeView } from "../../rules/view/battleView.ts";
import { type Challenge, climb } from "../habits/climbing.ts";
import { grind } from "../habits/fighting.ts";
import { evolveAll, forgeAll, shortfallFor } from "../habits/forging.ts";
import { unpack } from "../habits/packing.ts";
import { adopt } from "../habits/rules.ts";
import { buyCrystals, recover, shop, tasteFor } from "../habits/supplies.ts";
import { visit } from "../habits/walking.ts";
import type { Bot, Seat } from "../Seat.ts";
import { type Idea, ideasFrom, idleLines, lateLines } from "./ideas.ts";
import { draftsOf, type Reading, read } from "./testing.ts";

const TESTS_PER_SITTING = 40;
const CRYSTALS_TO_SPARE = 30;
/** A loss that leaves the foe less than this share of its HP is worth another try with stronger spells. */
const NEAR_MISS = 0.4;
/** A fight that is lost by this round was lost for want of a defence. */
const QUICK_DEATH = 11;

/** All that it has found out about one foe. */
interface Case {
  readings: Map<string, Reading>;
  /** By an idea's key: how much of its promise is still believed. */
  faith: Map<string, number>;
  /** Whether it has killed the hero quickly. */
  hitsHard: boolean;
  /** For a later phase, in which it has shrugged off what worked before: the latest idea, and the essences tried. */
  late: Line[];
  triedLate: Set<string | undefined>;
}

/** Has no written answers. It learns from the forge's free test and from what a defeat shows, but asks for no help. */
class Explorer {
  readonly #seat: Seat;
  readonly #cases = new Map<string, Case>();
  readonly #duds = new Set<string>();
  /** The idea that it fights by, the floor that it was thought of on, and whether it has been strengthened. */
  #plan: { idea: Idea; foe: FoeView; floor: number; evolved: boolean } | undefined;
  #floorFoughtOn: number | undefined;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** It keeps the last plan until that loses, or until a new floor has shown its trick. */
  prepare(challenge: Challenge): void {
    const seat = this.#seat;
    const { room, losses, isGreat } = challenge;
    const foes = seat.view.bestiary.filter(({ enemy }) => room.foes.includes(enemy));
    const foe = best(foes, ({ features, maxHp }) => maxHp * (1 + Object.keys(features).length));
    if (!foe || (losses > 0 && this.#followAdvice())) return;

    const taste = tasteFor(recipesOf(this.#plan?.idea.lines ?? []), this.#plan?.idea.leansOnSteel ?? false);
    unpack(seat, taste);
    this.#spendSkillPoints();
    const tryHarder = losses > 0 && this.#learnFromDefeat(foe);
    const isNewFloor = this.#plan?.floor !== room.floor && this.#floorFoughtOn === room.floor;
    this.#floorFoughtOn = room.floor;
    if (!tryHarder && (losses > 0 || isNewFloor)) this.#rethink(foe, room.foes);
    if (isGreat || losses > 0) shop(seat, taste);
    const isRich = losses > 0 && isGreat && seat.view.hero.crystals >= CRYSTALS_TO_SPARE;
    this.#arm(foe, tryHarder ? LIMITS.rank : isRich ? 2 : 1);
    recover(seat, challenge);
  }

  #caseOf({ enemy }: FoeView): Case {
    const found: Case = this.#cases.get(enemy) ?? {
      readings: new Map(),
      faith: new Map(),
      hitsHard: false,
      late: [],
      triedLate: new Set(),
    };
    this.#cases.set(enemy, found);
    return found;
  }

  /** After a near miss, the defeat screen's own advice, if that promises a win. */
  #followAdvice(): boolean {
    const defeat = this.#seat.lastDefeat;
    if (defeat?.scene.kind !== "defeat" || shareLeft(defeat.scene.battle) >= NEAR_MISS) return false;
    const advice = defeat.whatIf.findings()?.advice.find(({ wins }) => wins);
    for (const command of advice?.commands ?? []) this.#seat.send(command);
    return advice !== undefined;
  }

  /** Answers whether the plan deserves another try. */
  #learnFromDefeat(foe: FoeView): boolean {
    const scene = this.#seat.lastDefeat?.scene;
    const plan = this.#plan;
    if (scene?.kind !== "defeat" || !plan) return false;
    const { tally, round } = scene.battle;
    const file = this.#caseOf(foe);
    const isNewlyWary = !file.hitsHard && !tally.blocked.mirror && round <= QUICK_DEATH;
    file.hitsHard ||= isNewlyWary;

    const last = scene.battle.foes.find(({ enemy }) => enemy === foe.enemy);
    if (last?.immune.some((status) => !foe.immune.includes(status))) {
      const untried = draftsOf(this.#seat).filter(({ runes }) => !file.triedLate.has(runes[0]));
      const late = lateLines(this.#seat, untried, foe, last);
      for (const [essence] of recipesOf(late)) file.triedLate.add(essence);
      if (late.length > 0) {
        file.late = late;
        return true;
      }
    }

    const left = shareLeft(scene.battle);
    const { key } = plan.idea;
    const wasTried = recipesOf(plan.idea.lines).length > 1 && tally.stacksLost === 0;
    if (wasTried && Object.keys(tally.reactions).length === 0) this.#duds.add(key);
    if ((left < NEAR_MISS && !plan.evolved) || (isNewlyWary && left < 2 * NEAR_MISS)) return true;
    file.faith.set(key, (file.faith.get(key) ?? 1) * 0.6 * (1 - left));
    return false;
  }

  #rethink(seen: FoeView, company: readonly string[]): void {
    const seat = this.#seat;
    if (!visit(seat, "forge")) return;
    const { readings, faith } = this.#caseOf(seen);
    const drafts = draftsOf(seat);
    const untested = new Set(drafts.filter(({ runes }) => !readings.has(familyOf(runes))));
    for (let tests = 0; tests < TESTS_PER_SITTING; tests++) {
      const draft = pickOne(seat.random, [...untested]);
      const reading = draft && untested.delete(draft) && read(seat, draft, seen.enemy);
      if (reading) readings.set(familyOf(reading.runes), reading);
    }

    // The tests have added to the journal, and one foe's aura covers the others.
    const foes = seat.view.bestiary.filter(({ enemy }) => company.includes(enemy));
    const own = foes.find(({ enemy }) => enemy === seen.enemy) ?? seen;
    const foe = {
      ...own,
      features: Object.assign({}, ...foes.map(({ features }) => features), own.features),
    };
    const ideas = ideasFrom(seat, { foe, drafts, readings: [...readings.values()], duds: this.#duds });
    const idea = best(ideas, ({ key, promise }) => promise * (faith.get(key) ?? 1));
    if (!idea) return;
    const shortfall = (): number => shortfallFor(seat, recipesOf(idea.lines));
    if (shortfall() > 0) buyCrystals(seat, shortfall());
    if (shortfall() > 0) grind(seat);
    if (visit(seat, "forge") && forgeAll(seat, recipesOf(idea.lines)))
      this.#plan = { idea, foe, floor: seat.view.floorReached, evolved: false };
  }

  #arm(foe: FoeView, rank: number): void {
    const seat = this.#seat;
    const plan = this.#plan;
    if (!plan || !visit(seat, "forge")) return;
    const { hitsHard, late } = this.#caseOf(foe);
    forgeAll(seat, recipesOf(late));
    evolveAll(seat, recipesOf([...plan.idea.lines, ...late]), rank);
    plan.evolved ||= rank === LIMITS.rank;
    const guard = hitsHard ? this.#guard() : [];
    const { hero, spells } = seat.view;
    const lines = [...guard, ...late, ...plan.idea.lines, ...idleLines(seat, plan.foe)];
    adopt(seat, [...draughtRules(seat.book, hero.bag), ...rulesOf(lines, hero, spells)]);
  }

  /** A skill whose tooltip says that it softens blows, for when a heavy one is coming. */
  #guard(): Line[] {
    const { skills, statuses } = this.#seat.book;
    const skill = skills.all.find(({ techniques }) =>
      techniques[0]?.effects.some(
        (part) => part.do === "status" && (statuses.get(part.status).taken ?? 0) < 0,
      ),
    );
    if (!skill) return [];
    this.#seat.send({ type: "learnSkill", skill: skill.id });
    return [{ use: skill.id, when: [{ if: "heavyIncoming" }], target: "front" }];
  }

  /** By chance, but for one point that it keeps until it sees a need. */
  #spendSkillPoints(): void {
    const seat = this.#seat;
    const { skills, skillPoints } = seat.view.hero;
    const open = seat.book.skills.all.filter(
      ({ id, after, points }) =>
        !(id in skills) && points < skillPoints && after.some((other) => other in skills),
    );
    const skill = pickOne(seat.random, open)?.id;
    if (skill && seat.send({ type: "learnSkill", skill })) this.#spendSkillPoints();
  }
}

function shareLeft({ foes }: BattleView): number {
  const first = foes.filter(({ called }) => !called);
  return sum(first.map(({ hp, out }) => (out ? 0 : hp))) / sum(first.map(({ maxHp }) => maxHp));
}

export const explorer: Bot = (seat) => {
  const player = new Explorer(seat);
  climb(seat, (challenge) => player.prepare(challenge));
};
