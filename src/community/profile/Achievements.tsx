import pictures from "icons:game-icons/src/protocol";
import type { CSSProperties, ReactNode } from "react";
import { Meter } from "#client/design/Meter.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { formatCount, formatDay } from "#client/format.ts";
import { unique } from "#kernel/lists.ts";
import type { AchievementProgress } from "#protocol/achievements.ts";
import styles from "./Achievements.module.css";

const GRADES = ["bronze", "silver", "gold"];

export function Achievements({ achievements }: { achievements: readonly AchievementProgress[] }): ReactNode {
  const earned = achievements.filter(({ earnedAt }) => earnedAt).length;
  const groups = unique(achievements.map(({ group }) => group));
  return (
    <Panel
      title="Achievements"
      aside={
        <span className="muted">
          {earned} of {achievements.length}
        </span>
      }
    >
      {groups.map((group) => (
        <div key={group} className={styles.group}>
          <h3>{group}</h3>
          <ul>
            {achievements
              .filter((each) => each.group === group)
              .map((each) => (
                <Badge key={each.id} achievement={each} />
              ))}
          </ul>
        </div>
      ))}
    </Panel>
  );
}

function Badge({ achievement }: { achievement: AchievementProgress }): ReactNode {
  const { name, text, icon, grade, progress, goal, earnedAt } = achievement;
  const picture = pictures[icon];
  const metal = GRADES[grade - 1] ?? "gold";
  const style = {
    "--metal": `var(--${metal})`,
    "--picture": picture && "url" in picture && `url("${picture.url}")`,
  };
  return (
    <li className={styles.badge} data-earned={earnedAt !== null} style={style as CSSProperties}>
      <span className={styles.emblem} aria-hidden />
      <div>
        <b>{name}</b> <p>{text}</p>
        {earnedAt ? (
          <small>
            Earned {formatDay(earnedAt)} · {metal}
          </small>
        ) : (
          <div className={styles.progress}>
            <Meter label={name} value={progress} max={goal} color="var(--metal)" />
            <small>
              {formatCount(progress)} / {formatCount(goal)}
            </small>
          </div>
        )}
      </div>
    </li>
  );
}
