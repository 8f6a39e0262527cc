import type { Rune } from "../../rules/content/magic.ts";
import { elementColor } from "../words/colors.ts";

export function runeColor(rune: Rune): string {
  if (rune.kind === "essence") return elementColor(rune.element);
  return rune.kind === "form" ? "var(--accent-bright)" : "var(--insight)";
}
