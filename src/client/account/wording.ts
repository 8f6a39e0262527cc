import type { Player } from "#protocol/auth.ts";
import type { Person } from "#protocol/social.ts";
import type { SessionLoss } from "./profiles.ts";

/** What has happened, and what becomes of the moves that are made without a session. */
export const LOSS_TEXTS: Readonly<Record<SessionLoss, string>> = {
  "signed-out": "You have been signed out. This browser keeps your moves until you sign in again.",
  banned: "An admin has banned this account. This browser keeps your moves, in case the ban is lifted.",
  deleted:
    "This account no longer exists. If you did not delete it, create it again under the same name, and this browser sends the play that it holds.",
};

export function welcomeText({ username }: Player): string {
  return `You are signed in as ${username}.`;
}

/** Only a guest has no name, and a guest is shown only to themselves. */
export function shownName({ displayName, username }: Person): string {
  return displayName ?? username ?? "You";
}
