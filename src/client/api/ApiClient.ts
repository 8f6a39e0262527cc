import * as z from "zod/mini";
import { API_ROOT, errorSchema } from "../../protocol/api.ts";
import { type Grant, grantSchema, type Player } from "../../protocol/auth.ts";
import { type Profiles, profileOf, signedOut, withPlayer } from "../account/profiles.ts";
import { toast } from "../design/toasts.ts";
import type { Store } from "../store.ts";

const TIMEOUT_MS = 15_000;

export interface ApiRequest<T> {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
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

export function isRefusal(error: unknown, ...codes: string[]): error is RefusedRequest {
  return error instanceof RefusedRequest && codes.includes(error.code);
}

/** Talks to the server, and keeps `profiles` in step with who the server says this browser is. */
export class ApiClient {
  readonly profiles: Store<Profiles>;
  readonly #fetch: typeof fetch;
  /** Held in memory only. The lasting credential is a cookie that scripts cannot read. */
  #grant: Grant | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(profiles: Store<Profiles>, fetcher: typeof fetch = (url, init) => fetch(url, init)) {
    this.profiles = profiles;
    this.#fetch = fetcher;
  }

  /** The local profile whose saves may be sent now. */
  get profile(): string {
    return profileOf(this.profiles.get());
  }

  /** Who this browser is to the server, if anyone. */
  async knownPlayer(): Promise<Player | undefined> {
    return this.#heldPlayer() ?? this.#inTurn(async () => this.#heldPlayer() ?? this.#refresh());
  }

  /** The same, becoming a guest if need be. */
  async ensurePlayer(): Promise<Player> {
    return (
      (await this.knownPlayer()) ??
      (await this.enter(post("/auth/guest", grantSchema), (grant) => grant)).player
    );
  }

  /** Makes a request that may change who this browser is, such as signing in. */
  enter<T>(request: ApiRequest<T>, grantIn: (answer: T) => Grant | undefined): Promise<T> {
    return this.#inTurn(async () => {
      await this.#finishLeaving();
      const answer = await this.request(request);
      const grant = grantIn(answer);
      if (grant) this.#accept(grant);
      return answer;
    });
  }

  /** Takes effect here at once. Without a connection, the server is told before anything else is asked of it. */
  async signOut(): Promise<void> {
    this.#grant = undefined;
    this.profiles.set(signedOut(this.profiles.get()));
    await this.#inTurn(() => this.#finishLeaving()).catch(() => undefined);
  }

  /** Renews an expired token on the way, but never sends one player's request with another's token. */
  async requestAs<T>(player: Pick<Player, "id">, request: ApiRequest<T>): Promise<T> {
    const send = async (): Promise<T> => {
      await this.knownPlayer();
      if (this.#heldPlayer()?.id === player.id) return this.request(request, this.#grant?.accessToken);
      throw new RefusedRequest(401, {
        code: "unauthorized",
        message: "This browser is no longer that player.",
      });
    };
    try {
      return await send();
    } catch (error) {
      if (!isRefusal(error, "unauthorized", "banned")) throw error;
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
      // A rotated cookie has to arrive even if the page has gone by then.
      keepalive: path === "/auth/refresh",
      signal: AbortSignal.timeout(timeoutMs ?? TIMEOUT_MS),
    });
    const json: unknown = response.status === 204 ? undefined : await response.json();
    // An error in any other shape came from a proxy, so it fails to parse and is no verdict on the request.
    if (!response.ok) throw new RefusedRequest(response.status, errorSchema.parse(json).error);

    const parsed = answer.safeParse(json);
    if (!parsed.success) throw new UnknownAnswer(`The answer to ${path} is not understood.`);
    return parsed.data;
  }

  /** Another tab may have changed the player since the token was granted. */
  #heldPlayer(): Player | undefined {
    const { player } = this.profiles.get();
    return player && player.id === this.#grant?.player.id ? player : undefined;
  }

  async #refresh(): Promise<Player | undefined> {
    await this.#finishLeaving();
    const isSignedIn = (): boolean => this.profiles.get().player?.guest === false;
    let reason = "You have been signed out. Sign in again to get back to your tiles.";
    const grant = await this.request(post("/auth/refresh", z.optional(grantSchema))).catch((error) => {
      if (isRefusal(error, "session_reused")) return undefined;
      if (!isRefusal(error, "banned") || !isSignedIn()) throw error;
      reason = error.message;
      this.profiles.set({ ...this.profiles.get(), leaving: true });
      return undefined;
    });
    if (!grant && isSignedIn()) toast(reason, "warning");
    // The player may have signed out while the answer was on its way.
    this.#accept(this.profiles.get().leaving ? undefined : grant);
    return this.#heldPlayer();
  }

  #accept(grant: Grant | undefined): void {
    this.#grant = grant;
    const known = this.profiles.get();
    const next = withPlayer(known, grant?.player ?? null);
    if (JSON.stringify(next) !== JSON.stringify(known)) this.profiles.set(next);
  }

  async #finishLeaving(): Promise<void> {
    if (!this.profiles.get().leaving) return;
    await this.request(post("/auth/logout", z.undefined()));
    this.profiles.set({ ...this.profiles.get(), leaving: false });
  }

  /** Requests that set the cookie take turns: in this tab, and among tabs wherever Web Locks exist. */
  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const locks: LockManager | undefined = globalThis.navigator?.locks;
    const result = this.#turn.then(() => (locks ? locks.request("underfoot/session", task) : task()));
    this.#turn = result.catch(() => undefined);
    return result;
  }
}

function post<T>(path: string, answer: z.ZodMiniType<T>): ApiRequest<T> {
  return { method: "POST", path, body: {}, answer };
}
