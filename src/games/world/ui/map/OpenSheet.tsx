import type { ReactNode } from "react";
import { lazyModule, useNeededModule } from "#client/lazy.ts";
import type { MapPage } from "./useMapPage.ts";
import type { Sheet } from "./useSheet.ts";

const sheets = lazyModule(() => import("./Sheets.tsx"));

/** No sheet is needed to begin, so their code comes when the first one opens. */
export function OpenSheet({ page, sheet }: { page: MapPage; sheet: Sheet }): ReactNode {
  const Sheets = useNeededModule(sheets, () => page.open(null))?.Sheets;
  return Sheets && <Sheets key={sheet} page={page} sheet={sheet} />;
}
