import copy from "icon:lucide/copy";
import downloadIcon from "icon:lucide/download";
import pencil from "icon:lucide/pencil";
import cursor from "icon:lucide/text-cursor-input";
import trash from "icon:lucide/trash";
import zap from "icon:lucide/zap";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { faultOf } from "#client/api/useAction.ts";
import { Button } from "#client/design/Button.tsx";
import { Explained, Tooltip } from "#client/design/Tooltip.tsx";
import { toast } from "#client/design/toasts.ts";
import { randomUuid } from "#client/randomIds.ts";
import { download } from "#client/storage/download.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { ofTier, TIERS } from "#mapmaking/worldMap.ts";
import { writeMapText } from "#mapmaking/writeMapText.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import { DUPLICATE_MAP, GET_MAP } from "#protocol/routes/library.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { Thumbnail } from "#studio/Thumbnail.tsx";
import { quoted, timeToLight } from "#studio/wording.ts";
import { ScheduleDialog } from "../calendar/ScheduleDialog.tsx";
import { NOW } from "../calendar/WeekChoice.tsx";
import { Badge } from "../parts/Badge.tsx";
import { Menu } from "../parts/Menu.tsx";
import type { Plan } from "../plan.ts";
import { askAsAdmin, change } from "../requests.ts";
import { worthOf } from "../wording.ts";
import { editorAddress } from "./address.ts";
import styles from "./MapCard.module.css";
import { DeleteDialog, RenameDialog } from "./MapDialogs.tsx";
import { standingOf } from "./standing.ts";

async function duplicate({ id }: LibraryEntry, copyId: string): Promise<void> {
  const { name } = await change(requestTo(DUPLICATE_MAP, { params: { mapId: id }, query: { id: copyId } }));
  toast(`${quoted(name)} is at the top of the library.`);
}

async function downloadText({ id }: LibraryEntry): Promise<void> {
  const { map } = await askAsAdmin(requestTo(GET_MAP, { params: { mapId: id } }));
  download(`${map.name}.txt`, new Blob([writeMapText(map)], { type: "text/plain" }));
}

function tiersOf({ tiles }: LibraryEntry): string {
  return TIERS.filter((tier) => ofTier(tiles, tier) > 0)
    .map((tier) => `${ofTier(tiles, tier)} ${ofTier(STANDARD_TIERS, tier).name}`)
    .join(", ");
}

const warn = (error: unknown): void => toast(faultOf(error), "warning");

export function MapCard({ plan, map }: { plan: Plan; map: LibraryEntry }): ReactNode {
  const navigate = useNavigate();
  const [open, setOpen] = useState<"schedule" | "start" | "rename" | "delete">();
  // It lasts until a copy is known to be made, so that trying again makes no second one.
  const [copyId, setCopyId] = useState(randomUuid);
  const dialog = { plan, map, onClose: () => setOpen(undefined) };
  const { text, tone, tip } = standingOf(plan, map);
  const items = [
    { icon: pencil, name: "Edit", run: () => navigate(editorAddress(map.id)) },
    { icon: cursor, name: "Rename", run: () => setOpen("rename") },
    {
      icon: copy,
      name: "Duplicate",
      run: () => duplicate(map, copyId).then(() => setCopyId(randomUuid()), warn),
    },
    { icon: downloadIcon, name: "Download as TXT", run: () => downloadText(map).catch(warn) },
    { icon: zap, name: "Start now", run: () => setOpen("start") },
    { icon: trash, name: "Delete", danger: true, run: () => setOpen("delete") },
  ];
  return (
    <article className={styles.card} aria-label={map.name}>
      <Tooltip tip="Edit in the studio">
        <Link to={editorAddress(map.id)} aria-label={`Edit ${map.name}`}>
          <Thumbnail map={map.thumbnail} />
        </Link>
      </Tooltip>
      <span className={styles.tiers} aria-hidden>
        {TIERS.map((tier) => (
          <span
            key={tier}
            style={{ flex: ofTier(map.tiles, tier), background: ofTier(map.thumbnail.colors, tier) }}
          />
        ))}
      </span>
      <h2>
        <bdi>{map.name}</bdi>
      </h2>
      <p>
        <Explained tip={`Tiles by tier, as in the coloured bar: ${tiersOf(map)}.`}>{worthOf(map)}</Explained>
      </p>
      <p>
        <Explained tip="An estimate of the time that a casual and a strong player take to win every tile.">
          {timeToLight(map.tiles, "casual")}&nbsp;casual · {timeToLight(map.tiles, "strong")}&nbsp;strong
        </Explained>
      </p>
      <p>
        {tone ? (
          <Badge tone={tone} tip={tip}>
            {text}
          </Badge>
        ) : (
          <Explained tip={tip}>{text}</Explained>
        )}
      </p>
      <footer>
        <Button onClick={() => setOpen("schedule")}>Schedule</Button>
        <Menu label={`More for ${map.name}`} items={items} />
      </footer>
      {open === "schedule" && <ScheduleDialog {...dialog} />}
      {open === "start" && <ScheduleDialog {...dialog} first={NOW} />}
      {open === "rename" && <RenameDialog {...dialog} />}
      {open === "delete" && <DeleteDialog {...dialog} />}
    </article>
  );
}
