import type { BoardWidget } from "#board/widget/BoardWidget.ts";
import { prefersReducedMotion } from "#client/device.ts";
import { playOpening, playSound, type Sound } from "#client/sound.ts";
import { sum } from "#kernel/numbers.ts";
import { signed } from "#kernel/words.ts";
import { bookOf } from "../../content/game.ts";
import { type Cause, DRY, type GameEvent, PLAYER } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { itemIn } from "../items/catalog.ts";
import styles from "./cues.module.css";

const STAGGER_MS = 130;
/** A long chain is still told in full by the log. */
const MOST_LABELS = 10;
/** From this much gold a find is a rich one, and is made more of. */
const RICH = 16;
const MOST_COINS = 8;
const COIN_MS = { first: 620, apart: 35 };
/** Between a label and the edge of the screen, in pixels. */
const MARGIN = 4;
const SHOWN_MS = { gain: 950, loss: 950, rich: 1200, word: 1500, blow: 2400 };

const PLAIN_SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  bought: "coin",
  rerolled: "flood",
  used: "swing",
  exitFound: "chime",
  awarded: "chime",
  familyJoined: "fanfare",
  levelCleared: "win",
  won: "fanfare",
};

/** Answers a command's events with sound and motion, each at the tile or relic that it came from. */
export function playCues(events: readonly GameEvent[], view: View, board: BoardWidget | undefined): void {
  const opened = sum(events.map((event) => (event.type === "opened" ? event.cells.length : 0)));
  if (opened > 0) playOpening(opened);

  // Every place is measured before anything is added, or the page would be laid out again for each.
  const labels = events
    .flatMap((event) => {
      const label = labelOf(event, view);
      return label && "source" in event ? { event, label } : [];
    })
    .slice(0, MOST_LABELS)
    .map(({ event, label }) => {
      const home = anchorOf(label.counter)?.getBoundingClientRect();
      return { event, label, place: placeOf(event, board), home };
    });
  // Words cover numbers, so a player who has moved on is rid of them.
  for (const word of document.querySelectorAll(`.${styles.word}`)) word.remove();
  labels.forEach(({ event, label, place, home }, nth) => {
    showLabel(label, place, home, nth * STAGGER_MS);
    if (event.type === "gold" && event.change > 3 && event.cell !== null && place && home)
      throwCoins(Math.min(MOST_COINS, Math.ceil(1.4 * Math.sqrt(event.change))), place, home);
  });
  for (const event of events) cueOnBoard(event, board);
  for (const sound of new Set(events.map(soundOf))) if (sound) playSound(sound);
}

function isBlast(event: GameEvent): event is Extract<GameEvent, { type: "used" }> & { item: "blast" } {
  return event.type === "used" && event.item === "blast";
}

function soundOf(event: GameEvent): Sound | undefined {
  if (isBlast(event)) return "explode";
  if (event.type === "gold" && event.change >= RICH) return "win";
  if (event.type === "oil") return event.total === 0 ? "sour" : undefined;
  if (event.type === "gold") return event.change > 0 ? "coin" : event.cell === null ? undefined : "sour";
  if (event.type === "lives") return event.change > 0 ? "chime" : "explode";
  if (event.type === "flagged") return event.flagged ? "flag" : "unflag";
  return PLAIN_SOUNDS[event.type];
}

function cueOnBoard(event: GameEvent, board: BoardWidget | undefined): void {
  if (event.type === "lives" && event.change < 0 && event.cell !== null) board?.explode(event.cell);
  if (event.type === "gold" && event.change > 0 && event.cell !== null) board?.sparkle(event.cell, "accent");
  if (isBlast(event) && event.cell !== null) board?.explode(event.cell);
  if (event.type === "exitFound") board?.sparkle(event.exit, "good");
  if (event.type === "acted") for (const cell of event.cells) board?.sparkle(cell, "accent-bright");
  if (event.type === "opened" && event.source !== PLAYER) board?.sparkle(event.cells[0] ?? 0, "text");
  if ("source" in event && event.type !== "idled" && !prefersReducedMotion()) {
    anchorOf(event.source)?.animate(
      { filter: ["brightness(2.2)", "none"], scale: [1.06, 1] },
      { duration: 600, easing: "ease-out" },
    );
  }
}

interface Label {
  text: string;
  tone: "gain" | "rich" | "loss" | "blow" | "word";
  /** The counter that a gain flies to, and whose icon it carries. */
  counter?: string;
}

/** Ore that pays its number squared shows the sum, so that the rule teaches itself. */
function sumOf({ source, cell, change }: Cause & { change: number }, { cells, expedition }: View): string {
  const seen = expedition && source === "ore" ? cells[cell ?? -1] : undefined;
  const number = seen?.shown && typeof seen.number === "number" ? seen.number : 0;
  return number > 1 && number * number === change ? `${number}×${number} = ${change}` : signed(change);
}

function labelOf(event: GameEvent, view: View): Label | undefined {
  if ("change" in event) {
    const gain = event.change > 0 !== (event.type === "surcharge");
    const rich = event.type === "gold" && event.change >= RICH;
    const text =
      sumOf(event, view) + (event.type === "oil" ? " oil" : event.type === "surcharge" ? " toll" : "");
    // The log may be out of sight, and a lost life must say what took it.
    if (event.type === "lives" && !gain)
      return { text: `${text} ${itemIn(bookOf(view), event.source).name}`, tone: "blow", counter: "lives" };
    return { text, tone: rich ? "rich" : gain ? "gain" : "loss", counter: event.type };
  }
  if (event.type === "exitFound")
    return { text: event.source === "daylight" ? "Daylight shows the way!" : "The way down!", tone: "word" };
  if ((event.type === "acted" || event.type === "idled") && event.cell !== null)
    return { text: event.text, tone: "word" };
}

/** Relics, tools and counters mark their elements with `data-anchor`. */
export function anchorOf(name: string | undefined): Element | null {
  return name === undefined ? null : document.querySelector(`[data-anchor="${CSS.escape(name)}"]`);
}

function placeOf(event: Cause & { exit?: number }, board: BoardWidget | undefined): DOMRect | undefined {
  // Most digs are dry, and a label on each would hide the numbers. The lantern shows it.
  const { source } = event;
  const cell = source === DRY ? null : (event.exit ?? event.cell);
  return cell !== null && board ? board.surface.rectOf(cell) : anchorOf(source)?.getBoundingClientRect();
}

/** `home` is where its counter is. */
function showLabel(
  { text, tone, counter }: Label,
  place: DOMRect | undefined,
  home: DOMRect | undefined,
  delayMs: number,
): void {
  const from = place ?? (home && new DOMRect(home.x, home.bottom + home.height, home.width, 0));
  if (!from) return;

  const element = document.createElement("span");
  element.className = `${styles.label} ${styles[tone]}`;
  element.ariaHidden = "true";
  element.append(anchorOf(counter)?.querySelector("svg")?.cloneNode(true) ?? "", text);
  document.body.append(element);
  const [x, y] = [from.x + from.width / 2, from.y];
  // Centred, but kept on the screen. Each later label sits a little higher, so that two from one tile can both be read.
  const across = `clamp(${MARGIN - x}px, -50%, ${innerWidth - MARGIN - x}px - 100%)`;
  const up = 0.6 + ((0.8 * (delayMs / STAGGER_MS)) % 2.4);
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    transform: `translate(${across}, ${-100 * up}%)`,
  });

  const durationMs = SHOWN_MS[tone];
  setTimeout(() => element.remove(), delayMs + durationMs);
  if (prefersReducedMotion()) return;
  const flies = tone === "gain" || tone === "rich";
  const end = flies && home ? `${home.x + home.width / 2 - x}px ${home.bottom - y}px` : "0 -1.5rem";
  element.animate(
    [
      { opacity: 0, translate: "0 0.75rem", scale: 0.6 },
      { opacity: 1, translate: "0 0", scale: 1, offset: 0.12 },
      { opacity: 1, translate: "0 -0.375rem", offset: 0.6, easing: "ease-in" },
      { opacity: flies ? 0.7 : 0, translate: end, scale: 0.85 },
    ],
    { duration: durationMs, delay: delayMs, fill: "both" },
  );
}

/** Coins leap from a find, and then fly to the purse. They end as one, since each ending rebuilds the page's layers. */
function throwCoins(count: number, from: DOMRect, home: DOMRect): void {
  if (prefersReducedMotion()) return;
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const purse = `${home.x + 12 - x}px ${home.y + home.height / 2 - y}px`;
  const duration = COIN_MS.first + COIN_MS.apart * count;
  const coins = Array.from({ length: count }, (_, nth) => {
    const coin = document.createElement("span");
    coin.className = `${styles.coin}`;
    Object.assign(coin.style, { left: `${x}px`, top: `${y}px` });
    document.body.append(coin);
    const angle = (2 * Math.PI * (nth + Math.random())) / count;
    const reach = from.width * (0.7 + Math.random() * 0.8);
    const peak = `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach - 12}px`;
    const arrives = (COIN_MS.first + COIN_MS.apart * nth) / duration;
    coin.animate(
      [
        { translate: "0 0", scale: 0.3, easing: "ease-out" },
        { translate: peak, scale: 1.1, offset: 0.35 * arrives, easing: "ease-in" },
        { translate: purse, scale: 0.7, offset: arrives, easing: "step-start" },
        { translate: purse, scale: 0 },
      ],
      { duration, fill: "both" },
    );
    return coin;
  });
  setTimeout(() => {
    for (const coin of coins) coin.remove();
  }, duration);
}
