import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Icon } from "../../../../client/design/Icon.tsx";
import { Panel } from "../../../../client/design/Panel.tsx";
import { Explained } from "../../../../client/design/Tooltip.tsx";
import { signed } from "../../../../kernel/words.ts";
import type { ActiveEffect } from "../../rules/view.ts";
import { GOLD_ICON, itemOf, LIFE_ICON } from "../items.ts";
import type { LogEntry } from "../saves/savedRun.ts";
import { ItemText, ItemTile } from "./ItemChip.tsx";
import { type LogLine, lineOf, withoutRepeats } from "./logLines.ts";
import styles from "./Story.module.css";

function Line({
  source,
  text,
  idle,
  explained,
  children,
}: {
  source: string;
  text?: string;
  idle?: boolean;
  /** Makes the icon a button. The log has too many lines for each to be a tab stop. */
  explained?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { name, text: rule } = itemOf(source);
  return (
    <div className={styles.line} data-idle={idle} title={explained ? undefined : rule}>
      {explained ? (
        <Explained tip={<ItemText id={source} />}>
          <ItemTile id={source} />
          <span className="spoken">About {name}</span>
        </Explained>
      ) : (
        <ItemTile id={source} />
      )}
      <p>
        {name} {text && <small>{text}</small>}
      </p>{" "}
      {children}
    </div>
  );
}

export function ActiveEffects({ effects }: { effects: ActiveEffect[] }): ReactNode {
  const lines = new Map<string, ActiveEffect & { copies: number }>();
  for (const effect of effects) {
    const key = JSON.stringify(effect);
    lines.set(key, { ...effect, copies: (lines.get(key)?.copies ?? 0) + 1 });
  }
  return (
    <Panel title="Active effects" className={styles.effects}>
      {effects.length === 0 && <small className={`muted ${styles.none}`}>None.</small>}
      {[...lines].map(([key, { source, text, counter, copies }]) => (
        <Line key={key} explained source={source} text={text}>
          {(counter || copies > 1) && (
            <b className={styles.counter}>
              {[counter, copies > 1 && `×${copies}`].filter(Boolean).join(" ")}
            </b>
          )}
        </Line>
      ))}
    </Panel>
  );
}

export function Log({ log }: { log: readonly LogEntry[] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const latest = log.at(-1)?.serial;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new line is what calls for scrolling
  useLayoutEffect(() => {
    const lines = scroller.current;
    if (!lines) return;
    // It reports at once, and again when a panel above takes some of the log's room.
    const observer = new ResizeObserver(() => lines.scrollTo(0, lines.scrollHeight));
    observer.observe(lines);
    return () => observer.disconnect();
  }, [latest]);
  return (
    <Panel title="What happened" className={styles.log}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it */}
      <div ref={scroller} className={styles.lines} role="log" aria-label="Log" tabIndex={0}>
        {withoutRepeats(log).map(({ serial, event }) => (
          <LogRow key={serial} line={lineOf(event)} />
        ))}
      </div>
    </Panel>
  );
}

function LogRow({ line }: { line: LogLine | null }): ReactNode {
  if (!line) return null;
  if ("heading" in line) return <p className={styles.heading}>{line.heading}</p>;
  const { change, ...rest } = line;
  return (
    <Line {...rest}>
      {change && (
        <b className={change.by > 0 ? styles.gain : styles.loss}>
          {signed(change.by)} <Icon icon={change.of === "gold" ? GOLD_ICON : LIFE_ICON} />
          <span className="spoken">{change.of === "gold" ? "gold" : "life"}</span>
        </b>
      )}
    </Line>
  );
}
