import { type Item, isPlain, type Ruleset, type TileKind } from "../../rules/content.ts";

export interface Chapter {
  title: string;
  /** A line under the title. */
  text?: string;
  entries: readonly Pick<Item, "id" | "name" | "text" | "rarity">[];
  /** Its entries are levels, and not items. */
  places?: boolean;
}

/** All that a ruleset has, as the codex lists it. */
export function codexOf({
  tiles,
  tools = [],
  lampTool,
  supplies = [],
  relics,
  families = [],
  standingRules = [],
  stages,
  expedition,
}: Ruleset): Chapter[] {
  const ofKinds = (...kinds: TileKind[]): Chapter["entries"] =>
    tiles.filter(({ kind }) => kinds.includes(kind));
  // Plain cells are in no manifest, so they could never be met.
  const plain = expedition ? [] : tiles.filter(({ kind }) => isPlain(kind));
  const places = stages
    .flat()
    .flatMap(({ id, name = "", motto = "", rule }) => (id ? { id, name, text: rule?.text ?? motto } : []));
  const chapters: Chapter[] = [
    { title: "Core tiles", entries: [...plain, ...ofKinds("mine", "exit", "ore")] },
    { title: expedition ? "Traps" : "Challenge tiles", entries: ofKinds("challenge") },
    { title: "Shop tiles", text: "Each one bought hides on every later board.", entries: ofKinds("shop") },
    { title: "Tools and supplies", entries: [...(lampTool ? [lampTool] : []), ...tools, ...supplies] },
    ...families.map(({ id, name, motto, text }) => ({
      title: `${name} relics`,
      text: `${motto} With three: ${text}`,
      entries: relics.filter(({ family }) => family === id),
    })),
    { title: "Relics", entries: relics.filter(({ family }) => !family) },
    { title: "On every level", entries: standingRules },
    { title: "Places", entries: places, places: true },
  ];
  return chapters.filter(({ entries }) => entries.length > 0);
}

/** Whether the codex shows an entry. Classic's are all open, and so are the rules of every level. */
export function isMet(
  { expedition, standingRules = [] }: Ruleset,
  met: readonly string[],
  id: string,
): boolean {
  return !expedition || met.includes(id) || standingRules.some((rule) => rule.id === id);
}

export function metText(ruleset: Ruleset, met: readonly string[]): string {
  const entries = codexOf(ruleset).flatMap((chapter) => chapter.entries);
  return `${entries.filter(({ id }) => isMet(ruleset, met, id)).length} of ${entries.length} met`;
}
