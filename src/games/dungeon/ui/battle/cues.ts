import { book } from "../../content/game.ts";
import { HERO_UID } from "../../rules/battle/start.ts";
import type { GameEvent } from "../../rules/state/events.ts";
import type { Cue } from "../stage/script.ts";
import { elementColor, sourceColor } from "../words/colors.ts";

/** A blow of this much or more shakes the stage. */
const HEAVY = 22;
/** More blows than this in one beat are too many to read, and would bury a reaction's name. */
const MOST_BLOWS = 6;

type Damage = Extract<GameEvent, { type: "damage" }>;

function float(on: string, text: string, color: string, big = false): Cue {
  return { type: "float", on, text, color, big };
}

function damageCues({ target, from, amount, full, element, route, blocked }: Damage): Cue[] {
  const on = target.uid;
  const weight =
    route === "ailment" ? "tick" : 2 * amount < full ? "glancing" : amount >= HEAVY ? "heavy" : "solid";
  const soaked = (blocked.shield ?? 0) + (blocked.ward ?? 0);
  const number =
    amount === 0 && soaked > 0
      ? float(on, `(${soaked})`, "var(--accent-bright)")
      : float(
          on,
          amount > 0 ? `−${amount}` : "0",
          weight === "glancing" ? "var(--text-muted)" : elementColor(element),
          weight === "heavy",
        );
  return [
    ...(route === "reflected" && from ? [{ type: "reflect", from: from.uid, to: on, element } as const] : []),
    ...(route === "crush" ? [{ type: "quake" } as const] : []),
    { type: "hit", on, element, weight },
    number,
  ];
}

function cuesOf(event: GameEvent): Cue[] {
  switch (event.type) {
    case "act": {
      const { motion, elements, tier } = event.source;
      const plain = motion === "mend" ? "life" : "physical";
      const overcharged = event.overcharge !== undefined;
      const dives = event.actor.side === "summon" && !event.targets.includes(HERO_UID);
      return [
        {
          type: "act",
          from: event.actor.uid,
          to: event.targets,
          motion: dives ? "slash" : motion,
          elements: elements.length > 0 ? elements : [plain],
          // Affinity shows when the summon is cast, and not each time that it acts.
          tier: event.actor.side === "summon" ? 0 : tier,
          overcharged,
        },
      ];
    }
    case "damage":
      return damageCues(event);
    case "heal":
      return [
        { type: "glow", on: event.target.uid, color: "var(--good)", drift: "up" },
        float(event.target.uid, `+${event.amount}`, "var(--good)"),
      ];
    case "mana":
      return [float(event.target.uid, `+${event.amount} mana`, "var(--hero)")];
    case "drain":
      return [
        { type: "drain", from: HERO_UID, to: event.from.uid },
        float(HERO_UID, `−${event.amount} mana`, "var(--element-shadow)"),
      ];
    case "steal":
      return [float(HERO_UID, `−${event.amount} gold`, "var(--accent)")];
    case "status": {
      const { color, kind } = book.statuses.get(event.status);
      return [{ type: "glow", on: event.target.uid, color, drift: kind === "boon" ? "up" : "down" }];
    }
    case "shrug":
      if (event.by === "mirror") return [];
      return [
        float(
          event.target.uid,
          event.by === "adapt" ? "Adapted" : `Immune to ${book.statuses.get(event.status).name}`,
          "var(--text-muted)",
        ),
      ];
    case "reaction": {
      const { name, color } = book.reactions.get(event.reaction);
      return [{ type: "reaction", on: event.target.uid, color }, float(event.target.uid, name, color, true)];
    }
    case "spring":
      return [{ type: "spring", on: event.target.uid, element: event.source.elements[0] ?? "physical" }];
    case "imbue":
      return [{ type: "glow", on: event.target.uid, color: sourceColor(event.source), drift: "up" }];
    case "cleanse":
      return [
        { type: "glow", on: event.target.uid, color: "var(--accent-bright)", drift: "up" },
        float(event.target.uid, "Cleansed", "var(--accent-bright)"),
      ];
    case "dispel":
      return [float(event.target.uid, "Dispelled", "var(--element-shadow)")];
    case "shieldBreak":
      return [
        { type: "shatter", on: event.target.uid },
        float(event.target.uid, "Broken!", "var(--accent-bright)", true),
      ];
    case "perk":
      return [float(event.target.uid, event.owner.name, "var(--accent-bright)")];
    case "fizzle":
      return [float(event.target.uid, "No mana", "var(--text-muted)")];
    case "skip":
      return [float(event.target.uid, "Stunned", "var(--accent-bright)")];
    case "knockback":
      return [float(event.target.uid, "Knocked back", "var(--accent-bright)")];
    case "hold":
      return [float(event.target.uid, "Holds its ground", "var(--text)")];
    case "yield":
      return [float(event.target.uid, "Mercy!", "var(--text)")];
    case "phase":
      return [{ type: "transform", on: event.target.uid }];
    case "escalate":
      return [{ type: "quake" }];
    case "fall":
    case "flee":
    case "fade":
      return [{ type: event.type, on: event.target.uid }];
    case "end":
      return event.together ? [float(HERO_UID, "Still standing", "var(--accent-bright)")] : [];
    default:
      return [];
  }
}

/** A blow on several foes lands on all of them at once, so its damage goes before the reactions that it sets off. */
function blowsFirst(events: readonly GameEvent[]): GameEvent[] {
  const ordered: GameEvent[] = [];
  let firstReaction: number | undefined;
  for (const event of events) {
    if (event.type === "act") firstReaction = undefined;
    if (event.type === "reaction") firstReaction ??= ordered.length;
    const isBlow = event.type === "damage" && !book.reactions.all.some(({ name }) => name === event.cause);
    if (isBlow && firstReaction !== undefined) ordered.splice(firstReaction++, 0, event);
    else ordered.push(event);
  }
  return ordered;
}

/** It looks like the larger of the two. */
function joined(a: Damage, b: Damage): Damage {
  const soaked = (by: "shield" | "ward"): number => (a.blocked[by] ?? 0) + (b.blocked[by] ?? 0);
  return {
    ...(b.amount > a.amount ? b : a),
    amount: a.amount + b.amount,
    full: a.full + b.full,
    blocked: { shield: soaked("shield"), ward: soaked("ward") },
  };
}

/** In a flood of blows, those that land on a fighter at one moment become one. An act and its reactions are two moments. */
function addedUp(events: readonly GameEvent[]): readonly GameEvent[] {
  if (events.filter(({ type }) => type === "damage").length <= MOST_BLOWS) return events;
  const shown = new Map<string | number, GameEvent>();
  let [acts, isReacting] = [0, false];
  for (const [index, event] of events.entries()) {
    if (event.type === "act") [acts, isReacting] = [acts + 1, false];
    if (event.type === "reaction") isReacting = true;
    const isBlow = event.type === "damage" && event.route !== "reflected";
    const key = isBlow ? `${acts} ${isReacting} ${event.target.uid}` : index;
    const earlier = shown.get(key);
    shown.set(key, isBlow && earlier?.type === "damage" ? joined(earlier, event) : event);
  }
  return [...shown.values()];
}

/** A word rises from a fighter once in a beat, however often it applies. Equal numbers are separate blows. */
function isRepeatedWord(cue: Cue, index: number, cues: readonly Cue[]): boolean {
  if (cue.type !== "float" || /\d/.test(cue.text)) return false;
  return cues
    .slice(0, index)
    .some((other) => other.type === "float" && other.on === cue.on && other.text === cue.text);
}

function staged(events: readonly GameEvent[]): Cue[] {
  return addedUp(blowsFirst(events))
    .flatMap(cuesOf)
    .filter((cue, index, cues) => !isRepeatedWord(cue, index, cues));
}

/** After a skip there are many turns, and only the last action is shown, without numbers. */
export function cuesFor(events: readonly GameEvent[]): Cue[] {
  const turns = events.filter((event) => event.type === "act" && event.why?.by !== "trigger").length;
  if (turns <= 2) return staged(events);
  const last = events.slice(events.findLastIndex(({ type }) => type === "act"));
  return staged(last).filter(({ type }) => type !== "float");
}
