import type { ReactNode } from "react";
import { isolated } from "#kernel/words.ts";
import type { Evolution, Weighed } from "../../rules/forge/evolution.ts";
import { isHostile, payloadIn } from "../../rules/spells/scaling.ts";
import { ActionName } from "../parts/ActionName.tsx";
import table from "../parts/Figures.module.css";
import styles from "./Anvil.module.css";

const COLUMNS = [
  ["mana", "Mana"],
  ["damage", "Damage"],
  ["healed", "Heals"],
  ["warded", "Ward"],
  ["drawn", "Draws"],
] as const;

function reachesAll({ spell }: Weighed): boolean {
  return payloadIn(spell.effects).some((part) => isHostile(part) && part.on === "all");
}

function warningOf({ after, worse }: Evolution, opponent: string): string | undefined {
  if (!worse) return undefined;
  if (worse.how === "uncastable")
    return `You could not cast this: it takes ${after.spell.mana} mana, which is more than you can hold.`;
  const name = isolated(worse.than.spell.source.name);
  const fault =
    worse.how === "weaker"
      ? `One cast does less than ${name} does now`
      : `It does much less for its mana than ${name}`;
  const excuse =
    reachesAll(after) && !reachesAll(worse.than)
      ? "But it reaches every foe."
      : "Another foe may suit it: test it on one.";
  return `${fault}, on ${opponent}. ${excuse}`;
}

/** The spells that go in beside the one that comes out, and a warning if that is worse. */
export function BeforeAndAfter({
  evolution,
  opponent,
}: {
  evolution: Evolution;
  opponent: string;
}): ReactNode {
  const { before, after } = evolution;
  const rows = [...before, after];
  const columns = COLUMNS.filter(([field]) => rows.some((row) => row[field] > 0));
  const warning = warningOf(evolution, opponent);
  return (
    <>
      {warning && <p className={styles.worse}>{warning}</p>}
      <table className={table.figures} aria-label="Before and after">
        <thead>
          <tr>
            <th scope="col">One cast on {opponent}</th>
            {columns.map(([field, title]) => (
              <th key={field} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.spell.id}>
              <th scope="row">
                <span className={table.heading}>
                  <small className={styles.when}>{row === after ? "After" : "Before"}</small>
                  <ActionName source={row.spell.source} />
                </span>
              </th>
              {columns.map(([field]) => (
                <td key={field}>{row[field]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
