import type { Floor } from "../content/floors.ts";
import type { Speaker } from "../content/story.ts";
import type { RoomType, TimeOfDay } from "../content/vocabulary.ts";
import { firstIsFree } from "../forge/forge.ts";
import { type Help, helpOf } from "../help/help.ts";
import { type Action, actionOf, type Spell, spellOf } from "../hero/actions.ts";
import { casterOf } from "../hero/loadout.ts";
import { alignment } from "../hero/needs.ts";
import type { Sheet } from "../hero/stats.ts";
import { canEscape, type Ending, endingOf } from "../rooms/ending.ts";
import { discountHere, isShopOpen, type Offer, offersHere } from "../rooms/merchant.ts";
import { restPercent } from "../rooms/rest.ts";
import { type Reward, rewardsWaiting } from "../rooms/rewards.ts";
import { isAnswered, type OfferedOption, optionsAt, speakersHere } from "../rooms/talk.ts";
import { wayBack } from "../rooms/travel.ts";
import { medalsWon } from "../secondEscape/medals.ts";
import { gameDayOf, timeOf } from "../state/clock.ts";
import type { Hero } from "../state/hero.ts";
import type { News, State } from "../state/state.ts";
import { floorReached, type Game, isCamp, roomOf, visitOf } from "../state/Turn.ts";
import { type BattleView, battleView, type FoeView, lineUpOf } from "./battleView.ts";
import { type MapRoom, mapView } from "./mapView.ts";
import { type ReportRow, reportOf } from "./reportView.ts";
import { WhatIf } from "./WhatIf.ts";

interface SpeakerView extends Omit<Speaker, "openings" | "nodes"> {
  /** How alike the hero's Traits are, from 0 to 1. Things have none. */
  alignment: number | undefined;
  answered: boolean;
}

interface RoomView {
  id: string;
  name: string;
  type: RoomType;
  text: string;
  /** Counted from 0. */
  floor: number;
  ways: string[];
  cameFrom: string;
  /** Where "Go back" leads from this room's foes. */
  wayBack: string;
  foes: FoeView[];
  speakers: SpeakerView[];
  left: string[];
  shop: { offers: Offer[]; discount: number } | undefined;
  /** Where the hero can rest and change the loadout now, how far a rest would restore. */
  restPercent: number | undefined;
  canEscape: boolean;
}

export type SceneView =
  | { kind: "room"; news: News[] }
  | { kind: "talk"; speaker: SpeakerView; node: string; text: string; options: OfferedOption[]; news: News[] }
  | { kind: "battle"; battle: BattleView }
  | { kind: "victory"; battle: BattleView; news: News[]; pleading: string[]; medals: string[] | undefined }
  | { kind: "defeat"; battle: BattleView; news: News[]; before: Pick<Hero, "hp" | "mana"> }
  | { kind: "escaped"; ending: Ending };

/** What the player may know. The costly parts are worked out when first read. */
export interface View extends Pick<State, "turn" | "deaths" | "journal" | "sentence" | "trial"> {
  scene: SceneView;
  /** In a fight, HP, mana, crystals and the bag are as they stand in it. */
  hero: Hero;
  stamina: number;
  sheet: Sheet;
  day: number;
  time: TimeOfDay;
  /** The highest floor reached, counted from 0, and how far it lets the hero grow. */
  floorReached: number;
  caps: Floor["caps"];
  firstIsFree: boolean;
  help: Help | undefined;
  readonly room: RoomView;
  readonly map: MapRoom[];
  /** The choices that elites and bosses have left, earliest floor first. */
  readonly rewards: Reward[];
  readonly spells: Spell[];
  /** The active skills that are known. */
  readonly skills: Action[];
  /** Every enemy that has been met. */
  readonly bestiary: FoeView[];
  /** In a fight and at its end, what each rule has come to. */
  readonly report: ReportRow[];
  whatIf: WhatIf;
}

function speakerView(game: Game, speaker: Speaker): SpeakerView {
  const { openings: _openings, nodes: _nodes, ...seen } = speaker;
  return {
    ...seen,
    alignment: seen.narrativeStats && alignment(game.state.hero.narrativeStats, seen.narrativeStats),
    answered: isAnswered(game, speaker),
  };
}

function sceneView(game: Game): SceneView {
  const { scene } = game.state;
  switch (scene.kind) {
    case "room":
      return scene;
    case "talk": {
      const speaker = game.book.speakers.get(scene.speaker);
      const text = speaker.nodes[scene.node]?.text ?? "";
      return {
        ...scene,
        text,
        speaker: speakerView(game, speaker),
        options: optionsAt(game, speaker, scene.node),
      };
    }
    case "victory":
      return { ...scene, battle: battleView(game, scene.battle), medals: medalsWon(game) };
    case "defeat": {
      const { hp, mana } = game.state.hero;
      return { ...scene, battle: battleView(game, scene.battle), before: { hp, mana } };
    }
    case "escaped":
      return { ...scene, ending: endingOf(game) };
    default:
      return { ...scene, battle: battleView(game, scene.battle) };
  }
}

function roomView(game: Game): RoomView {
  const { id, name, type, text, aftermath = text, floor, ways } = roomOf(game);
  const { foes, left } = visitOf(game);
  return {
    id,
    name,
    type,
    text: foes.length > 0 ? text : aftermath,
    floor,
    ways,
    left,
    cameFrom: game.state.cameFrom,
    wayBack: foes.length > 0 ? wayBack(game) : game.state.cameFrom,
    foes: lineUpOf(game, foes),
    speakers: speakersHere(game).map((speaker) => speakerView(game, speaker)),
    shop: isShopOpen(game) ? { offers: offersHere(game), discount: discountHere(game) } : undefined,
    restPercent: isCamp(game) ? restPercent(game) : undefined,
    canEscape: canEscape(game),
  };
}

function once<T>(work: () => T): () => T {
  let result: T | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

export function viewOf(game: Game): View {
  const { book, state } = game;
  const { hero, scene, turn, deaths, journal, sentence, trial } = state;
  const caster = casterOf(game);
  const fighting = scene.kind === "battle" || scene.kind === "defeat" ? scene.battle.hero : undefined;
  const reached = floorReached(game);

  const room = once(() => roomView(game));
  const map = once(() => mapView(game));
  const rewards = once(() => rewardsWaiting(game));
  const spells = once(() => hero.spells.map((known) => spellOf(caster, known)));
  const skills = once(() =>
    Object.keys(hero.skills).flatMap((id) => actionOf(caster, { kind: "skill", id }) ?? []),
  );
  const bestiary = once(() => Object.keys(journal.enemies).flatMap((enemy) => lineUpOf(game, [enemy])));
  const report = once(() => ("battle" in scene ? reportOf(caster, scene.battle) : []));
  return {
    turn,
    deaths,
    journal,
    sentence,
    trial,
    scene: sceneView(game),
    hero: fighting
      ? { ...hero, hp: fighting.hp, mana: fighting.mana, crystals: fighting.crystals, bag: fighting.bag }
      : hero,
    stamina: fighting?.stamina ?? caster.sheet.stats.maxStamina,
    sheet: caster.sheet,
    day: gameDayOf(state.clockMs),
    time: timeOf(state.clockMs),
    floorReached: reached,
    caps: book.floor(reached).caps,
    firstIsFree: firstIsFree(game),
    help: helpOf(game),
    whatIf: new WhatIf(game),
    get room() {
      return room();
    },
    get map() {
      return map();
    },
    get rewards() {
      return rewards();
    },
    get spells() {
      return spells();
    },
    get skills() {
      return skills();
    },
    get bestiary() {
      return bestiary();
    },
    get report() {
      return report();
    },
  };
}
