import type { FastifyRequest } from "fastify";
import { API_ROOT } from "../../protocol/api.ts";
import { type Caller, requireAdmin } from "../auth/authenticate.ts";
import type { Api, Context } from "../context.ts";
import { closeOverdueWeek } from "../world/weeks.ts";

/** Guards every route under `/admin/`, wherever it is declared. */
export function guardAdminRoutes(api: Api, context: Context): void {
  api.decorateRequest("admin", null);
  // After the rate limit, but before the body is read, so that nobody else learns even what is wrong with it.
  api.addHook("preParsing", async (request) => {
    if (!request.routeOptions.url?.startsWith(`${API_ROOT}/admin/`)) return;
    request.setDecorator("admin", await requireAdmin(context, request));
    // What is done after Monday must not reach the ranks of the old week, or the map of the new one.
    await closeOverdueWeek(context);
  });
}

export function adminIdOf(request: FastifyRequest): string {
  return request.getDecorator<Caller>("admin").id;
}
