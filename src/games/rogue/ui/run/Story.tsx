import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Icon } from "../../../../client/design/Icon.tsx";
import { Panel } from "../../../../client/design/Panel.tsx";
import type { ActiveEffect } from "../../rules/view.ts";
import { GOLD_ICON, itemOf, LIFE_ICON } from "../items.ts";
import type { LogEntry } from "../saves/savedRun.ts";
import { ItemTile } from "./ItemChip.tsx";
import { type LogLine, lineOf, signed } from "./logLines.ts";
import styles from "./Story.module.css";

function Line({
  source,
  text,
  idle,
  children,
}: {
  source: string;
  text?: string;
  idle?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { name } = itemOf(source);
  return (
    <div className={styles.line} data-idle={idle}>
      <ItemTile id={source} />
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
        <Line key={key} source={source} text={text}>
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
  useLayoutEffect(() => void scroller.current?.scrollTo(0, scroller.current.scrollHeight), [latest]);
  return (
    <Panel title="What happened" className={styles.log}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it */}
      <div ref={scroller} className={styles.lines} role="log" aria-label="Log" tabIndex={0}>
        {log.map(({ serial, event }) => (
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
