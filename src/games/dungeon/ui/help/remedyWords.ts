import { countOf, isolated } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import type { Remedy } from "../../rules/help/remedy.ts";
import { PRIORITY_WORDS, whenOf } from "../tactics/conditionKinds.ts";

const runeName = (id: string): string => book.runes.get(id).name;

function ruleWords({
  name,
  rule: { action, conditions, target, overcharge },
}: Remedy["rules"][number]): string {
  const aims = action.kind !== "item" && action.kind !== "wait";
  return [
    isolated(name),
    conditions.length > 0 ? ` ${whenOf(conditions)}` : "",
    aims ? `, on ${PRIORITY_WORDS[target]}` : "",
    overcharge ? `, overcharged with ${book.overcharges.get(overcharge).name}` : "",
  ].join("");
}

function verdictOf({ rehearsal, crystals }: Remedy, owned: number): string {
  const result = rehearsal.wins
    ? `Tried on a copy of this fight, it won with ${Math.ceil(rehearsal.hpPercent)}% of your HP left.`
    : `Tried on a copy of this fight, it left them ${rehearsal.foesLeft}% of their HP, so bring draughts and better gear too.`;
  if (crystals === 0) return result;
  const short = crystals > owned ? ": rune stones stand in for some, and fights give more" : "";
  return `${result} It takes ${countOf(crystals, "crystal")}, and you have ${owned}${short}.`;
}

export function remedyWords(
  remedy: Remedy,
  crystalsOwned: number,
): { tasks: string[]; rules: string[]; verdict: string } {
  const { errands, skills, forgings, draughts, rules } = remedy;
  const [draught] = draughts;
  return {
    tasks: [
      ...errands.map(
        ({ rune, room, sold }) =>
          `${sold ? "Buy" : "Find"} the ${runeName(rune)} rune in ${book.rooms.get(room).name}.`,
      ),
      ...(draught ? [`Buy ${countOf(draughts.length, book.items.get(draught).name)}.`] : []),
      ...skills.map((skill) => `Learn ${book.skills.get(skill).name}.`),
      ...forgings.map(({ base, runes, makes }) => {
        const ingredients = [...(base ? [isolated(base)] : []), ...runes.map(runeName)];
        return `Forge ${ingredients.join(" + ")}, which makes ${isolated(makes)}.`;
      }),
    ],
    rules: rules.map(ruleWords),
    verdict: verdictOf(remedy, crystalsOwned),
  };
}
