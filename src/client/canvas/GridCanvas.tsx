import fit from "icon:lucide/scan";
import zoomIn from "icon:lucide/zoom-in";
import zoomOut from "icon:lucide/zoom-out";
import type { ReactNode, Ref } from "react";
import { IconButton } from "../design/Button.tsx";
import { type Store, useStore } from "../store.ts";
import { useShortcuts } from "../useShortcuts.ts";
import type { Camera } from "./Camera.ts";
import styles from "./GridCanvas.module.css";

interface GridCanvasProps {
  ref: Ref<HTMLCanvasElement>;
  label: string;
  /** What a screen reader should say about the cursor. */
  speech: Store<string>;
}

/** The element for a `GridSurface`. It fills the nearest positioned ancestor. */
export function GridCanvas({ ref, label, speech }: GridCanvasProps): ReactNode {
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role is what passes arrow keys through a screen reader */}
      <canvas ref={ref} className={styles.canvas} role="application" aria-label={label} tabIndex={0} />
      <Speech speech={speech} />
    </>
  );
}

function Speech({ speech }: Pick<GridCanvasProps, "speech">): ReactNode {
  return (
    <p className="spoken" role="status">
      {useStore(speech)}
    </p>
  );
}

export function ZoomButtons({ camera }: { camera: Camera | undefined }): ReactNode {
  const closer = (): void => camera?.zoomIn();
  const further = (): void => camera?.zoomOut();
  const whole = (): void => camera?.fit();
  useShortcuts({ "+": closer, "=": closer, "-": further, "0": whole });
  return (
    <>
      <IconButton tone="quiet" icon={zoomOut} label="Zoom out" shortcut="-" onClick={further} />
      <IconButton tone="quiet" icon={zoomIn} label="Zoom in" shortcut="+" onClick={closer} />
      <IconButton tone="quiet" icon={fit} label="Fit to the screen" shortcut="0" onClick={whole} />
    </>
  );
}
