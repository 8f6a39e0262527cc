import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { LogLine } from "../../rules/savedGame.ts";
import { Chip } from "../parts/Chip.tsx";
import styles from "./BattleLog.module.css";

/** How near the end, in pixels, still counts as following it. */
const FOLLOWING = 40;

function Parts({ parts }: Pick<LogLine, "parts">): ReactNode {
  return parts.map(({ text, color }, index) => {
    const key = `${index} ${text}`;
    return color ? (
      <bdi key={key} style={{ color: color.startsWith("#") ? color : `var(--${color})` }}>
        {text}
      </bdi>
    ) : (
      text
    );
  });
}

/** It follows the fight unless the player has scrolled back. `showSkips` adds why earlier rules were passed over. */
export function BattleLog({ log, showSkips }: { log: readonly LogLine[]; showSkips: boolean }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  return (
    <div
      ref={box}
      className={styles.log}
      role="log"
      aria-label="What has happened"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING;
      }}
    >
      {log.map(({ serial, parts, tone, why, skipped }) => (
        <div key={serial} className={styles[tone]}>
          {showSkips &&
            skipped?.map((skip) => (
              <p key={skip} className={styles.skip}>
                {skip}
              </p>
            ))}
          <Parts parts={parts} />{" "}
          {why && (
            <Chip color={why.startsWith("rule") ? "var(--accent)" : "var(--insight)"} className={styles.why}>
              {why}
            </Chip>
          )}
        </div>
      ))}
    </div>
  );
}
