import { cellsNear } from "../../../minefield/grid.ts";
import type { Relic, Spot, Tile } from "../rules/content.ts";
import { act, count, flag, idle, last, mark } from "../rules/effects.ts";
import { challengesRemain } from "./outlook.ts";

const indexOf = ({ index }: Spot): number => index;

/** Sold only in Descent, to turn blind luck into bets that the player can weigh. */
export const DESCENT_TILES: readonly Tile[] = [
  {
    id: "lantern",
    kind: "shop",
    name: "Lantern",
    icon: "diya-lamp",
    rarity: "common",
    text: "Flags every mine and 2-Leaf Clover within 2 cells of it.",
    onTileRevealed({ grid, spot }, own) {
      const mines = cellsNear(grid, own.index, 2).filter(
        (cell) => spot(cell).countsAsMine && !spot(cell).open,
      );
      return [mines.length > 0 ? flag(mines, "mine", "Lights up the mines nearby") : idle("No mine is near")];
    },
  },
  {
    id: "canary",
    kind: "shop",
    name: "Canary",
    icon: "baby-chick",
    rarity: "common",
    text: "Puts an orange flag on 3 random challenge tiles.",
    usefulFor: challengesRemain,
    onTileRevealed({ luck, spots }) {
      const found = luck.draw(
        spots(({ kind, open, effectFlag }) => kind === "challenge" && !open && !effectFlag),
        3,
      );
      return [
        found.length > 0
          ? flag(found.map(indexOf), "challenge", "Smells trouble")
          : idle("No challenge is left to find"),
      ];
    },
  },
  {
    id: "magnet",
    kind: "shop",
    name: "Magnet",
    icon: "magnet",
    rarity: "uncommon",
    text: "Marks 3 random covered ores or shop tiles.",
    onTileRevealed({ luck, spots }) {
      const found = luck.draw(
        spots((spot) => (spot.kind === "ore" || spot.kind === "shop") && !spot.open && !spot.mark),
        3,
      );
      return [
        found.length > 0
          ? mark(found.map(indexOf), "loot", "Tugs toward the loot")
          : idle("No loot is left to find"),
      ];
    },
  },
  {
    id: "helmet",
    kind: "shop",
    name: "Helmet",
    icon: "rescue-workers-helmet",
    rarity: "uncommon",
    text: "Takes the next blow on this level that would cost you a life.",
    onTileRevealed: () => [last("You put it on")],
    lasting: {
      status: ({ counter }) => (counter === 0 ? { text: "Takes the next blow" } : null),
      intercept: ({ counter }, effect) =>
        counter === 0 && effect.type === "lives" && effect.change < 0
          ? [count(1), act("Takes the blow, and breaks")]
          : null,
    },
  },
];

export const DESCENT_RELICS: readonly Relic[] = [];
