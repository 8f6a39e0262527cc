import type { ReactNode } from "react";
import { useWayBack } from "../../client/design/useWayBack.ts";
import { Studio } from "./Studio.tsx";

/** The studio for everyone. Its draft never leaves the browser. */
export default function StudioPage(): ReactNode {
  return <Studio draftId="own" back={useWayBack()} />;
}
