import type { Context } from "../context.ts";

export async function offerFirstAdmin(_context: Pick<Context, "db" | "now">): Promise<string | null> {
  return null;
}
