import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

interface Route {
  src?: string;
  dest?: string;
  status?: number;
  headers?: Record<string, string>;
  continue?: boolean;
  handle?: string;
}

/** A stand-in for Vercel's router, as far as our routes use it. */
export function route(routes: Route[], staticRoot: string, path: string) {
  const headers: Record<string, string> = {};
  const file = join(staticRoot, path === "/" ? "index.html" : path);
  for (const { src, dest, status = 200, ...rule } of routes) {
    if (rule.handle === "filesystem" && existsSync(file) && statSync(file).isFile())
      return { status, headers, file };
    if (!src || !new RegExp(src).test(path)) continue;
    Object.assign(headers, rule.headers);
    if (rule.continue) continue;
    if (dest === "/api/index") return { status, headers, isFunction: true };
    return { status, headers, file: dest && join(staticRoot, dest) };
  }
  return { status: 404, headers };
}
