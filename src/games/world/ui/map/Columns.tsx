// The panels on each side of the map, on a wide screen.
import pencil from "icon:lucide/pencil";
import type { ReactNode } from "react";
import { IconButton } from "#client/design/Button.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { ClubProgress } from "../club/ClubProgress.tsx";
import { stageTitle } from "../club/wording.ts";
import { GoalProgress } from "../goal/GoalProgress.tsx";
import { Online } from "../people/Online.tsx";
import { feedTitle } from "../people/wording.ts";
import { Banner } from "./Banner.tsx";
import styles from "./Columns.module.css";
import { Legend } from "./Legend.tsx";
import { NextButton } from "./NextButton.tsx";
import { Unfinished, useUnfinished } from "./Unfinished.tsx";
import { useLateParts } from "./useLateParts.ts";
import type { MapPage } from "./useMapPage.ts";

export function ClubColumn({ page }: { page: MapPage }): ReactNode {
  const { world, progress, club, goal, people, open } = page;
  const { FeedList, PeopleActions } = useLateParts() ?? {};
  return (
    <div className={styles.column}>
      <Banner title={stageTitle(club, progress.total)}>
        <ClubProgress {...page} onWatchFinish={() => open("finish")} />
      </Banner>
      {page.plan.next && (
        <Panel
          title="Your goal this sitting"
          className={styles.bare}
          aside={
            <IconButton tone="quiet" icon={pencil} label="Change your goal" onClick={() => open("goal")} />
          }
        >
          <GoalProgress goal={goal} />
          {goal.route.length > 0 && <small className="muted">The dashed line suggests which.</small>}
        </Panel>
      )}
      <Panel title={feedTitle(people.feed)} aside={<Online />} className={styles.listing}>
        <div className={styles.list}>{FeedList && <FeedList world={world} people={people} />}</div>
        {PeopleActions && <PeopleActions world={world} />}
      </Panel>
    </div>
  );
}

/** The tips stand here, and not under the map, so that no tile moves when they go. */
export function PlayColumn({ page, tips }: { page: MapPage; tips: ReactNode }): ReactNode {
  const { world, progress, club, plan, onPlay } = page;
  const FeaturedCard = useLateParts()?.FeaturedCard;
  const unfinished = useUnfinished(world, progress.played);
  return (
    <div className={styles.play}>
      <div className={styles.column}>
        {tips}
        <div className={styles.featured}>{FeaturedCard && <FeaturedCard world={world} />}</div>
        {unfinished.length > 0 && (
          <Panel title="In progress" aside={unfinished.length} className={styles.listing}>
            <div className={styles.list}>
              <Unfinished rows={unfinished} />
            </div>
          </Panel>
        )}
        <Banner title="Pick a tier">
          <Legend week={world.week} plan={plan} club={club} onPlay={onPlay} />
        </Banner>
      </div>
      <NextButton week={world.week} plan={plan} />
    </div>
  );
}
