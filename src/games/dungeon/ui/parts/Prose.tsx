import type { ReactNode } from "react";
import { Explained } from "../../../../client/design/Tooltip.tsx";
import { book } from "../game.ts";
import { WARD_TEXT } from "../words/features.ts";
import styles from "./Prose.module.css";

const KEYWORDS = new Map([
  ...book.statuses.all.map(({ name, color, text }) => [name, { color, text }] as const),
  ["Ward", { color: "var(--hero)", text: WARD_TEXT }],
]);
const KEYWORD = new RegExp(`\\b(${[...KEYWORDS.keys()].join("|")})\\b([.,;:]?)`);

/** The game's own text, with statuses coloured and explained. `plain` only colours them, for inside a button. */
export function Prose({ text, plain }: { text: string; plain?: boolean }): ReactNode {
  // In threes: plain text, a keyword, and the stop after it.
  return text.split(KEYWORD).map((part, index, parts) => {
    if (index % 3 === 0) return part;
    const keyword = KEYWORDS.get(part);
    if (!keyword) return undefined;
    const key = `${index} ${part}`;
    const word = <b style={{ color: keyword.color }}>{part}</b>;
    return (
      <span key={key} className={styles.unbroken}>
        {plain ? (
          word
        ) : (
          <Explained tip={keyword.text} className={styles.keyword}>
            {word}
          </Explained>
        )}
        {parts[index + 1]}
      </span>
    );
  });
}
