import { crafterWith } from "./crafter/crafter.ts";
import { randomFor } from "./random.ts";
import { starter } from "./starter/starter.ts";

export const BOTS = { crafter: crafterWith({}), starter, random: randomFor(1000) };
export type BotName = keyof typeof BOTS;
