import type { Achievement } from "../protocol/achievements.ts";
import { toast } from "./design/toasts.ts";

const LIST = new Intl.ListFormat("en-GB");

/** Several that come together share one message, so that none is pushed off the screen. */
export function announceAchievements(earned: readonly Achievement[]): void {
  const [first, ...more] = earned;
  if (!first) return;
  const names = LIST.format(earned.map(({ name }) => name));
  toast(
    more.length > 0 ? `Achievements earned: ${names}` : `Achievement earned: ${names}. ${first.text}`,
    "triumph",
  );
}
