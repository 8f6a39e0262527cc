import { createStore } from "../../../client/store.ts";

export const LIBRARY = "/admin/library";
/** Stands where a map's id would. */
export const NEW_MAP = "new";

export const editorAddress = (mapId: string): string => `${LIBRARY}/${mapId}`;

/** A file on its way to the editor. In the history's state, a reload would open it again. */
export const droppedFile = createStore<File | undefined>(undefined);
