import spyglass from "icon:game-icons/spyglass";
import { type ReactNode, useState } from "react";
import { Notice } from "../../social/Notice.tsx";
import { counted } from "../../social/wording.ts";
import { Loaded } from "../parts/Loaded.tsx";
import { SearchField } from "../parts/SearchField.tsx";
import { Toolbar } from "../parts/Toolbar.tsx";
import { type Plan, usePlan } from "../plan.ts";
import styles from "./LibraryPage.module.css";
import { MapCard } from "./MapCard.tsx";

export function LibraryPage(): ReactNode {
  return (
    <Loaded answer={usePlan()} shape={[2.5, 16, 16]}>
      {(plan) => <Library plan={plan} />}
    </Loaded>
  );
}

function Library({ plan }: { plan: Plan }): ReactNode {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = plan.maps.filter(({ name }) => name.toLowerCase().includes(wanted));
  return (
    <>
      <Toolbar>
        <p>
          {counted(plan.maps.length, "map")}. A week with none scheduled gets the one that has waited longest.
        </p>
        <SearchField label="Find a map" value={search} onChange={setSearch} />
      </Toolbar>
      {found.length === 0 && (
        <Notice figure={spyglass} title="No such map" text={`No map’s name has “${search.trim()}” in it.`} />
      )}
      <div className={styles.maps}>
        {found.map((map) => (
          <MapCard key={map.id} plan={plan} map={map} />
        ))}
      </div>
    </>
  );
}
