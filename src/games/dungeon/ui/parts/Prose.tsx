import type { ReactNode } from "react";
import { Explained } from "../../../../client/design/Tooltip.tsx";
import { book } from "../game.ts";
import { WARD_TEXT } from "../words/features.ts";
import styles from "./Prose.module.css";

const KEYWORDS = new Map([
  ...book.statuses.all.map(({ name, color, text }) => [name, { color, text }] as const),
  ["Ward", { color: "var(--hero)", text: WARD_TEXT }],
]);
const KEYWORD = new RegExp(`\\b(${[...KEYWORDS.keys()].join("|")})\\b`);

/** The game's own text, with statuses coloured and explained. `plain` only colours them, for inside a button. */
export function Prose({ text, plain }: { text: string; plain?: boolean }): ReactNode {
  return text.split(KEYWORD).map((part, index) => {
    const keyword = KEYWORDS.get(part);
    if (!keyword) return part;
    const key = `${index} ${part}`;
    const word = (
      <b key={key} style={{ color: keyword.color }}>
        {part}
      </b>
    );
    return plain ? (
      word
    ) : (
      <Explained key={key} tip={keyword.text} className={styles.keyword}>
        {word}
      </Explained>
    );
  });
}
