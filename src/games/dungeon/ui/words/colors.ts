import type { Source } from "../../rules/state/battle.ts";
import type { Element } from "../../rules/vocabulary.ts";

export function elementColor(element: Element | undefined = "physical"): string {
  return `var(--element-${element})`;
}

/** The element whose colour an action takes. */
export function leadingElement({ elements, motion }: Source): Element {
  return elements[0] ?? (motion === "mend" ? "life" : "physical");
}

export function sourceColor(source: Source): string {
  return elementColor(leadingElement(source));
}
