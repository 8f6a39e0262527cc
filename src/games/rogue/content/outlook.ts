import type { Outlook } from "../rules/content.ts";

/** For what only pays off later: in the last shop there is no later. */
export function anotherShopFollows({ levels }: Outlook): boolean {
  return levels.length > 1;
}

export function challengesRemain({ levels }: Outlook): boolean {
  return levels.some(({ challenges }) => Object.keys(challenges).length > 0);
}
