import play from "icon:lucide/play";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { FigureList } from "#client/design/FigureList.tsx";
import { withdrawToast } from "#client/design/toasts.ts";
import { formatCount, ordinal } from "#client/format.ts";
import { percentDone } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { ofTier, tierAt } from "#mapmaking/worldMap.ts";
import type { Achievement } from "#protocol/achievements.ts";
import type { Recap } from "#protocol/recap.ts";
import { GET_RECAP, GET_TIME_LAPSE } from "#protocol/routes/recap.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { newWeekNotice, type World } from "../../data/world.ts";
import { allTiles, litOnly } from "../../rules/tiles.ts";
import { Name } from "../people/Name.tsx";
import { MapPicture } from "../picture/MapPicture.tsx";
import { TierChip } from "../picture/TierChip.tsx";
import { Award } from "./Award.tsx";
import { Contributors } from "./Contributors.tsx";
import styles from "./LookingBack.module.css";
import { Pane } from "./Pane.tsx";
import { TimeLapsePlayer } from "./TimeLapsePlayer.tsx";
import { useFetched, useMarkSeen } from "./useLookingBack.ts";
import { describeClubWeek, describeMoment } from "./wording.ts";

const METALS = ["var(--gold)", "var(--silver)", "var(--bronze)"];

interface RecapProps {
  world: World;
  onClose(): void;
}

/** An ended week: the player's part in it, and then the club's. */
export function RecapDialog({ world, onClose }: RecapProps): ReactNode {
  const recap = useFetched(requestTo(GET_RECAP), onClose)?.recap;
  // A corrected clock can reopen the only week that had ended.
  useEffect(() => {
    if (recap === null) onClose();
  }, [recap, onClose]);
  return recap && <Pages world={world} recap={recap} onClose={onClose} />;
}

function Pages({ world, recap, onClose }: RecapProps & { recap: Recap }): ReactNode {
  const { week, club } = recap;
  const earned = useMarkSeen(week.id, { recap: { weekId: week.id, due: false } });
  const [watching, setWatching] = useState(false);
  useEffect(() => withdrawToast(newWeekNotice(world.week)), [world.week]);
  return (
    <Dialog wide title={`Week ${week.number}: ${week.map.name}`} onClose={onClose}>
      {watching ? (
        <ClubWeek recap={recap} onFailure={() => setWatching(false)} />
      ) : (
        <OwnWeek recap={recap} earned={earned} />
      )}
      <footer className={styles.actions}>
        <p className={styles.note}>{describeClubWeek(club, allTiles(week.map).length)}</p>
        {club.litTogether > 0 && (
          <Button icon={watching ? undefined : play} onClick={() => setWatching(!watching)}>
            {watching ? "Back to the recap" : "Watch it light up"}
          </Button>
        )}
        <Button tone="primary" onClick={onClose}>
          On to week {world.week.number}
        </Button>
      </footer>
    </Dialog>
  );
}

function OwnWeek({
  recap: { week, own, winners },
  earned,
}: {
  recap: Recap;
  earned: Achievement[];
}): ReactNode {
  const { map, tiers } = week;
  const stateOf = useMemo(() => litOnly(own?.lit ?? []), [own]);
  const moment = own?.bestMoment;
  const tier = moment && tierAt(map, moment.tile);
  const total = allTiles(map).length;
  return (
    <div className={styles.spread}>
      <Pane blazing={own?.lit.length === total}>
        <MapPicture map={map} stateOf={stateOf} marked={moment?.tile} />
      </Pane>
      <div className={styles.story}>
        <p className={styles.headline}>{headlineOf(own)}</p>
        {own && (
          <FigureList
            columns={3}
            figures={{
              "Tiles lit": formatCount(own.lit.length),
              "Of the picture": `${Math.max(1, percentDone(own.lit.length, total))}%`,
              Points: formatCount(own.points),
            }}
          />
        )}
        {moment && tier && (
          <>
            <h3>Your best moment</h3>
            <div className={styles.moment}>
              <TierChip map={map} tier={tier} />
              <p>{describeMoment(moment, ofTier(tiers, tier).name)}</p>
            </div>
          </>
        )}
        {winners.length > 0 && <Winners winners={winners} />}
      </div>
      {earned.length > 0 && (
        <div className={styles.awards}>
          {earned.map((achievement) => (
            <Award key={achievement.id} achievement={achievement} />
          ))}
        </div>
      )}
    </div>
  );
}

function headlineOf(own: Recap["own"]): string {
  if (!own) return "You sat this one out";
  if (!own.place) return `You lit ${countOf(own.lit.length, "tile")}`;
  return `You came ${ordinal(own.place.rank)} of ${formatCount(own.place.of)}`;
}

function Winners({ winners }: Pick<Recap, "winners">): ReactNode {
  return (
    <>
      <h3>The winners</h3>
      <ul className={styles.winners} aria-label="The winners">
        {winners.map(({ rank, points, player }, nth) => (
          <li key={player?.id ?? nth}>
            <b style={{ color: METALS[rank - 1] }}>{ordinal(rank)}</b> {player && <Avatar player={player} />}
            {player ? <Name player={player} /> : <span className="muted">A hidden player</span>}{" "}
            <span>{countOf(points, "point")}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function ClubWeek({ recap: { week, own }, onFailure }: { recap: Recap; onFailure(): void }): ReactNode {
  const timeLapse = useFetched(requestTo(GET_TIME_LAPSE, { params: { weekId: week.id } }), onFailure);
  return (
    <div className={styles.spread} aria-busy={!timeLapse}>
      {timeLapse ? (
        <TimeLapsePlayer map={week.map} timeLapse={timeLapse} />
      ) : (
        <Pane blazing={false}>{null}</Pane>
      )}
      {timeLapse && (
        <div className={styles.story}>
          <h3>Lit by {countOf(timeLapse.players, "player")}</h3>
          <Contributors timeLapse={timeLapse} tookPart={own !== null} />
        </div>
      )}
    </div>
  );
}
