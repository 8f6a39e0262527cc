import undo from "icon:lucide/undo-2";
import { type ReactNode, useState } from "react";
import { RefusedRequest } from "#client/api/ApiClient.ts";
import { useAnswer } from "#client/api/queries.ts";
import { useAction } from "#client/api/useAction.ts";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { toast } from "#client/design/toasts.ts";
import { Fault } from "#community/account/Form.tsx";
import { listOf } from "#kernel/words.ts";
import { KEPT_VERSIONS, type MapVersion } from "#protocol/library.ts";
import { LIST_MAP_VERSIONS, RESTORE_MAP } from "#protocol/routes/library.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { MapRow, MapRows } from "#studio/MapRows.tsx";
import { quoted } from "#studio/wording.ts";
import type { Plan } from "../plan.ts";
import { change } from "../requests.ts";
import { momentOf, shortDay, shortWeek } from "../wording.ts";

/** For so long, the latest deletion or save is offered on the page itself. */
const RECENT_MS = 60 * 60_000;
const ROWS_AT_A_TIME = 20;

const useVersions = (): MapVersion[] => useAnswer(requestTo(LIST_MAP_VERSIONS)).data?.versions ?? [];
const keyOf = ({ mapId, revision }: MapVersion): string => `${mapId} ${revision}`;

export function LatestUndo({ plan }: { plan: Plan }): ReactNode {
  const [latest] = useVersions();
  const { versions, ...restoring } = useRestoring(plan, latest ? [latest] : []);
  const [shown] = versions;
  if (!shown || Date.parse(plan.now) - Date.parse(shown.removedAt) > RECENT_MS) return null;
  return (
    <Panel title={plan.maps.some(({ id }) => id === shown.mapId) ? "Just replaced" : "Just deleted"}>
      <VersionRows plan={plan} versions={[shown]} verb="Undo" {...restoring} />
    </Panel>
  );
}

export function EarlierVersions({ plan }: { plan: Plan }): ReactNode {
  const { versions, ...restoring } = useRestoring(plan, useVersions());
  const [rows, setRows] = useState(0);
  return (
    <>
      <Button icon={undo} onClick={() => setRows(ROWS_AT_A_TIME)}>
        Deleted and replaced
      </Button>
      {rows > 0 && (
        <Dialog title="Deleted and replaced" onClose={() => setRows(0)}>
          <p className="muted">
            {versions.length === 0
              ? "There is nothing to restore. A map that is deleted or saved over will wait here."
              : `The last ${KEPT_VERSIONS.perMap} versions of a map are kept. Restoring one keeps the version that it replaces.`}
          </p>
          <VersionRows plan={plan} versions={versions.slice(0, rows)} verb="Restore" {...restoring} />
          {versions.length > rows && (
            <Button onClick={() => setRows(rows + ROWS_AT_A_TIME)}>Show older</Button>
          )}
        </Dialog>
      )}
    </>
  );
}

interface Restoring {
  versions: MapVersion[];
  fault: string | undefined;
  busy: boolean;
  restore(version: MapVersion): void;
}

function useRestoring(plan: Plan, listed: MapVersion[]): Restoring {
  const { run, ...action } = useAction();
  // If no answer came, it may have worked. Its row stays, so that trying again does not undo the undoing.
  const [unanswered, setUnanswered] = useState<MapVersion>();

  async function restore(version: MapVersion): Promise<void> {
    const { mapId, revision } = version;
    setUnanswered(version);
    const body = { revision, baseRevision: plan.maps.find(({ id }) => id === mapId)?.revision };
    const request = requestTo(RESTORE_MAP, { params: { mapId }, body });
    const { name, mondays } = await change(request).catch((error: unknown) => {
      if (error instanceof RefusedRequest && error.status < 500) setUnanswered(undefined);
      throw error;
    });
    setUnanswered(undefined);
    const weeks = mondays.length > 0 ? `, scheduled for ${listOf(mondays.map(shortWeek))}` : "";
    toast(`${quoted(name)} is back in the library${weeks}.`);
    const missed = version.mondays.filter((monday) => !mondays.includes(monday));
    if (missed.length > 0) toast(`It did not get ${listOf(missed.map(shortWeek))} back.`, "warning");
  }

  const isMissing = unanswered && !listed.some((each) => keyOf(each) === keyOf(unanswered));
  return {
    ...action,
    versions: isMissing ? [unanswered, ...listed] : listed,
    restore: (version) => run(() => restore(version)),
  };
}

function VersionRows({
  plan,
  versions,
  verb,
  fault,
  busy,
  restore,
}: Restoring & { plan: Plan; verb: string }): ReactNode {
  return (
    <>
      <Fault text={fault} />
      <MapRows>
        {versions.map((version) => (
          <MapRow key={keyOf(version)} map={version.thumbnail} note={fateOf(version, plan)}>
            <Button aria-label={`${verb}: ${version.name}`} busy={busy} onClick={() => restore(version)}>
              {verb}
            </Button>
          </MapRow>
        ))}
      </MapRows>
    </>
  );
}

/** What became of a version, and which of its weeks it can have back. */
function fateOf({ mapId, name, removedAt, mondays }: MapVersion, { maps, coming }: Plan): string {
  const successor = maps.find(({ id }) => id === mapId);
  if (successor)
    return `Replaced ${momentOf(removedAt)}.${successor.name === name ? "" : ` It is now ${quoted(successor.name)}.`}`;
  const weeks = coming
    .filter(({ monday }) => mondays.includes(monday))
    .map(({ monday, booked, map }) =>
      booked
        ? `Its week of ${shortDay(monday)} has gone to ${quoted(map.name)}.`
        : `It comes back with its week of ${shortDay(monday)}.`,
    );
  return [`Deleted ${momentOf(removedAt)}.`, ...weeks].join(" ");
}
