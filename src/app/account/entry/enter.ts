import { useNavigate, useSearchParams } from "react-router";
import type { ApiRequest } from "../../../client/api/ApiClient.ts";
import { api } from "../../../client/api/api.ts";
import { toast } from "../../../client/design/toasts.ts";
import { browserDatabase } from "../../../client/saving/browserDatabase.ts";
import { isLocalPath } from "../../../protocol/account.ts";
import { type Grant, grantSchema, type Player } from "../../../protocol/auth.ts";
import { handOverSetAside } from "../profileSaves.ts";
import { sendUnsent } from "../unsent.ts";

/** The page that led here. Anyone can write a link, so an address on another site is ignored. */
export function useReturnTo(): string {
  const [search] = useSearchParams();
  const path = search.get("returnTo") ?? "";
  return isLocalPath(path) ? path : "/account";
}

export function welcome({ username }: Player): void {
  toast(`You are signed in as ${username}.`);
}

/** Makes a request that may sign this browser in, and sees to what a guest brings along. */
export async function enter<T>(
  request: ApiRequest<T>,
  grantIn: (answer: T) => Grant | undefined,
): Promise<T> {
  // What is unsent goes first, so that the server has all of the guest's play.
  await sendUnsent();
  const guest = api.profiles.get().player?.guest === false ? undefined : api.profile;
  const answer = await api.enter(request, grantIn);
  const heir = api.profile;
  if (guest && guest !== heir)
    void browserDatabase().then((database) => handOverSetAside(database, { guest, heir }));
  return answer;
}

/** Signs up or in by one of the routes that grant a session, and by default goes back to where the player was. */
export function useEnter(onEntered?: () => void): (path: string, body: object) => Promise<void> {
  const navigate = useNavigate();
  const returnTo = useReturnTo();
  return async (path, body) => {
    const { player } = await enter({ method: "POST", path, body, answer: grantSchema }, (grant) => grant);
    welcome(player);
    if (onEntered) onEntered();
    else await navigate(returnTo, { replace: true });
  };
}
