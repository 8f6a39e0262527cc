import { type CSSProperties, type ReactNode, useMemo } from "react";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { lookOf, tintOf } from "#client/avatar/figures.ts";
import { blankCanvas } from "#client/canvas/drawing.ts";
import type { View } from "#client/canvas/framing.ts";
import type { GridSurface } from "#client/canvas/GridSurface.ts";
import { token } from "#client/design/token.ts";
import { interfaceScale } from "#client/device.ts";
import { useStore } from "#client/store.ts";
import { clamp } from "#kernel/numbers.ts";
import { mapSize, tierAt, type WorldMap } from "#mapmaking/worldMap.ts";
import { cellAt, positionOf, type Rect, type Size } from "#minefield/grid.ts";
import type { MapLook } from "../picture/look.ts";
import styles from "./Markers.module.css";
import type { Party } from "./people.ts";
import { anchorOf, placeTags } from "./placeTags.ts";

const SUN_LABEL = "Tile of the day";
/** In CSS pixels, at the usual interface scale. The style sheet sizes a tag's parts by its text. */
const TAG = { height: 24, text: 12, widestName: 96 };
/** However far out the camera is, a marked tile stays large enough to find. */
const SMALLEST_TARGET = 14;

const SUN_REACH = 1.7;
/** Twelve rays around a hole for the tile, which is 2 across. */
const SUN = `M${Array.from({ length: 24 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 12, point % 2 ? 1.38 : SUN_REACH + 0.15];
  return `${(radius * Math.cos(angle)).toFixed(2)} ${(radius * Math.sin(angle)).toFixed(2)}`;
}).join("L")}ZM-.92-.92H.92V.92H-.92Z`;

interface MarkersProps extends Pick<MapLook, "featured" | "goal"> {
  map: WorldMap;
  surface: GridSurface;
  parties: readonly Party[];
}

/** A tile with a tag. */
interface Marker {
  tile: number;
  kind: "featured" | "party";
  party?: Party;
  /** The tag's width, at the usual interface scale. */
  width: number;
}

/** What points tiles out: the goal's outline, the sun on the tile of the day, and the other players. */
export function Markers({ map, surface, featured, goal, parties }: MarkersProps): ReactNode {
  const view = useStore(surface.view);
  const outline = useMemo(() => goal && outlineOf(mapSize(map), goal), [map, goal]);
  const markers = useMemo(() => markersOf(featured, parties), [featured, parties]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it forces a style pass, and changes only with the window
  const scale = useMemo(interfaceScale, [view?.viewport]);
  if (!view) return null;

  const { x, y, cell } = view.framing;
  const placed = place(map, view, markers, scale);
  const style = {
    fontSize: TAG.text * scale,
    "--stroke": `${clamp(cell / 11, 1.25 * scale, 3.5 * scale)}px`,
  };
  return (
    // The tile's card says the same, to the keyboard and to a screen reader.
    <div className={styles.markers} style={style as CSSProperties} data-over-map aria-hidden>
      <svg aria-hidden>
        {outline && (
          <g className={styles.goal} transform={`translate(${x} ${y}) scale(${cell})`}>
            <path d={outline} />
            <path d={outline} />
          </g>
        )}
        {placed.map(({ tile, kind, party, target, tag }) => (
          <g key={`${kind} ${tile}`} style={tintFor(party)}>
            {tag && <Cased d={lineBetween(target, tag, kind === "featured" ? 1 / SUN_REACH : 1)} />}
            {party && !party.away && tag && <Cased d={ringAround(target)} />}
            {kind === "featured" && <Sun at={target} />}
          </g>
        ))}
      </svg>
      {placed.map((marker) => (
        <Tag key={`${marker.kind} ${marker.tile}`} {...marker} />
      ))}
    </div>
  );
}

type Placed = Marker & { target: Rect; tag: Rect | null };

function markersOf(featured: number | undefined, parties: readonly Party[]): Marker[] {
  const ruler = blankCanvas(0, 0);
  ruler.font = `700 ${TAG.text}px ${token("font-text")}`;
  const widthOf = (text: string): number =>
    Math.min(TAG.widestName, Math.ceil(ruler.measureText(text).width) + 2);
  const named = parties.map(
    (party): Marker => ({
      tile: party.tile,
      kind: "party",
      party,
      width:
        TAG.height +
        12 +
        widthOf(party.leader.displayName) +
        (party.players > 1 ? widthOf(othersIn(party)) + 2 : 0),
    }),
  );
  if (featured === undefined) return named;
  // Last, so that a small view keeps its room for names.
  return [...named, { tile: featured, kind: "featured", width: widthOf(SUN_LABEL) + 18 }];
}

function place(
  map: WorldMap,
  { framing, viewport }: View,
  markers: readonly Marker[],
  scale: number,
): Placed[] {
  const size = mapSize(map);
  const { x, y, cell } = framing;
  const inView = markers.flatMap((marker) => {
    const position = positionOf(size, marker.tile);
    const [across, down] = [x + (position.x + 0.5) * cell, y + (position.y + 0.5) * cell];
    if (across < 0 || down < 0 || across > viewport.width || down > viewport.height) return [];
    const side = Math.max(cell, SMALLEST_TARGET * scale) * (marker.kind === "featured" ? SUN_REACH : 1);
    return [{ ...marker, target: { x: across - side / 2, y: down - side / 2, width: side, height: side } }];
  });
  const tags = placeTags(
    inView.map(({ target, width }) => ({ target, width: width * scale, height: TAG.height * scale })),
    {
      view: viewport,
      isGlass(point) {
        const tile = cellAt(size, Math.floor((point.x - x) / cell), Math.floor((point.y - y) / cell));
        return tile !== null && tierAt(map, tile) !== null;
      },
    },
  );
  return inView.map((marker, index) => ({ ...marker, tag: tags[index] ?? null }));
}

function Tag({ kind, party, target, tag }: Placed): ReactNode {
  const { x, y, width, height } = tag ?? target;
  const style = {
    ...tintFor(party),
    translate: `${Math.round(x)}px ${Math.round(y)}px`,
    width,
    height,
  };
  if (kind !== "party") {
    return (
      tag && (
        <span className={styles.tag} style={style}>
          <span>{SUN_LABEL}</span>
        </span>
      )
    );
  }
  if (!party) return null;
  // With no room for a name, the player stands on the tile itself.
  if (!tag) {
    return (
      <span
        className={styles.standing}
        data-away={party.away}
        style={{ ...style, "--side": `${width}px` } as CSSProperties}
      >
        <Avatar player={party.leader} />
      </span>
    );
  }
  return (
    <span
      className={styles.tag}
      style={style}
      data-away={party.away}
      data-face={x + width < target.x + target.width ? "end" : "start"}
      translate="no"
    >
      <Avatar player={party.leader} />
      <bdi>{party.leader.displayName}</bdi>
      {party.players > 1 && <small>{othersIn(party)}</small>}
    </span>
  );
}

function othersIn({ players }: Party): string {
  return `+${players - 1}`;
}

function tintFor(party: Party | undefined): CSSProperties {
  if (party?.away) return { "--tint": "var(--text-muted)" } as CSSProperties;
  return { "--tint": party ? tintOf(lookOf(party.leader).color) : "var(--gold)" } as CSSProperties;
}

/** A bright line in a dark one, so that it shows on any glass. */
function Cased({ d }: { d: string }): ReactNode {
  return (
    <g className={styles.cased}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

function Sun({ at: { x, y, width } }: { at: Rect }): ReactNode {
  const transform = `translate(${x + width / 2} ${y + width / 2}) scale(${width / 2 / SUN_REACH})`;
  return <path className={styles.sun} d={SUN} transform={transform} />;
}

function ringAround({ x, y, width }: Rect): string {
  return `M${x} ${y}h${width}v${width}h${-width}Z`;
}

/** From the nearest end of a tag to the edge of its tile, which is a share of the target. */
function lineBetween(target: Rect, tag: Rect, share: number): string {
  const { x: toX, y: toY } = anchorOf(target, tag);
  const [across, down] = [toX - target.x - target.width / 2, toY - target.y - target.height / 2];
  const inside = (share * target.width) / 2 / Math.max(Math.abs(across), Math.abs(down));
  return `M${toX} ${toY}l${-across * (1 - inside)} ${-down * (1 - inside)}`;
}

/** The sides that these tiles do not share, as a path in tiles. */
function outlineOf(size: Size, tiles: readonly number[]): string {
  const inside = new Set<number | null>(tiles);
  return tiles
    .map((tile) => {
      const { x, y } = positionOf(size, tile);
      const side = (across: number, down: number, path: string): string =>
        inside.has(cellAt(size, x + across, y + down)) ? "" : path;
      return (
        side(0, -1, `M${x} ${y}h1`) +
        side(0, 1, `M${x} ${y + 1}h1`) +
        side(-1, 0, `M${x} ${y}v1`) +
        side(1, 0, `M${x + 1} ${y}v1`)
      );
    })
    .join("");
}
