import { countOf, isolated } from "#kernel/words.ts";
import { ofTier, type Tier, tierAt } from "#mapmaking/worldMap.ts";
import type { Player } from "#protocol/auth.ts";
import type { TierRules } from "#protocol/world.ts";
import type { World } from "../../data/world.ts";
import { illuminatedPoints } from "../../rules/credits.ts";
import { isLit, type StateOf, type TileState } from "../../rules/tiles.ts";
import type { SharedTile, SharedTiles } from "../live/useSharedPicture.ts";
import type { MapPerson } from "../picture/look.ts";
import { describeSize, describeTile } from "../wording.ts";
import type { Illuminating } from "./useIlluminating.ts";

/** All that is said of a tile, on its card and to a screen reader alike. */
export interface TileFacts {
  tier: Tier;
  rules: TierRules;
  state: TileState;
  status: string;
  notes: string[];
  isLitByAnyone: boolean;
}

interface Sources {
  stateOf: StateOf;
  shared: SharedTiles | null;
  people: readonly MapPerson[];
  illuminating: Illuminating;
  player: Player | null;
}

/** Null for background. */
export function factsOf({ week, boards }: World, tile: number, sources: Sources): TileFacts | null {
  const tier = tierAt(week.map, tile);
  if (tier === null) return null;
  const { stateOf, shared, people, illuminating, player } = sources;
  const rules = ofTier(week.tiers, tier);
  const state = stateOf(tile);

  if (illuminating.picking && !isLit(state)) {
    const credit = illuminating.creditFor(tile);
    const gain = illuminatedPoints(rules) > 0 ? `: +${countOf(illuminatedPoints(rules), "point")}` : "";
    const status = credit
      ? `Use 1 ${ofTier(week.tiers, credit).name} credit${gain}`
      : "Too hard for your credits";
    return { tier, rules, state, status, notes: [], isLitByAnyone: false };
  }

  const status = describeTile(state, boards.get({ weekId: week.id, tile }));
  const { litBy = 0, firstClear }: Partial<SharedTile> = shared?.get(tile) ?? {};
  const here = people.filter((person) => person.tile === tile && !person.away);
  const litNote =
    litBy > Number(isLit(state)) ? `Lit by ${litBy}` : shared && !isLit(state) && "Nobody has lit it";
  const notes = [
    firstClear ? `First clear: ${nameOf(firstClear, player)}` : "",
    litNote || "",
    whoIsPlaying(here),
  ];
  return { tier, rules, state, status, notes: notes.filter(Boolean), isLitByAnyone: litBy > 0 };
}

function nameOf({ id, displayName }: NonNullable<SharedTile["firstClear"]>, player: Player | null): string {
  return id === player?.id ? "you" : displayName === null ? "a guest" : isolated(displayName);
}

function whoIsPlaying(here: MapPerson[]): string {
  const named = here.find(({ player }) => player)?.player;
  if (!named) return here.length > 0 ? `${here.length} playing now` : "";
  return `Playing now: ${isolated(named.displayName)}${here.length > 1 ? ` and ${here.length - 1} more` : ""}`;
}

export function inWords({ rules, status, notes }: TileFacts): string {
  return [`${rules.name}, ${describeSize(rules)}`, status, ...notes].join(". ");
}
