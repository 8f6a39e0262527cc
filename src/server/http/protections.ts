import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import { API_ROOT } from "../../protocol/api.ts";
import type { Api } from "../context.ts";
import { ApiError } from "./errors.ts";
import { API_RATE } from "./limits.ts";

export async function protect(app: Api): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        "font-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "style-src": ["'self'", "'unsafe-inline'"],
        // It would break plain HTTP on a home network.
        "upgrade-insecure-requests": null,
      },
    },
    // Whether a domain is HTTPS for good is for the proxy in front to say.
    strictTransportSecurity: false,
  });
  await app.register(rateLimit, {
    ...API_RATE,
    allowList: (request) => !request.routeOptions.url?.startsWith(API_ROOT),
    errorResponseBuilder: (_request, { max, after }) =>
      new ApiError("rate_limited", `This address has used its ${max} requests. Try again in ${after}.`),
  });
}
