import unschedule from "icon:lucide/calendar-x";
import { type ReactNode, useState } from "react";
import { useAction } from "#client/api/useAction.ts";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { toast } from "#client/design/toasts.ts";
import { Fault } from "#community/account/Form.tsx";
import type { LibraryEntry } from "#protocol/library.ts";
import { standingOf } from "../library/standing.ts";
import { useMapSearch } from "../library/useMapSearch.tsx";
import { MapTile, MapTiles } from "../parts/MapTile.tsx";
import { Toolbar } from "../parts/Toolbar.tsx";
import { bookingsOf, type Plan, unbook } from "../plan.ts";
import { shortWeek } from "../wording.ts";
import { ScheduleDialog, schedule } from "./ScheduleDialog.tsx";
import { NOW } from "./WeekChoice.tsx";

const TAKEN_IN_AT_A_GLANCE = 14;

interface PlanDialogProps {
  plan: Plan;
  onClose(): void;
}

/** Chooses the map of a coming week. */
export function WeekDialog({ plan, monday, onClose }: PlanDialogProps & { monday: string }): ReactNode {
  const action = useAction();
  const week = plan.coming.find((each) => each.monday === monday);
  // Kept for a second try, since a first whose answer was lost has already changed the week.
  const [unbooking, setUnbooking] = useState<LibraryEntry>();
  const [moving, setMoving] = useState<LibraryEntry>();
  // It started while the dialog was open.
  if (!week) return null;
  if (moving) return <ScheduleDialog plan={plan} map={moving} first={monday} onClose={onClose} />;
  const booked = week.booked ? week.map : unbooking;

  function pick(map: LibraryEntry): void {
    const held = bookingsOf(plan, map.id);
    if (held.length > 0 && held.every((each) => each.monday !== monday)) setMoving(map);
    else action.run(() => schedule(plan, map, monday).then(onClose));
  }

  async function leaveToLibrary(map: LibraryEntry): Promise<void> {
    setUnbooking(map);
    await unbook(monday, map.id);
    toast(`The map for ${shortWeek(monday)} is automatic again.`);
    onClose();
  }

  return (
    <Dialog wide title={`The map for ${shortWeek(monday)}`} onClose={onClose}>
      <Toolbar>
        <p>
          <bdi>{week.map.name}</bdi>
          {week.booked
            ? " is scheduled. Choose another to take its place."
            : " is next in line, unless you choose a map."}
        </p>
        {booked && (
          <Button icon={unschedule} onClick={() => action.run(() => leaveToLibrary(booked))}>
            Unschedule
          </Button>
        )}
      </Toolbar>
      <Fault text={action.fault} />
      <Maps plan={plan} current={week.booked ? week.map : undefined} onPick={pick} />
    </Dialog>
  );
}

/** Chooses a map to end the running week with, and then warns. */
export function StartDialog({ plan, onClose }: PlanDialogProps): ReactNode {
  const [map, setMap] = useState<LibraryEntry>();
  if (map) return <ScheduleDialog plan={plan} map={map} first={NOW} onClose={onClose} />;
  return (
    <Dialog wide title="Which map should start?" onClose={onClose}>
      <Maps plan={plan} onPick={setMap} />
    </Dialog>
  );
}

interface MapsProps {
  plan: Plan;
  current?: LibraryEntry;
  onPick(map: LibraryEntry): void;
}

function Maps({ plan, current, onPick }: MapsProps): ReactNode {
  const { field, found, notice } = useMapSearch(plan.maps);
  return (
    <>
      {plan.maps.length > TAKEN_IN_AT_A_GLANCE && field}
      {notice}
      <MapTiles>
        {found.map((map) => (
          <MapTile key={map.id} map={map} aria-current={map === current} onClick={() => onPick(map)}>
            <small>{standingOf(plan, map).text}</small>
          </MapTile>
        ))}
      </MapTiles>
    </>
  );
}
