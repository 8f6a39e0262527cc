import type { ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { useShortcuts } from "#client/useShortcuts.ts";
import { oreWorth } from "../../rules/oreWorth.ts";
import type { Command } from "../../rules/state.ts";
import type { Plan } from "../../rules/view.ts";
import { Archway } from "../art/Archway.tsx";
import { PORTRAITS } from "../art/portraits.ts";
import { themeOfLevel, themeStyle } from "../art/themes.ts";
import { ICONS, itemIn, useBook, useWording } from "../items/catalog.ts";
import { familyColor, ItemText, ItemTile } from "../items/ItemChip.tsx";
import { Price } from "../items/Purse.tsx";
import styles from "./Doors.module.css";

interface DoorsProps {
  /** Empty where the next level is not shown. */
  doors: readonly Plan[];
  number: number;
  send?(command: Command): void;
}

/** The ways on from a shop, each with a sign that tells what lies behind it. */
export function Doors({ doors, number, send }: DoorsProps): ReactNode {
  const { stages } = useBook().ruleset;
  const choice = doors.length > 1;
  const ways = (doors.length > 0 ? doors : [undefined]).map((level, door) => ({
    level,
    key: choice ? (door === 0 ? "A" : "B") : "P",
    go: () => send?.(choice ? { type: "proceed", door } : { type: "proceed" }),
  }));
  useShortcuts(Object.fromEntries(send ? ways.map(({ key, go }) => [key.toLowerCase(), go]) : []));

  return (
    <ul className={styles.doors} aria-label={choice ? "Choose a door" : "The way on"}>
      {ways.map(({ level, key, go }) => {
        const theme = themeOfLevel(level ?? {}, number);
        return (
          <li key={key} style={themeStyle(theme)}>
            {level && <Sign level={level} last={number === stages.length} />}
            <button
              type="button"
              className={styles.door}
              aria-label={choice ? `Descend to ${level?.name}` : "Proceed"}
              aria-keyshortcuts={key}
              onClick={go}
            >
              <Archway theme={theme} boss={level?.boss !== undefined} />
              {level?.boss && <img src={PORTRAITS[level.boss]} alt="" />}
              <span>
                {choice ? "Descend" : "Proceed"} <kbd translate="no">{key}</kbd>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Sign({ level, last }: { level: Plan; last: boolean }): ReactNode {
  const book = useBook();
  const wording = useWording();
  const { name, motto, boss, rule, mines, ore, oil, toll, tollNote, reward, prize, challenges } = level;
  const facts = [
    { icon: itemIn(book, "mine").icon, count: mines, noun: "mines" },
    { icon: itemIn(book, "ore").icon, count: ore, noun: "ore" },
    ...(oil === undefined ? [] : [{ icon: ICONS.oil, count: oil, noun: "oil" }]),
  ];
  const family = prize && itemIn(book, prize).family;
  const worth = toll === undefined ? undefined : oreWorth(book, level);
  const isShort = (toll ?? 0) > (worth ?? 0);
  const traps = Object.entries(challenges);
  return (
    <section className={styles.sign} aria-label={name}>
      <h3>{name}</h3>
      <p className={styles.facts}>
        {facts.map(({ icon, count, noun }) => (
          <span key={noun}>
            <Icon icon={icon} /> <b>{count}</b> {noun}
          </span>
        ))}
      </p>
      {rule ? (
        <p className={styles.rule} data-boss={boss !== undefined}>
          <b>{boss ? `Boss: ${boss}.` : `${rule.name}.`}</b> {wording(rule.id)}
        </p>
      ) : (
        !prize && <p className={styles.motto}>{motto}</p>
      )}
      {traps.length > 0 && (
        <div className={styles.traps}>
          <h4>Traps</h4>
          <ul>
            {traps.map(([id, count]) => (
              <li key={id}>
                <Explained tip={<ItemText id={id} />}>
                  <ItemTile id={id} />
                  <span>
                    <b>
                      {itemIn(book, id).name} ×{count}
                    </b>{" "}
                    {wording(id, itemIn(book, id).brief ?? "")}
                  </span>
                </Explained>
              </li>
            ))}
          </ul>
        </div>
      )}
      <p className={styles.toll}>
        <b>{toll === undefined ? "Reward" : last ? "Toll, in full" : "Toll"}</b>{" "}
        <Price gold={toll ?? reward ?? 0} /> {tollNote && <small>{tollNote}</small>}
        {worth !== undefined && (
          <span className={styles.worth} data-short={isShort}>
            {isShort ? `Ore pays only about ${worth}` : `Ore pays about ${worth}`}
          </span>
        )}
      </p>
      {prize && (
        <div className={styles.prize}>
          <Explained tip={<ItemText id={prize} />}>
            <ItemTile id={prize} /> <b>Prize: {itemIn(book, prize).name}</b>
          </Explained>
          <p>
            <b style={{ color: familyColor(family) }}>{family && itemIn(book, family).name}.</b>{" "}
            {wording(prize)}
          </p>
        </div>
      )}
    </section>
  );
}
