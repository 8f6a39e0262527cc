import door from "icon:game-icons/locked-door";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { Button } from "../../../client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "../../../client/design/StateScreen.tsx";
import { toast } from "../../../client/design/toasts.ts";
import { googleOutcomeSchema } from "../../../protocol/account.ts";
import { faultOf } from "../useAction.ts";
import { enter, welcome } from "./enter.ts";

/** Answers where to go next. */
async function finish(query: string): Promise<string> {
  const { outcome, returnTo, grant } = await enter(
    { method: "POST", path: "/auth/google/finish", body: { query }, answer: googleOutcomeSchema },
    (answer) => answer.grant,
  );
  if (outcome === "needs-username") return `/account/username?${new URLSearchParams({ returnTo })}`;
  if (grant) welcome(grant.player);
  else toast("Google is linked to your account.");
  return returnTo;
}

/** Where the provider sends the browser back to. */
export function GoogleReturn(): ReactNode {
  const { search } = useLocation();
  const navigate = useNavigate();
  const [fault, setFault] = useState<string>();
  // A code works once, and in development every effect runs twice.
  const started = useRef(false);
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    finish(search).then(
      (next) => navigate(next, { replace: true }),
      (error) => setFault(faultOf(error)),
    );
  }, [search, navigate]);

  if (!fault) return <LoadingScreen />;
  return (
    <StateScreen figure={door} title="That did not work" text={fault}>
      <Button tone="primary" onClick={() => navigate("/account", { replace: true })}>
        Back to your account
      </Button>
    </StateScreen>
  );
}
