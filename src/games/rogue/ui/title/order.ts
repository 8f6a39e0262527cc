import type { Setup } from "../../rules/state.ts";

/** A new run as it is typed into the form, or given in a link. */
export interface Order {
  ruleset: string;
  seed: string;
  size: string;
}

export function orderFromLink(query: URLSearchParams, defaultRuleset: string): Order {
  const ruleset = query.get("rules")?.trim().toLowerCase() || defaultRuleset;
  return { ruleset, seed: query.get("seed") ?? "", size: query.get("size") ?? "" };
}

/** The rules judge the result, so a size that is no number is passed on as one that they will refuse. */
export function setupOf({ ruleset, size }: Order): Setup {
  if (size.trim() === "") return { ruleset };
  return { ruleset, size: /^\s*\d+\s*$/.test(size) ? Number(size) : Number.NaN };
}
