import { refuse } from "#kernel/refusal.ts";
import { forge, forgetSpell, renameSpell } from "./forge/forge.ts";
import { testCast } from "./forge/testCast.ts";
import { askForHelp } from "./help/help.ts";
import { drop, equip, pickUp, unequip } from "./hero/bag.ts";
import { consume } from "./hero/gains.ts";
import { setLoadout, setTactics } from "./hero/loadout.ts";
import { deletePreset, loadPreset, savePreset } from "./hero/presets.ts";
import { learnSkill } from "./hero/skills.ts";
import { escapeDungeon } from "./rooms/ending.ts";
import { cancelOrder, order, proceed, retry, run, spar, startFight, step } from "./rooms/fights.ts";
import { buy, sell } from "./rooms/merchant.ts";
import { rest } from "./rooms/rest.ts";
import { claim } from "./rooms/rewards.ts";
import { judge } from "./rooms/spoils.ts";
import { choose, talk } from "./rooms/talk.ts";
import { travel } from "./rooms/travel.ts";
import { GAME_DAY_MS } from "./state/clock.ts";
import type { Command } from "./state/commands.ts";
import { newsOf, type Turn, type Verdict } from "./state/Turn.ts";

const NOT_NOW = refuse("not_now", "That cannot be done now.");

/** Sends a command to the rule that knows it, if the scene allows it. */
export function carryOut(turn: Turn, command: Command): Verdict {
  const { scene } = turn.state;
  if (scene.kind === "escaped") return refuse("over", "You are out. The story is told.");

  switch (command.type) {
    case "passTime":
      turn.state.clockMs += Math.min(command.ms, GAME_DAY_MS);
      return;
    case "setTactics":
      return setTactics(turn, command.tactics);
    case "setLoadout":
      return setLoadout(turn, command.loadout);
    case "savePreset":
      return savePreset(turn, command.name);
    case "loadPreset":
      return loadPreset(turn, command.name);
    case "deletePreset":
      return deletePreset(turn, command.name);
    case "renameSpell":
      return renameSpell(turn, command.spell, command.name);
    case "choose":
      return choose(turn, command.node, command.option);
    case "askForHelp":
      return askForHelp(turn, command.step);
    case "judge":
      return judge(turn, command.foe, command.spare);
  }

  switch (scene.kind) {
    case "battle":
      if (command.type === "step") return step(turn, scene.battle);
      if (command.type === "run") return run(turn, scene.battle);
      if (command.type === "cancelOrder") return cancelOrder(scene.battle, command.item);
      return command.type === "useItem"
        ? order(turn, scene.battle, command.item)
        : refuse("not_now", "Not in the middle of a fight.");
    case "room":
      return inRoom(turn, command);
    default:
      if (command.type === "proceed") return proceed(turn);
      if (scene.kind !== "defeat") return atEase(turn, command);
      return command.type === "fight" ? retry(turn, scene.battle) : NOT_NOW;
  }
}

function inRoom(turn: Turn, command: Command): Verdict {
  switch (command.type) {
    case "travel":
      return travel(turn, command.room);
    case "claim":
      return claim(turn, command.room, command.option);
    case "rest":
      return rest(turn, command.until);
    case "talk":
      return talk(turn, command.speaker);
    case "forge":
      return forge(turn, command.ingredients, command.stones ?? []);
    case "testCast":
      return testCast(turn, command.ingredients, command.against);
    case "forgetSpell":
      return forgetSpell(turn, command.spell);
    case "buy":
      return buy(turn, command.item, command.tradeIn);
    case "sell":
      return sell(turn, command.item);
    case "fight":
      return startFight(turn);
    case "spar":
      return spar(turn, command.enemy);
    case "escape":
      return escapeDungeon(turn);
    default:
      return atEase(turn, command);
  }
}

/** What the hero can do with bag and skills whenever there is no fight on. */
function atEase(turn: Turn, command: Command): Verdict {
  switch (command.type) {
    case "useItem":
      return consume(turn, command.item);
    case "equip":
      return equip(turn, command.item);
    case "unequip":
      return unequip(turn, command.slot);
    case "drop":
      return drop(turn, command.item);
    case "pickUp":
      return pickUp(turn, command.item);
    case "learnSkill":
      return learnSkill(turn, command.skill);
    default:
      return NOT_NOW;
  }
}

/** A room shows the news of the last thing that brought any, until the hero walks on. */
export function postNews(turn: Turn): void {
  const { scene } = turn.state;
  const news = newsOf(turn);
  if (scene.kind === "room" && (news.length > 0 || turn.events.some(({ type }) => type === "enter")))
    scene.news = news;
}
