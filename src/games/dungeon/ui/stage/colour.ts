import { token } from "../../../../client/design/token.ts";

/** `#rrggbb` for a colour that may be given as `var(--token)`. */
export function resolve(colour: string): string {
  const name = /^var\(--([\w-]+)\)$/.exec(colour)?.[1];
  const value = name ? token(name) : colour;
  // The build shortens tokens such as #ffffff to three digits.
  return value.length === 4 ? value.replace(/\w/g, "$&$&") : value;
}

function channel(hex: string, index: number): number {
  return Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) || 0;
}

function byte(value: number): string {
  return Math.round(Math.max(0, Math.min(255, value)))
    .toString(16)
    .padStart(2, "0");
}

function hexOf(channelAt: (index: number) => number): string {
  return `#${byte(channelAt(0))}${byte(channelAt(1))}${byte(channelAt(2))}`;
}

export function mix(from: string, to: string, share: number): string {
  return hexOf((index) => channel(from, index) * (1 - share) + channel(to, index) * share);
}

/** The same colour under more light (above 1) or less. */
export function shade(hex: string, brightness: number): string {
  return hexOf((index) => channel(hex, index) * brightness);
}

export function alpha(hex: string, opacity: number): string {
  return `${hex}${byte(opacity * 255)}`;
}

export const WHITE = "#ffffff";
export const BLACK = "#000000";
