import * as z from "zod/mini";

// Players' picks are stored, so these names are permanent.
// biome-ignore format: a list of words
export const AVATAR_FIGURES = [
  "fox", "owl", "wolf", "bear", "stag", "raven", "frog", "rabbit", "cat", "badger", "mole", "hedgehog",
  "bat", "octopus", "snail", "beetle", "dragon", "goblin", "dwarf", "wizard", "witch", "knight", "ghost", "toadstool",
] as const;
export const AVATAR_COLORS = ["blue", "green", "red", "violet", "amber", "teal", "pink", "silver"] as const;

export type AvatarFigure = (typeof AVATAR_FIGURES)[number];
export type AvatarColor = (typeof AVATAR_COLORS)[number];

/** A picked avatar: a figure and a colour, as in `fox-amber`. */
export const avatarSchema = z
  .string()
  .check(
    z.regex(
      new RegExp(`^(${AVATAR_FIGURES.join("|")})-(${AVATAR_COLORS.join("|")})$`),
      "An avatar is a known figure and colour, such as fox-amber",
    ),
  );
