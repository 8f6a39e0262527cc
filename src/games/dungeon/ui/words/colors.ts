import type { Source } from "../../rules/state/battle.ts";
import type { Element } from "../../rules/vocabulary.ts";

export function elementColor(element: Element | undefined = "physical"): string {
  return `var(--element-${element})`;
}

/** An action takes the colour of its leading element. */
export function sourceColor({ elements, motion }: Source): string {
  return elementColor(elements[0] ?? (motion === "mend" ? "life" : "physical"));
}
