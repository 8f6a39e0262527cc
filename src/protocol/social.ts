import * as z from "zod/mini";

export const achievementSchema = z.object({ id: z.string(), name: z.string(), text: z.string() });
export type Achievement = z.infer<typeof achievementSchema>;
