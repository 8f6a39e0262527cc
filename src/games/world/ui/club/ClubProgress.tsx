import play from "icon:lucide/play";
import { type ReactNode, useCallback } from "react";
import { useNavigate } from "react-router";
import { Icon } from "#client/design/Icon.tsx";
import { Meter } from "#client/design/Meter.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { formatCount, ordinal } from "#client/format.ts";
import { percentDone } from "#kernel/numbers.ts";
import { countOf } from "#kernel/words.ts";
import { TIERS, type WorldMap } from "#mapmaking/worldMap.ts";
import type { World } from "../../data/world.ts";
import { nextTile, wantedIn } from "../../rules/nextTile.ts";
import type { StateOf } from "../../rules/tiles.ts";
import type { WeekProgress } from "../live/useProgress.ts";
import { tilePath } from "../paths.ts";
import { MapPicture } from "../picture/MapPicture.tsx";
import styles from "./ClubProgress.module.css";
import { useMembership } from "./membership.ts";
import type { Club } from "./useClub.ts";
import type { Plan } from "./usePlan.ts";

export interface ClubProgressProps {
  world: World;
  progress: WeekProgress;
  club: Club;
  plan: Plan;
  /** Whether the map shows the club's picture in place of the player's. */
  everyone: boolean;
  onEveryone(everyone: boolean): void;
  onWatchFinish(): void;
}

/** The player's picture beside the club's, and what the club needs next. */
export function ClubProgress(props: ClubProgressProps): ReactNode {
  const { world, progress, club, everyone, onEveryone, onWatchFinish } = props;
  const { map } = world.week;
  const place = useMembership(world)?.place;
  const { litBy, wanted } = club;
  const clubState = useCallback<StateOf>((tile) => (litBy(tile) >= wanted ? "won" : "idle"), [litBy, wanted]);
  const points = countOf(progress.points, "point");
  return (
    <>
      <div className={styles.windows}>
        <Side
          name="You"
          tip={`You have lit ${progress.lit} of ${progress.total} tiles, for ${points}.`}
          count={formatCount(progress.lit)}
          share={percentDone(progress.lit, progress.total)}
          note={place ? `${ordinal(place.rank)} of ${formatCount(place.of)}` : points}
          picture={{ map, stateOf: progress.stateOf }}
          shown={!everyone}
          onShow={() => onEveryone(false)}
        />
        <Side
          name="Club"
          tip="Show the picture as everyone on this server has lit it."
          shortcut="E"
          count={club.shared ? formatCount(club.lights) : "…"}
          share={percentDone(club.lights, club.lightsWanted)}
          note={club.stage === 0 ? "together" : `of ${formatCount(club.lightsWanted)}`}
          picture={{ map, stateOf: clubState, litBy }}
          shown={everyone}
          onShow={() => onEveryone(!everyone)}
        />
      </div>
      <Need {...props} />
      {club.stage > 0 && (
        <button type="button" className={styles.link} onClick={onWatchFinish}>
          <Icon icon={play} /> Watch it light up
        </button>
      )}
    </>
  );
}

interface SideProps {
  name: "You" | "Club";
  tip: string;
  shortcut?: string;
  count: string;
  /** In percent. */
  share: number;
  note: string;
  picture: { map: WorldMap; stateOf: StateOf; litBy?: Club["litBy"] };
  shown: boolean;
  onShow(): void;
}

function Side({ name, tip, shortcut, count, share, note, picture, shown, onShow }: SideProps): ReactNode {
  return (
    <div className={styles.side} data-side={name}>
      <Tooltip
        tip={
          <>
            {tip} {shortcut && <kbd translate="no">{shortcut}</kbd>}
          </>
        }
      >
        <button type="button" aria-pressed={shown} aria-keyshortcuts={shortcut} onClick={onShow}>
          <span className={styles.arch} aria-hidden>
            <MapPicture {...picture} />
          </span>
          <span className={styles.count}>
            {name} <b>{count}</b>
          </span>
        </button>
      </Tooltip>
      <Meter label={`${name}: tiles lit`} value={share} max={100} color="var(--side)" />
      <small>
        {share}% · {note}
      </small>
    </div>
  );
}

/** What is left of the stage. It leads to the easiest such tile that this player can still give. */
function Need({ world: { week }, progress, club, plan }: ClubProgressProps): ReactNode {
  const navigate = useNavigate();
  if (!club.shared) return <p className={styles.need}>Waiting for the club's news</p>;
  if (club.stage === 2) return <p className={styles.need}>Three players on every tile</p>;
  const words = (
    <>
      <b>{formatCount(progress.total - club.done)}</b>{" "}
      {club.stage === 0 ? "that nobody has lit" : "short of three players"}
    </>
  );
  const tier = TIERS.find((each) => wantedIn(plan.outlook, each) > 0);
  if (!tier) return <p className={styles.need}>{words}</p>;
  const go = (): void => void navigate(tilePath(week, nextTile(plan.outlook, tier, plan.last) ?? 0));
  return (
    <Tooltip tip="Play the easiest of them">
      <button type="button" className={styles.link} onClick={go}>
        {words}
      </button>
    </Tooltip>
  );
}
