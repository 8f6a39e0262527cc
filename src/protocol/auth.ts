import * as z from "zod/mini";

const playerSchema = z.object({ id: z.uuid(), guest: z.boolean() });
export type Player = z.infer<typeof playerSchema>;

export const grantSchema = z.object({
  accessToken: z.string(),
  expiresInSeconds: z.int(),
  player: playerSchema,
});
export type Grant = z.infer<typeof grantSchema>;
