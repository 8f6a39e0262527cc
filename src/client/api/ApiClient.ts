import * as z from "zod/mini";
import { API_ROOT, errorSchema } from "../../protocol/api.ts";
import { type Grant, grantSchema, type Player } from "../../protocol/auth.ts";

const TIMEOUT_MS = 15_000;

interface ApiRequest<T> {
  method?: "POST" | "PUT";
  path: string;
  body?: object;
  answer: z.ZodMiniType<T>;
  timeoutMs?: number;
}

/** The server said no. Any other failure means that it was not heard from. */
export class RefusedRequest extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, { code, message }: { code: string; message: string }) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** The server answered in a form that this version of the game does not know. */
export class UnknownAnswer extends Error {}

export class ApiClient {
  readonly #fetch: typeof fetch;
  /** Held in memory only. The lasting credential is a cookie that scripts cannot read. */
  #grant: Grant | undefined;

  constructor(fetcher: typeof fetch = (url, init) => fetch(url, init)) {
    this.#fetch = fetcher;
  }

  /** Who this browser is to the server, if anyone. */
  async knownPlayer(): Promise<Player | undefined> {
    const answer = z.optional(grantSchema);
    this.#grant ??= await this.request({ method: "POST", path: "/auth/refresh", body: {}, answer });
    return this.#grant?.player;
  }

  /** The same, becoming a guest if need be. */
  async ensurePlayer(): Promise<Player> {
    this.#grant ??= await this.request({
      method: "POST",
      path: "/auth/guest",
      body: {},
      answer: grantSchema,
    });
    return this.#grant.player;
  }

  /** Renews an expired token on the way, but never sends one player's request with another's token. */
  async requestAs<T>(player: Player, request: ApiRequest<T>): Promise<T> {
    const send = async (): Promise<T> => {
      if ((await this.knownPlayer())?.id === player.id)
        return this.request(request, this.#grant?.accessToken);
      throw new RefusedRequest(401, {
        code: "unauthorized",
        message: "This browser is no longer that player.",
      });
    };
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof RefusedRequest && error.status === 401)) throw error;
      this.#grant = undefined;
      return send();
    }
  }

  async request<T>({ method, path, body, answer, timeoutMs }: ApiRequest<T>, token?: string): Promise<T> {
    const response = await this.#fetch(API_ROOT + path, {
      method,
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs ?? TIMEOUT_MS),
    });
    const json: unknown = response.status === 204 ? undefined : await response.json();
    // An error in any other shape came from a proxy, so it fails to parse and is no verdict on the request.
    if (!response.ok) throw new RefusedRequest(response.status, errorSchema.parse(json).error);

    const parsed = answer.safeParse(json);
    if (!parsed.success) throw new UnknownAnswer(`The answer to ${path} is not understood.`);
    return parsed.data;
  }
}

export const api = new ApiClient();
