import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { api } from "../../../client/api/api.ts";
import { Button } from "../../../client/design/Button.tsx";
import { Confirm } from "../../../client/design/Dialog.tsx";
import { toast } from "../../../client/design/toasts.ts";
import type { Player } from "../../../protocol/auth.ts";
import { Fault } from "../Form.tsx";
import { sendUnsent } from "../unsent.ts";
import { useAction } from "../useAction.ts";

/** Sends the queue and the Daily first, and asks before it leaves any of it behind. */
export function SignOutButton({ player, everywhere }: { player: Player; everywhere?: boolean }): ReactNode {
  const [unsent, setUnsent] = useState("");
  const action = useAction();

  async function signOut(): Promise<void> {
    setUnsent("");
    if (everywhere) {
      await api.requestAs(player, { method: "DELETE", path: "/account/sessions", answer: z.undefined() });
    }
    toast(everywhere ? "You are signed out everywhere." : "You are signed out.");
    await api.signOut();
  }

  async function sendThenSignOut(): Promise<void> {
    const left = await sendUnsent();
    if (left) setUnsent(left);
    else await signOut();
  }

  return (
    <>
      <Button aria-disabled={action.busy} onClick={() => action.run(sendThenSignOut)}>
        {everywhere ? "Sign out everywhere" : "Sign out"}
      </Button>
      <Fault text={action.fault} />
      {unsent && (
        <Confirm
          title="Not saved yet"
          action="Sign out anyway"
          onConfirm={() => action.run(signOut)}
          onClose={() => setUnsent("")}
        >
          The server is still missing {unsent}. This browser keeps your moves for you alone, and sends them
          when you next sign in here.
        </Confirm>
      )}
    </>
  );
}
