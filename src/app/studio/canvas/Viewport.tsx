import type { ReactNode } from "react";
import type { Camera } from "../../../client/canvas/Camera.ts";
import { ZoomButtons } from "../../../client/canvas/GridCanvas.tsx";
import frame from "../../../games/world/ui/map/MapCanvas.module.css";

interface ViewportProps {
  camera: Camera | undefined;
  cursor?: string;
  children: ReactNode;
}

/** The frame that the World puts around its map. */
export function Viewport({ camera, cursor, children }: ViewportProps): ReactNode {
  return (
    <div className={frame.map} style={{ cursor }}>
      {children}
      <div className={frame.zoom}>
        <ZoomButtons camera={camera} />
      </div>
    </div>
  );
}
