import type { PerTier } from "./worldMap.ts";

/** Circle, leaf, triangle, diamond, star and crown, about the origin of a tile 100 across. No two have a like outline. */
export const TIER_MARKS: PerTier<string> = [
  "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0Z",
  "M-21 21Q-23-23 21-21Q23 23-21 21Z",
  "M0-24L25 19H-25Z",
  "M0-28L21 0L0 28L-21 0Z",
  "M0-28L8-9L28-7L13 6L18 26L0 15L-18 26L-13 6L-28-7L-8-9Z",
  "M-22 20L-28-17L-12-3L0-23L12-3L28-17L22 20Z",
];
