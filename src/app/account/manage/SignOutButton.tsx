import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { api } from "../../../client/api/api.ts";
import { Button } from "../../../client/design/Button.tsx";
import { Confirm } from "../../../client/design/Dialog.tsx";
import { toast } from "../../../client/design/toasts.ts";
import { countOf } from "../../../client/format.ts";
import { sendQueue } from "../../../games/world/ui/saves/world.ts";
import type { Player } from "../../../protocol/auth.ts";
import { Fault } from "../Form.tsx";
import { useAction } from "../useAction.ts";

/** Sends the queue first, and asks before it leaves any of it behind. */
export function SignOutButton({ player, everywhere }: { player: Player; everywhere?: boolean }): ReactNode {
  const [unsent, setUnsent] = useState(0);
  const action = useAction();

  async function signOut(): Promise<void> {
    setUnsent(0);
    if (everywhere) {
      await api.requestAs(player, { method: "DELETE", path: "/account/sessions", answer: z.undefined() });
    }
    toast(everywhere ? "You are signed out everywhere." : "You are signed out.");
    await api.signOut();
  }

  async function sendThenSignOut(): Promise<void> {
    const left = await sendQueue();
    if (left > 0) setUnsent(left);
    else await signOut();
  }

  return (
    <>
      <Button aria-disabled={action.busy} onClick={() => action.run(sendThenSignOut)}>
        {everywhere ? "Sign out everywhere" : "Sign out"}
      </Button>
      <Fault text={action.fault} />
      {unsent > 0 && (
        <Confirm
          title="Not saved yet"
          action="Sign out anyway"
          onConfirm={() => action.run(signOut)}
          onClose={() => setUnsent(0)}
        >
          The server is still missing {countOf(unsent, "board")}. This browser keeps your moves for you alone,
          and sends them when you next sign in here.
        </Confirm>
      )}
    </>
  );
}
