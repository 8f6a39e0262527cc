import spyglass from "icon:game-icons/spyglass";
import { type ReactNode, useState } from "react";
import { Notice } from "#community/parts/Notice.tsx";
import type { LibraryEntry } from "#protocol/library.ts";
import { quoted } from "#studio/wording.ts";
import { SearchField } from "../parts/SearchField.tsx";

interface MapSearch {
  field: ReactNode;
  found: LibraryEntry[];
  /** Stands in place of the maps while none is found. */
  notice: ReactNode;
}

export function useMapSearch(maps: readonly LibraryEntry[]): MapSearch {
  const [typed, setTyped] = useState("");
  const wanted = typed.trim();
  const found = maps.filter(({ name }) => name.toLowerCase().includes(wanted.toLowerCase()));
  return {
    field: <SearchField label="Find a map" value={typed} onChange={setTyped} />,
    found,
    notice: found.length === 0 && (
      <Notice figure={spyglass} title="No such map" text={`No map’s name has ${quoted(wanted)} in it.`} />
    ),
  };
}
