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
import { familyColor, ItemChips } from "../items/ItemChip.tsx";
import { ItemLine } from "../items/ItemLine.tsx";
import { Price } from "../items/Purse.tsx";
import styles from "./Doors.module.css";

/** More kinds of challenge than this have room only for their names, and a rule takes some of that room. */
const MOST_EXPLAINED = 4;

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
  const { name, motto, boss, rule, size, mines, ore, oil, toll, tollNote, reward, prize, challenges } = level;
  const facts = [
    { icon: itemIn(book, "mine").icon, count: mines, noun: `mines on a board of ${size} by ${size}` },
    { icon: itemIn(book, "ore").icon, count: ore, noun: "ore" },
    ...(oil === undefined ? [] : [{ icon: ICONS.oil, count: oil, noun: "oil" }]),
  ];
  const family = prize && itemIn(book, prize).family;
  const worth = toll === undefined ? undefined : oreWorth(book, level);
  const isShort = (toll ?? 0) > (worth ?? 0);
  const tiles = Object.entries(challenges);
  return (
    <section className={styles.sign} aria-label={name}>
      <h3>{name}</h3>
      <p className={styles.facts}>
        {facts.map(({ icon, count, noun }) => (
          <Explained key={noun} tip={`${count} ${noun}`}>
            <Icon icon={icon} /> {count} <span className="spoken">{noun}</span>
          </Explained>
        ))}
      </p>
      {rule ? (
        <p className={styles.rule} data-boss={boss !== undefined}>
          <b>{boss ? `Boss: ${boss}.` : `${rule.name}.`}</b> {wording(rule.id)}
        </p>
      ) : (
        !prize && <p className={styles.motto}>{motto}</p>
      )}
      {tiles.length > MOST_EXPLAINED - (boss ? 2 : (rule ? 1 : 0) + (prize ? 1 : 0)) ? (
        <ItemChips label="Its traps" counts={challenges} />
      ) : (
        tiles.map(([id, count]) => (
          <ItemLine key={id} source={id} text={wording(id, itemIn(book, id).brief ?? "")}>
            <b>×{count}</b>
          </ItemLine>
        ))
      )}
      <p className={styles.toll}>
        <b>{toll === undefined ? "Reward" : last ? "Toll, in full" : "Toll"}</b>{" "}
        <Price gold={toll ?? reward ?? 0} /> {tollNote && <small>{tollNote}</small>}
        {worth !== undefined && (
          <span className={styles.worth} data-short={isShort}>
            {isShort ? `Its ore pays only about ${worth}` : `Its ore pays about ${worth}`}
          </span>
        )}
      </p>
      {prize && (
        <div className={styles.prize}>
          <ItemLine source={prize} text="Your prize" />
          <p>
            <b style={{ color: familyColor(family) }}>{family && itemIn(book, family).name}.</b>{" "}
            {wording(prize)}
          </p>
        </div>
      )}
    </section>
  );
}
