/** Stands where a map's id would. */
export const NEW_MAP = "new";

export const editorAddress = (mapId: string): string => `/admin/library/${mapId}`;
