import collision from "icon:fluent-emoji-flat/collision";
import { COVERED_FACE, type Face } from "#board/widget/face.ts";
import type { CellView, CoveredView, ShownView } from "../../rules/cellView.ts";
import { isPlain, isTreasure, type Tell } from "../../rules/content.ts";
import type { Draught } from "../../rules/draught.ts";
import type { Rulebook } from "../../rules/Rulebook.ts";
import type { Direction, Mark } from "../../rules/state.ts";
import { DRAWINGS } from "../art/drawings.ts";
import type { Theme } from "../art/themes.ts";
import { itemIn, type ShownItem } from "../items/catalog.ts";
import { type CellLook, type Lettering, type Picture, paintCell, SPOTS, TELL_PICTURES } from "./paintCell.ts";
import { MARKS, stepsOfDraught } from "./signs.ts";

const TURNS: Readonly<Record<Direction, number>> = { north: 0, east: 0.25, south: 0.5, west: 0.75 };

/** Each has a picture or a sign of its own, so that none is told by its colour alone. */
const MARK_LOOKS: Readonly<Record<Mark, { ring: string; drawing?: keyof typeof DRAWINGS; sign?: string }>> = {
  lead: { ring: "text", drawing: "ladder", sign: "?" },
  wager: { ring: "flag-challenge", drawing: "nugget", sign: "?" },
  loot: { ring: "gold", drawing: "glint" },
  bait: { ring: "flag-challenge", sign: "!?" },
};

export type Described = Pick<Face, "label" | "relief"> & { look: CellLook };

/** Every click asks for every cell's, and most are bare or merely open. */
function keyOf(view: CellView): string {
  if (!view.shown)
    return view.flagged || view.effectFlag || view.mark || view.chalk !== undefined
      ? JSON.stringify(view)
      : "";
  const usual = view.open && !view.arrow && !view.exposed && !view.disarmed;
  return usual ? `${view.tile} ${view.number} ${view.tells} ${view.draught}` : JSON.stringify(view);
}

function dug(tile: string, number: number, draught: Draught = 0, tells: Tell[] = []): ShownView {
  return { shown: true, open: true, flagged: false, tile, number, tells, draught };
}

/** What most digs of a Descent uncover, and one of each of the level's `tiles`, in batches of under a frame's work. */
export function usualCells(tiles: readonly string[]): CellView[][] {
  const plain = ([0, 1, 2, 3] as const).flatMap((draught) =>
    ["number", "ore"].map((tile) =>
      [1, 2, 3, 4].flatMap((number) => [dug(tile, number, draught), dug(tile, number, draught, ["glint"])]),
    ),
  );
  const covered: CellView[] = [
    { shown: false, flagged: true },
    { shown: false, flagged: false, mark: "loot" },
  ];
  return [...plain, covered, ...tiles.map((tile) => [dug(tile, 1)])];
}

/** Cells that look alike in the view share one face, so covered ones cannot differ by a pixel. */
export function facesFor(book: Rulebook, theme: Theme): (view: CellView, questioned?: boolean) => Face {
  const faces = new Map<string, Face>();
  return (view, questioned = false) => {
    const key = keyOf(view) + questioned;
    const known = faces.get(key);
    if (known) return known;
    const { look, ...told } = describeCell(book, view, questioned);
    const face: Face = { ...told, paint: (easel) => paintCell(easel, theme, look) };
    faces.set(key, face);
    return face;
  };
}

export function describeCell(book: Rulebook, view: CellView, questioned = false): Described {
  return view.shown ? shownCell(book, view) : coveredCell(view, questioned && !view.flagged);
}

function numberText(number: number | "?", at?: Picture["at"]): Lettering {
  const color = number === "?" ? "flag-challenge" : number === 0 ? "text" : `number-${number}`;
  return { value: String(number), color, at };
}

/** A flag moves what was known about a cell aside, and never hides it. */
function coveredCell({ flagged, effectFlag, mark, chalk }: CoveredView, questioned: boolean): Described {
  const marked = mark && MARK_LOOKS[mark];
  const pictures: Picture[] = [];
  const texts: Lettering[] = [];
  const crowded = flagged || effectFlag !== undefined;
  if (crowded) {
    const drawing = effectFlag === "challenge" ? DRAWINGS.warningFlag : DRAWINGS.flag;
    pictures.push({ drawing, at: flagged ? SPOTS.middle : SPOTS.topLeft });
  }
  if (marked?.drawing)
    pictures.push({ drawing: DRAWINGS[marked.drawing], at: crowded ? SPOTS.topRight : SPOTS.middle });
  const sign = marked?.sign ?? (questioned ? "?" : undefined);
  if (sign) texts.push({ value: sign, color: "text", at: pictures.length > 0 ? SPOTS.badge : undefined });
  if (chalk !== undefined)
    texts.push({
      value: String(chalk),
      color: "shine",
      at: pictures.length > 0 || sign ? SPOTS.bottomLeft : undefined,
    });

  const told = [
    flagged ? "flagged" : questioned ? "question mark" : COVERED_FACE.label,
    effectFlag && MARKS[effectFlag],
    mark && MARKS[mark],
    chalk !== undefined && `Chalk reads ${chalk}`,
  ];
  const vouched = effectFlag && (effectFlag === "challenge" ? "flag-challenge" : "danger");
  return {
    label: told.filter(Boolean).join(". "),
    relief: flagged ? "guarded" : "covered",
    look: { ground: "stone", ring: vouched ?? marked?.ring, pictures, texts },
  };
}

function shownCell(book: Rulebook, view: ShownView): Described {
  const { number, arrow, draught, tells, flagged, disarmed } = view;
  const item = itemIn(book, view.tile);
  if (item.kind === "rock") return { label: "solid rock", relief: "open", look: { ground: "bedrock" } };
  // Once the run is over, a flag that was right stays a flag.
  if (flagged && item.kind === "mine" && !view.open)
    return { ...coveredCell({ shown: false, flagged }, false), label: "flagged mine" };

  const seen = view.open || view.exposed;
  const plain = isPlain(item.kind);
  const look = plain ? plainLook(view) : tileLook(item, view);
  const told = [
    plain ? (number === "?" ? "hidden number" : number || "empty") : item.name,
    disarmed && (isTreasure(item.kind) ? "destroyed" : "harmless"),
    !plain && number !== null && `${number} beside it`,
    arrow && `points ${arrow}`,
    ...tells,
    draught > 0 && `draught, exit in ${stepsOfDraught(book.ruleset.draught ?? [], draught)}`,
    !seen && "never opened",
  ];
  const signs = (ticks: boolean): Picture[] =>
    tells.filter((tell) => (tell === "tick") === ticks).map((tell) => TELL_PICTURES[tell]);
  // A tick's ring goes round the whole cell, so it lies under what the cell holds.
  const pictures = [...signs(true), ...(look.pictures ?? []), ...signs(false).toReversed()];
  return {
    label: told.filter(Boolean).join(", "),
    // An exit that has been found is pressed to leave, and is nothing to chord on.
    relief: item.kind === "exit" && !view.open ? "guarded" : "open",
    look: { ...look, pictures, draught, dim: !seen && plain },
  };
}

/** The wisps take the left of a cell and the tells its right, and the number gives way to both. */
function plainLook({ number, draught, tells }: ShownView): CellLook {
  const [left, right] = [draught > 0, tells.length > 0];
  const aside = left && right ? SPOTS.between : left ? SPOTS.downwind : right ? SPOTS.upwind : undefined;
  const at = tells.includes("tick") ? SPOTS.ringed : aside;
  return { ground: "floor", texts: number ? [numberText(number, at)] : [] };
}

function tileLook({ kind, icon }: ShownItem, view: ShownView): CellLook {
  const { open, exposed, disarmed, number, arrow } = view;
  const badge = number === null ? [] : [numberText(number, SPOTS.badge)];
  const whole: Picture[] = [{ icon, at: SPOTS.icon }];
  if (kind === "exit")
    return {
      ground: "floor",
      tint: "cell-exit",
      ring: "good",
      pictures: number === null ? whole : [{ icon, at: SPOTS.left }],
      texts: badge,
    };
  if (!open && !exposed) return { ground: "stone", pictures: whole };
  if (kind === "mine" && disarmed)
    return {
      ground: "floor",
      pictures: [
        { icon, at: SPOTS.icon, faint: true },
        { drawing: DRAWINGS.safe, at: SPOTS.topLeft },
      ],
    };
  if (kind === "mine" || !open) {
    const pictures: Picture[] = open ? [{ icon: collision, at: SPOTS.icon }] : whole;
    return { ground: "floor", tint: "danger-deep", ring: "danger", pictures };
  }
  // An arrow needs the whole cell to be read.
  if (arrow) {
    const pictures = [{ drawing: DRAWINGS.arrow, at: SPOTS.icon, turns: TURNS[arrow] }];
    return { ground: "floor", tint: `cell-${kind}`, pictures, texts: badge };
  }
  if (number === null) return { ground: "floor", tint: `cell-${kind}`, pictures: whole };
  // What a tile did is over, and its number is still of use. Spent treasure gives its room to live signs.
  if (kind !== "challenge" && (view.draught > 0 || view.tells.length > 0)) return plainLook(view);
  const remains = kind === "ore" ? { drawing: disarmed ? DRAWINGS.rubble : DRAWINGS.nugget } : { icon };
  const corner = kind === "challenge" ? [{ drawing: DRAWINGS.trapCorner, at: SPOTS.whole }] : [];
  return {
    ...plainLook(view),
    pictures: [...corner, { ...remains, at: SPOTS.topLeft, faint: corner.length === 0 }],
  };
}
