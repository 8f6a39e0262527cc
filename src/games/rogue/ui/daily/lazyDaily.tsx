import { lazy, type ReactNode, Suspense } from "react";
import { DailyFrame } from "./DailyFrame.tsx";

// The Daily is the one part of the roguelike that needs a server. If its script cannot be had, the rest plays on.
const Offer = lazy(() =>
  import("./DailyOffer.tsx").catch(() => ({
    default: (): ReactNode => <DailyFrame headline="Out of reach" text="The Daily needs a connection." />,
  })),
);

export const DailyScreen = lazy(() => import("./DailyScreen.tsx"));

export function DailyPanel(): ReactNode {
  return (
    <Suspense fallback={<DailyFrame />}>
      <Offer />
    </Suspense>
  );
}
