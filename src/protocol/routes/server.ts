import { healthSchema } from "../api.ts";
import { rotationSchema } from "../schedule.ts";
import type { Route } from "./route.ts";

export const GET_HEALTH = { method: "GET", path: "/health", answer: healthSchema } satisfies Route;

export const RUN_SCHEDULED_JOBS = {
  method: "GET",
  path: "/cron/rotation",
  token: "required",
  answer: rotationSchema,
} satisfies Route;
