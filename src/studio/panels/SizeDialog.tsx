import { type ReactNode, type SyntheticEvent, useId, useMemo, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { SwitchField } from "#client/design/Fields.tsx";
import { useStore } from "#client/store.ts";
import { boxAroundTiles } from "#mapmaking/editing/edits.ts";
import { MAX_MAP_SIDE, mapSize } from "#mapmaking/worldMap.ts";
import type { Rect, Size } from "#minefield/grid.ts";
import type { Draft } from "../draft/Draft.ts";
import { resize } from "../draft/resize.ts";
import { Finished } from "../Finished.tsx";
import { NumberField } from "../LiveField.tsx";
import parts from "../parts.module.css";
import { describeTotals } from "../wording.ts";

function centredOn({ x, y, width, height }: Rect, size: Size): Rect {
  return {
    ...size,
    x: x + Math.trunc((width - size.width) / 2),
    y: y + Math.trunc((height - size.height) / 2),
  };
}

export function SizeDialog({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const now = useStore(draft.state);
  const form = useId();
  const [size, setSize] = useState(mapSize(now.map));
  const [stretched, setStretched] = useState(false);
  const [trimmed, setTrimmed] = useState<Rect | null>(null);
  const resized = useMemo(() => {
    const kept = trimmed ?? { x: 0, y: 0, ...mapSize(now.map) };
    return resize(now, stretched ? kept : centredOn(kept, size), size);
  }, [now, size, stretched, trimmed]);

  function trim(): void {
    const box = boxAroundTiles(now.map);
    setTrimmed(box);
    if (box) setSize({ width: box.width, height: box.height });
  }

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    draft.change(resized);
    onClose();
  }

  const { tiles, time } = describeTotals(resized.map);
  const before = describeTotals(now.map).tiles;
  const side = { min: 1, max: MAX_MAP_SIDE };
  return (
    <Dialog title="Grid size" onClose={onClose}>
      <Finished map={resized.map} />
      <p className={parts.note} role="status">
        {tiles}, {time} of play{tiles === before ? "" : `. It has ${before} now`}.
      </p>
      <form id={form} className={parts.fields} onSubmit={apply}>
        <NumberField
          {...side}
          label="Width"
          value={size.width}
          onChange={(width) => setSize({ ...size, width })}
        />
        <NumberField
          {...side}
          label="Height"
          value={size.height}
          onChange={(height) => setSize({ ...size, height })}
        />
      </form>
      <SwitchField
        label="Stretch the picture"
        hint="Otherwise, cells are added or cut at the edges."
        value={stretched}
        onChange={setStretched}
      />
      <footer className={parts.buttons}>
        <Button onClick={trim}>Trim to the tiles</Button>
        <Button tone="primary" type="submit" form={form}>
          Resize
        </Button>
      </footer>
    </Dialog>
  );
}
