import { type ReactNode, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { countOf, isolated, listOf } from "#kernel/words.ts";
import { book } from "../../content/game.ts";
import type { LogLine } from "../../rules/savedGame.ts";
import type { Tally } from "../../rules/state/battle.ts";
import type { SceneView } from "../../rules/view/view.ts";
import { Help } from "../help/Help.tsx";
import { NewsList } from "../parts/NewsList.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { usePlay } from "../play/usePlay.ts";
import { MedalsWon } from "../records/Medals.tsx";
import { ShadowWarning } from "../tactics/ShadowWarning.tsx";
import { AdviceList } from "./AdviceList.tsx";
import { BattleLog } from "./BattleLog.tsx";
import { capsMet } from "./capsMet.ts";
import { causesOf, hindrancesIn, weariness } from "./hindrances.ts";
import { Milestones } from "./Milestones.tsx";
import styles from "./Outcome.module.css";
import { Report } from "./Report.tsx";
import { untappedBy } from "./untapped.ts";

type SceneOf<Kind> = Extract<SceneView, { kind: Kind }>;

function Taken({ tally }: { tally: Tally }): ReactNode {
  const largest = tally.taken
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount)
    .slice(0, 4);
  // A move is named "Foe: Move", and a foe's name need not be said twice running.
  const shares = largest.map(({ name, amount }, index) => {
    const foe = /^.+?: /.exec(largest[index - 1]?.name ?? "")?.[0];
    return `${isolated(foe && name.startsWith(foe) ? name.slice(foe.length) : name)} ${amount}`;
  });
  return (
    <p className={styles.shares}>
      <b>Taken</b> {shares.join(" · ") || "nothing"}
    </p>
  );
}

function Caps({ tally }: { tally: Tally }): ReactNode {
  const { view } = usePlay();
  const met = capsMet(view, tally);
  if (met.length === 0 || view.trial) return null;
  const next = view.floorReached + 2;
  return (
    <p className={styles.shares}>
      <b>{next > book.content.floors.length ? "Can rise no higher" : `Capped until floor ${next}`}</b>{" "}
      {met.join(" · ")}
    </p>
  );
}

export function Victory({
  scene,
  className,
}: {
  scene: SceneOf<"victory">;
  className: string | undefined;
}): ReactNode {
  const { send } = usePlay();
  const { battle, news, pleading } = scene;
  const beggar = battle.foes.find(({ uid }) => uid === pleading[0]);
  // A victory leads with what was won.
  const missedMedals = scene.medals?.length === 0;
  const [hindrance] = hindrancesIn({ ...battle.tally, taken: [] });
  return (
    <Panel
      title={battle.sparring ? "Bout won" : "Victory"}
      aside={<span className="muted">{countOf(battle.round, "round")}</span>}
      className={className}
    >
      <Scroller>
        {beggar && (
          // The plea takes the focus, and not a verdict, which a Space that was meant for Continue would give.
          <section
            key={beggar.uid}
            className={styles.plea}
            aria-label={`${beggar.name} yields`}
            tabIndex={-1}
            data-first
          >
            <p>
              <b>{beggar.name} yields.</b> {beggar.plea}
            </p>
            <Button onClick={() => send({ type: "judge", foe: beggar.uid, spare: true })}>Spare</Button>
            <Button tone="danger" onClick={() => send({ type: "judge", foe: beggar.uid, spare: false })}>
              Slay and rob
            </Button>
          </section>
        )}
        {!missedMedals && <MedalsWon />}
        {hindrance && <p className={styles.shares}>{hindrance}</p>}
        <NewsList news={news} />
        <Milestones news={news} />
        {missedMedals && <MedalsWon />}
        <Caps tally={battle.tally} />
        <Taken tally={battle.tally} />
      </Scroller>
    </Panel>
  );
}

export function Defeat({
  scene: { battle, news, before },
  onRetry,
  className,
}: {
  scene: SceneOf<"defeat">;
  onRetry(): void;
  className: string | undefined;
}): ReactNode {
  const { hero, sheet, trial } = usePlay().view;
  const untapped = untappedBy(hero);
  const [cause, ...others] = causesOf(battle, battle.sparring ? undefined : weariness(before, sheet.stats));
  return (
    <Panel
      title="What went wrong"
      aside={<span className="muted">{countOf(battle.round, "round")}</span>}
      className={className}
    >
      <Scroller>
        <p>
          <b className={styles.cause}>{cause}</b> {others.slice(0, 2).join(" ")}
        </p>
        <Help />
        {/* In a Trial, the one change that wins is the puzzle. */}
        {!trial && <AdviceList onRetry={onRetry} />}
        <ShadowWarning />
        <Taken tally={battle.tally} />
        {untapped.length > 0 && (
          <p className={styles.shares}>
            <b>Not yet used</b> {listOf(untapped)}
          </p>
        )}
        <NewsList news={news} />
        <Milestones news={news} />
        {battle.sparring && <Caps tally={battle.tally} />}
      </Scroller>
      {!battle.sparring && <p className={styles.shares}>You lose nothing, and keep what you learned.</p>}
    </Panel>
  );
}

/** Beside a victory or a defeat: what each rule did, or else the log. */
export function Review({
  tally,
  log,
  className,
}: {
  tally: Tally;
  log: readonly LogLine[];
  className: string | undefined;
}): ReactNode {
  const [showsLog, setShowsLog] = useState(false);
  const [showSkips, setShowSkips] = useState(false);
  const toggles = (
    <span className={styles.toggles}>
      {showsLog && (
        <Button aria-pressed={showSkips} onClick={() => setShowSkips(!showSkips)}>
          Why rules were skipped
        </Button>
      )}
      <Button onClick={() => setShowsLog(!showsLog)}>{showsLog ? "Rules" : "Battle log"}</Button>
    </span>
  );
  return (
    <Panel title={showsLog ? "Log" : "Your rules"} aside={toggles} className={className}>
      <div className={showsLog ? styles.shown : undefined} hidden={!showsLog}>
        <BattleLog log={log} showSkips={showSkips} />
      </div>
      {!showsLog && (
        <Scroller>
          <Report tally={tally} />
        </Scroller>
      )}
    </Panel>
  );
}
