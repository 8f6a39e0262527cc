import eye from "icon:lucide/eye";
import info from "icon:lucide/info";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Icon } from "#client/design/Icon.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { type Store, useStore } from "#client/store.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { isSameMap } from "#mapmaking/editing/edits.ts";
import { MAX_NAME_LENGTH, tidyName, UNTITLED } from "#mapmaking/worldMap.ts";
import { DraftCanvas } from "./canvas/DraftCanvas.tsx";
import type { Hand } from "./canvas/hand.ts";
import { Tools } from "./canvas/Tools.tsx";
import styles from "./Desk.module.css";
import type { Draft } from "./draft/Draft.ts";
import { BLANK } from "./draft/stores.ts";
import { LiveField } from "./LiveField.tsx";
import { Welcome } from "./opening/Welcome.tsx";
import { ColorPanel } from "./panels/ColorPanel.tsx";
import { FileBar } from "./panels/FileBar.tsx";
import { TiersPanel } from "./panels/TiersPanel.tsx";
import { Preview } from "./preview/Preview.tsx";

interface DeskProps {
  draft: Draft;
  hand: Store<Hand>;
  notice: string | undefined;
  onFile(file: File): void;
  onNew(): void;
  /** The tiles won in the preview, or null when it is off. */
  won: readonly number[] | null;
  onPreview(on: boolean): void;
  onPlay(tile: number): void;
}

/** Lays out the grid, or what stands in its place, among the tools. */
export function Desk({ draft, hand, notice, onFile, onNew, won, onPreview, onPlay }: DeskProps): ReactNode {
  const { map, reference } = useStore(draft.state);
  const untouched = isSameMap({ ...map, name: BLANK.name }, BLANK) && reference === null;
  const [drawing, setDrawing] = useState(!untouched);
  const showing = won ? "preview" : untouched && !drawing ? "welcome" : "draft";

  const view = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: whichever grid comes into view takes the keys
  useEffect(() => view.current?.querySelector("canvas")?.focus({ preventScroll: true }), [showing]);
  // Whoever presses the key of a tool or a tier on the welcome card means to draw.
  useEffect(() => hand.subscribe(() => setDrawing(true)), [hand]);

  const togglePreview = (): void => onPreview(!won);
  useShortcuts({ p: togglePreview });

  return (
    <div className={styles.desk} data-showing={showing}>
      <div className={styles.name}>
        <NameField draft={draft} />
      </div>
      <div className={styles.bar}>
        <FileBar draft={draft} onFile={onFile} onNew={onNew} />
        <Tooltip tip="See it as a player, and test-play a tile">
          <Button icon={eye} aria-pressed={won !== null} aria-keyshortcuts="P" onClick={togglePreview}>
            <span>Preview</span>
          </Button>
        </Tooltip>
      </div>
      {!won && (
        <div className={styles.tools} role="toolbar" aria-label="Tools">
          <Tools hand={hand} />
        </div>
      )}
      <div ref={view} className={styles.view}>
        {notice && (
          <aside className={styles.notice} aria-label="About this map">
            <Icon icon={info} />
            <p>{notice}</p>
          </aside>
        )}
        {won && <Preview map={map} won={won} onPlay={onPlay} />}
        {showing === "welcome" && <Welcome onFile={onFile} onDraw={() => setDrawing(true)} />}
        {showing === "draft" && <DraftCanvas draft={draft} hand={hand} />}
      </div>
      <div className={styles.side}>
        <TiersPanel draft={draft} hand={hand} />
        <ColorPanel draft={draft} hand={hand} />
      </div>
    </div>
  );
}

function NameField({ draft }: { draft: Draft }): ReactNode {
  const { map } = useStore(draft.state);
  const [typing] = useState({});
  return (
    <LiveField
      label="Name"
      value={map.name}
      read={(text) => (text.length > MAX_NAME_LENGTH ? null : tidyName(text) || UNTITLED)}
      rule={`A name is at most ${MAX_NAME_LENGTH} characters.`}
      onChange={(name) => draft.change({ map: { ...draft.map, name } }, typing)}
    />
  );
}
