import * as z from "zod/mini";

export const API_ROOT = "/api/v1";

/** Every error code, with its HTTP status. */
export const ERROR_STATUS = {
  bad_request: 400,
  unauthorized: 401,
  not_found: 404,
  unknown_week: 404,
  unknown_tile: 404,
  unknown_generator: 409,
  week_closed: 410,
  too_large: 413,
  unsupported_type: 415,
  bad_log: 422,
  false_status: 422,
  unpaid_revival: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

// The code is an open string on the wire, so that an older client can read a newer server's errors.
export const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

export const healthSchema = z.object({ status: z.literal("ok") });
