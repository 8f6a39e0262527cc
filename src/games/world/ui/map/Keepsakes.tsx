import chart from "icon:lucide/chart-line";
import saveImage from "icon:lucide/image-down";
import history from "icon:lucide/rotate-ccw-clock";
import type { ReactNode } from "react";
import { Button, IconButton } from "#client/design/Button.tsx";
import { useMembership } from "../club/membership.ts";
import { savePoster } from "./poster.ts";
import type { MapPage } from "./useMapPage.ts";

/** This week's picture to keep, and the boards and the week to look back on. */
export function Keepsakes({ page, inWords }: { page: MapPage; inWords?: boolean }): ReactNode {
  const { world, progress, open } = page;
  const hasRecap = Boolean(useMembership(world)?.recap);
  const buttons = [
    { icon: saveImage, label: "Save your map as a picture", onClick: () => savePoster(world.week, progress) },
    { icon: chart, label: "Your records", to: "/practice/records/world" },
    ...(hasRecap ? [{ icon: history, label: "Last week's recap", onClick: () => open("recap") }] : []),
  ];
  return buttons.map(({ label, ...button }) =>
    inWords ? (
      <Button key={label} {...button}>
        {label}
      </Button>
    ) : (
      <IconButton key={label} tone="quiet" label={label} {...button} />
    ),
  );
}
