import { type FastifyRequest, type FastifyServerOptions, LogController } from "fastify";
import type { Api } from "../context.ts";
import { redactError } from "../db/errors.ts";
import type { LogLevel } from "./logLevels.ts";

export interface LogSettings {
  level: LogLevel;
  /** Takes each entry as a line of JSON. */
  stream: { write(line: string): void };
}

/** A request is told by its route's pattern, because its address may hold a name or a token. */
export function describeRequest({ method, routeOptions }: FastifyRequest): {
  method: string;
  route?: string;
} {
  return { method, route: routeOptions.url };
}

export function loggerOptions(log: LogSettings | undefined): FastifyServerOptions {
  if (!log) return {};
  return {
    logger: {
      ...log,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
      // For the entries that Fastify and its plugins write themselves.
      serializers: {
        req: describeRequest,
        err: (error) => ({ type: "Error", stack: "", ...redactError(error) }),
      },
    },
    logController: new LogController({ disableRequestLogging: true }),
    // The default makes a logger for every request, whether or not it logs.
    childLoggerFactory: (logger) => logger,
  };
}

/** Below `info` no hook is added, so a request that succeeds pays nothing for logging. */
export function logRequests(app: Api): void {
  if (app.log.level !== "info") return;
  app.addHook("onResponse", (request, { statusCode, elapsedTime }, done) => {
    const entry = { status: statusCode, ms: Math.round(elapsedTime), address: request.ip };
    app.log.info({ ...describeRequest(request), ...entry }, "request");
    done();
  });
}
