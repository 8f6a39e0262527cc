import type { Point, Rect } from "#minefield/grid.ts";
import { around, cornersOf, type Part, padded, type Rig } from "./rig.ts";

/** Shapes that are painted one after another, and that one part carries. */
interface Layer {
  part: string | undefined;
  markup: string;
  /** Wide enough for its outline and its glow. */
  bounds: Rect;
}

export interface Drawing extends Rig {
  id: string;
  canvas: Rect;
  /** All that is inside the file's `svg` element. */
  markup: string;
  /** From back to front. A part has several where its own shapes lie both under and over its child parts. */
  layers: readonly Layer[];
}

const PART = "[id][transform-origin]";
const GROUND_MARGIN = 20;
const CONTOUR_REACH = 6;
const GLOW_REACH = 30;

function numbersIn(element: Element, attribute: string): number[] {
  return (element.getAttribute(attribute) ?? "").split(/[ ,]+/).map(Number.parseFloat);
}

function rectIn(element: Element, attribute: string): Rect {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(element, attribute);
  return { x, y, width, height };
}

function toMarkup(nodes: Iterable<Node>): string {
  return [...nodes].map((node) => new XMLSerializer().serializeToString(node)).join("");
}

function boundsOf(element: SVGGraphicsElement): Rect {
  const { x, y, width, height } = element.getBBox();
  return { x, y, width, height };
}

/** A copy of some shapes, inside copies of the groups around them, from which they inherit. */
function lift(shapes: readonly Element[], svg: SVGSVGElement): SVGGElement {
  let copies = shapes.map((shape) => shape.cloneNode(true));
  for (let group = shapes[0]?.parentNode; group && group !== svg; group = group.parentNode) {
    const shell = group.cloneNode() as Element;
    shell.append(...copies);
    copies = [shell];
  }
  const lifted = document.createElementNS("http://www.w3.org/2000/svg", "g");
  lifted.append(...copies);
  for (const element of lifted.querySelectorAll("[id]")) element.removeAttribute("id");
  return lifted;
}

/** Splits a group wherever a part begins or ends. */
function runsIn(group: Element): Element[][] {
  const runs: Element[][] = [[]];
  for (const child of group.children) {
    if (child.querySelector(PART)) runs.push(...runsIn(child), []);
    else if (child.matches(PART)) runs.push([child], []);
    else runs.at(-1)?.push(child);
  }
  return runs.filter((run) => run.length > 0);
}

function reachOf(shapes: Element): number {
  if (shapes.querySelector(".glow, use")) return GLOW_REACH;
  const widths = [...shapes.querySelectorAll("[stroke-width]")].flatMap((shape) =>
    numbersIn(shape, "stroke-width"),
  );
  return CONTOUR_REACH + Math.max(0, ...widths) / 2;
}

function layersOf(figure: Element, svg: SVGSVGElement): Layer[] {
  const layers = runsIn(figure).map((run) => ({ part: run[0]?.closest(PART)?.id, shapes: lift(run, svg) }));
  svg.append(...layers.map(({ shapes }) => shapes));
  return layers.map(({ part, shapes }) => ({
    part,
    markup: toMarkup(shapes.childNodes),
    bounds: padded(boundsOf(shapes), reachOf(shapes)),
  }));
}

function partsOf(figure: Element): Part[] {
  return [...figure.querySelectorAll<SVGGraphicsElement>(PART)].map((element) => {
    const [x = 0, y = 0] = numbersIn(element, "transform-origin");
    const { a, b, c, d, e, f } = element.getCTM() ?? new DOMMatrix();
    const inDrawing = (at: Point): Point => ({ x: a * at.x + c * at.y + e, y: b * at.x + d * at.y + f });
    return {
      id: element.id,
      parent: element.parentElement?.closest(PART)?.id,
      origin: { x, y },
      pivot: inDrawing({ x, y }),
      mirrored: a * d < b * c,
      bounds: around(cornersOf(boundsOf(element)).map(inDrawing)),
    };
  });
}

/** Takes a figure's file apart. A browser measures only what is in the page, so it is put there for a moment. */
export function readFigure(id: string, text: string): Drawing {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  const figure = svg?.querySelector<SVGGElement>("#figure");
  if (!svg || !figure) throw new Error(`${id}.svg is no figure.`);
  const canvas = rectIn(svg, "viewBox");
  const markup = toMarkup(svg.children);
  const poses = JSON.parse(svg.querySelector("metadata")?.textContent || "{}");

  svg.removeAttribute("viewBox");
  svg.style.cssText = "position: fixed; visibility: hidden";
  document.body.append(svg);
  try {
    const layers = layersOf(figure, svg);
    for (const glow of figure.querySelectorAll(".glow:not([id])")) glow.remove();
    const parts = partsOf(figure);
    const [ground, face] = [canvas.height - GROUND_MARGIN, rectIn(svg, "data-portrait")];
    return { id, canvas, markup, layers, parts, poses, ground, face, bounds: boundsOf(figure) };
  } finally {
    svg.remove();
  }
}
