import * as z from "zod/mini";
import { openLocalValue } from "./storage/localValue.ts";

export const HOLD_MS = { min: 150, max: 800, step: 25 };
export const CELL_SIZE = { min: 20, max: 64, step: 2 };
export const BOARD_SKINS = ["dark", "light", "classic"] as const;
export const VOLUME = { min: 0, max: 100, step: 5 };

const within = ({ min, max }: typeof VOLUME): z.ZodMiniNumber =>
  z.number().check(z.minimum(min), z.maximum(max));

// Each has a default, and unknown ones are kept, so a new setting needs no migration.
const settingsSchema = z.object({
  leftClickChords: z._default(z.boolean(), true),
  questionMarks: z._default(z.boolean(), false),
  tapFlagsMines: z._default(z.boolean(), false),
  boardSkin: z._default(z.enum(BOARD_SKINS), "dark"),
  cellSize: z._default(within(CELL_SIZE), 52),
  holdMs: z._default(within(HOLD_MS), 300),
  turnWideBoards: z._default(z.boolean(), true),
  battleSpeed: z._default(z.literal([1, 2, 4]), 1),
  muted: z._default(z.boolean(), false),
  volume: z._default(within(VOLUME), 60),
  dismissedTips: z._default(z.array(z.string()), []),
});
export type Settings = z.infer<typeof settingsSchema>;

export const settings = openLocalValue<Settings>("settings", {
  format: { name: "settings file", schema: z.looseObject(settingsSchema.shape), migrations: [] },
  initial: settingsSchema.parse({}),
  newFields: ["tapFlagsMines", "boardSkin"],
});

export function dismissTips(id: string): void {
  changeSettings({ dismissedTips: [...new Set([...settings.get().dismissedTips, id])] });
}

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
}
