import pictures from "icons:game-icons/src/protocol";
import { type CSSProperties, type ReactNode, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Meter } from "#client/design/Meter.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { formatCount, formatDay } from "#client/format.ts";
import { unique } from "#kernel/lists.ts";
import type { AchievementProgress } from "#protocol/achievements.ts";
import styles from "./Achievements.module.css";

const GRADES = ["bronze", "silver", "gold"];
const NEAREST_SHOWN = 3;

export function Achievements({ achievements }: { achievements: readonly AchievementProgress[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const earned = achievements.filter(({ earnedAt }) => earnedAt);
  const nearest = achievements
    .filter(({ earnedAt }) => !earnedAt)
    .sort((a, b) => b.progress / b.goal - a.progress / a.goal)
    .slice(0, NEAREST_SHOWN);
  const names = unique(achievements.map(({ group }) => group));
  const groups = showsAll
    ? names.map((name) => ({ name, members: achievements.filter(({ group }) => group === name) }))
    : [
        { name: "Earned", members: earned },
        { name: "Next up", members: nearest },
      ].filter(({ members }) => members.length > 0);
  return (
    <Panel
      title="Achievements"
      aside={
        <span className="muted">
          {earned.length} of {achievements.length}
        </span>
      }
    >
      {groups.map(({ name, members }) => (
        <div key={name} className={styles.group}>
          <h3>{name}</h3>
          <ul>
            {members.map((each) => (
              <Badge key={each.id} achievement={each} />
            ))}
          </ul>
        </div>
      ))}
      <Button tone="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? "Show fewer" : `Show all ${achievements.length}`}
      </Button>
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
