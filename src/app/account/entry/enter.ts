import { useNavigate, useSearchParams } from "react-router";
import { api } from "../../../client/api/api.ts";
import { toast } from "../../../client/design/toasts.ts";
import { isLocalPath } from "../../../protocol/account.ts";
import { grantSchema, type Player } from "../../../protocol/auth.ts";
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

/** Signs up or in by one of the routes that grant a session, and goes back to where the player was. */
export function useEnter(): (path: string, body: object) => Promise<void> {
  const navigate = useNavigate();
  const returnTo = useReturnTo();
  return async (path, body) => {
    // What is unsent goes first, so that the server has all of the guest's play to bring along.
    await sendUnsent();
    const { player } = await api.enter({ method: "POST", path, body, answer: grantSchema }, (grant) => grant);
    welcome(player);
    await navigate(returnTo, { replace: true });
  };
}
