import { unique } from "#kernel/lists.ts";
import { pickOne, randomBelow, seedRandom } from "#kernel/random.ts";
import { CONTENT } from "../content/allContent.ts";
import { createGame } from "../rules/createGame.ts";
import { copyOf } from "../rules/state/Turn.ts";
import { hit } from "./effects.ts";
import { accepted } from "./scenario.ts";

/** Whatever tries to change it will throw. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export const REAL_GAME = createGame(frozen(CONTENT));

const PIT = { key: "pit", name: "Pit", icon: "pit", motion: "trap", elements: [], tier: 0 };

/** Whether a command gets on with the game. */
function isKeen({ type, room }, state) {
  if (type !== "travel") return ["step", "fight", "choose", "forge", "escape"].includes(type);
  const visit = state.visits[room];
  return !visit || (visit.foes.length > 0 && visit.clearedAt === undefined);
}

function pickCommand(random, state) {
  const legal = REAL_GAME.commands(REAL_GAME.view(state));
  const keen = legal.filter((command) => isKeen(command, state));
  if (keen.length > 0 && randomBelow(random, 100) < (state.scene.kind === "battle" ? 95 : 35))
    return pickOne(random, keen);
  const type = pickOne(random, unique(legal.map((command) => command.type)));
  return pickOne(
    random,
    legal.filter((command) => command.type === type),
  );
}

/** Chance alone would never leave the first floor. So keys turn up, and pits open under foes who last. */
function helped(random, state) {
  const copy = copyOf(state);
  const { battle } = copy.scene;
  if (copy.scene.kind === "room") {
    const key = REAL_GAME.view(state).map.find(({ locked }) => locked)?.locked;
    if (key) copy.hero.bag = [key, ...copy.hero.bag.slice(1)];
  } else if (copy.scene.kind === "battle" && battle.round === 0) {
    // Some fights are to be lost, whatever the balance.
    battle.hero.hp = randomBelow(random, 5) > 0 ? battle.hero.maxHp : 1;
  } else if (copy.scene.kind === "battle" && battle.round >= 4 && battle.queue[0] === "others") {
    for (const { traps, maxHp } of battle.foes)
      traps.push({ source: PIT, fuse: 1, payload: [hit(maxHp, "force", { on: "target", pierce: 99 })] });
  }
  return copy;
}

/** The moments of a random run on the real content: each a frozen state, and the step that led to it. */
export function randomRun(seed, mostMoments) {
  const random = seedRandom(seed);
  const start = accepted(REAL_GAME.start({ name: "Hero" }, seed));
  const runes = CONTENT.runes.filter(({ innate }) => !innate).map(({ id }) => id);
  const hero = { ...start.state.hero, runes, crystals: 40, gold: 300 };
  const moments = [frozen({ ...start, state: { ...start.state, hero } })];
  while (moments.length < mostMoments && moments.at(-1).state.scene.kind !== "escaped") {
    const before = frozen(helped(random, moments.at(-1).state));
    const command = pickCommand(random, before);
    moments.push(frozen({ ...accepted(REAL_GAME.apply(before, command)), before, command }));
  }
  return moments;
}
