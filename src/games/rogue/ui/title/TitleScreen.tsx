import film from "icon:lucide/clapperboard";
import dice from "icon:lucide/dices";
import eye from "icon:lucide/eye";
import scroll from "icon:lucide/scroll-text";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { Button } from "#client/design/Button.tsx";
import { Confirm } from "#client/design/Dialog.tsx";
import { FileButton } from "#client/design/FileButton.tsx";
import { SettingsButton } from "#client/design/SettingsButton.tsx";
import { TextField } from "#client/design/TextField.tsx";
import { clearToasts } from "#client/design/toasts.ts";
import { openSaveFile } from "#client/openSaveFile.ts";
import { useStore } from "#client/store.ts";
import { clamp } from "#kernel/numbers.ts";
import { CLASSIC } from "../../content/classic.ts";
import { DESCENT } from "../../content/descent.ts";
import { offered } from "../../content/offered.ts";
import { LEARNERS_KIT, withEnding } from "../../data/progress.ts";
import type { RunKeeper } from "../../data/RunKeeper.ts";
import { isLive } from "../../data/savedRun.ts";
import { progress } from "../../data/saves.ts";
import { deepestOpen, goalOf, setupAfter } from "../../data/unlocks.ts";
import { RUN_FILE } from "../../rules/runFile.ts";
import { CUSTOM_SIZE } from "../../rules/setup.ts";
import type { Setup } from "../../rules/state.ts";
import { Plaque, Scene } from "../art/Scene.tsx";
import { themeNamed } from "../art/themes.ts";
import { CodexButton } from "../codex/CodexButton.tsx";
import { DailyPanel } from "../daily/lazyDaily.tsx";
import { newSeed } from "../newSeed.ts";
import { linkTo, REPLAY_PATH, RUN_PATH } from "../paths.ts";
import { useLateParts } from "../useLateParts.ts";
import { KeptRun } from "./KeptRun.tsx";
import { type Chosen, Loadout } from "./Loadout.tsx";
import { ModeCard } from "./ModeCard.tsx";
import { orderFromLink, setupOf } from "./order.ts";
import styles from "./TitleScreen.module.css";

const FIRST_KIT = DESCENT.kits?.[0]?.id ?? "";

interface Wanted {
  setup: Setup;
  seed: string;
}

export function TitleScreen({ keeper }: { keeper: RunKeeper }): ReactNode {
  useStore(keeper.changes);
  const soFar = useStore(progress);
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const [linked] = useState(() => orderFromLink(query, CLASSIC.id));
  const [{ seed, size }, setCustom] = useState({ seed: linked.seed, size: linked.size });
  const [chosen, setChosen] = useState<Partial<Chosen>>({ kit: linked.kit || undefined });
  const [fault, setFault] = useState("");
  const [asking, setAsking] = useState<Wanted>();
  const [showsCustom, setShowsCustom] = useState(linked.seed !== "" || linked.size !== "");
  const [showsHistory, setShowsHistory] = useState(false);
  const late = useLateParts(false);
  const { run } = keeper;

  // Until the player chooses, a Descent starts as another go after their last one would.
  const last = soFar.history.find(({ setup, daily }) => setup.ruleset === DESCENT.id && !daily);
  const usual = last && setupAfter({ setup: last.setup, phase: last.won ? "won" : "lost" }, soFar, DESCENT);
  // A seed is usually someone else's run, which the learner's kit would change.
  const first = !last && !seed && soFar.bests.depth === 0 ? LEARNERS_KIT : undefined;
  const kit =
    [chosen.kit, usual?.kit, first].find((id) =>
      DESCENT.kits?.some((each) => each.id === id && !goalOf(soFar, id)),
    ) ?? FIRST_KIT;
  const depth = clamp(chosen.depth ?? usual?.depth ?? 1, 1, deepestOpen(soFar, DESCENT));

  function isSound(wanted: Wanted): boolean {
    const started = offered.start(wanted.setup, wanted.seed);
    setFault("refused" in started ? started.reason : "");
    return !("refused" in started);
  }

  function begin(wanted: Wanted): void {
    clearToasts();
    if (isLive(run) && run.state.level > 1) {
      const givenUp = { ...keeper.viewOf(run), lastBlow: null };
      progress.update((before) => withEnding(before, givenUp, { endedAt: Date.now(), daily: false }));
    }
    keeper.start(wanted.setup, wanted.seed || newSeed());
    // Left in the history, a link would start its run again on Back.
    void navigate(RUN_PATH, { replace: query.has("seed") });
  }

  function play(wanted: Wanted): void {
    setShowsHistory(false);
    if (!isSound(wanted)) return;
    if (isLive(run)) setAsking(wanted);
    else begin(wanted);
  }

  // A shared link goes straight into its run, and asks first if that would end another.
  const followLink = useEffectEvent(() => {
    const wanted = { setup: setupOf(linked), seed: linked.seed };
    if (!linked.seed) {
      if (query.has("rules") || query.has("size")) isSound(wanted);
    } else if (isLive(run) && linkTo(run) === linkTo(wanted)) void navigate(RUN_PATH, { replace: true });
    else play(wanted);
  });
  useEffect(() => followLink(), []);

  function playRuleset(ruleset: string): void {
    const extras = ruleset === DESCENT.id && {
      kit: kit === FIRST_KIT ? "" : kit,
      depth: depth > 1 ? String(depth) : "",
    };
    play({ setup: setupOf({ ruleset, seed, size, kit: "", depth: "", ...extras }), seed });
  }

  async function watch(file: File): Promise<void> {
    const recording = await openSaveFile(RUN_FILE, file);
    if ("refused" in recording) setFault(`${file.name} cannot be watched. ${recording.reason}`);
    else void navigate(REPLAY_PATH, { state: recording });
  }

  return (
    <Scene
      theme={themeNamed("earth")}
      layout="page"
      title="Minesweeper Roguelike"
      subtitle="The numbers count the mines. Everything else is a bet."
      back={{ label: "Home", to: "/" }}
      tools={
        <>
          <CodexButton />
          <SettingsButton />
        </>
      }
    >
      <div className={styles.title}>
        <p className={styles.fault} role="alert">
          {fault}
        </p>
        {isLive(run) && <KeptRun run={run} name={keeper.bookOf(run).ruleset.name} />}
        <ModeCard
          ruleset={DESCENT}
          theme="earth"
          recommended
          primary={!isLive(run)}
          onPlay={() => playRuleset(DESCENT.id)}
        >
          <Loadout
            ruleset={DESCENT}
            progress={soFar}
            kit={kit}
            depth={depth}
            onChange={(change) => setChosen({ ...chosen, ...change })}
          />
        </ModeCard>
        <div className={styles.others}>
          <ModeCard ruleset={CLASSIC} theme="slate" primary={false} onPlay={() => playRuleset(CLASSIC.id)} />
          <DailyPanel />
        </div>
        <div className={styles.more}>
          <Button icon={scroll} onClick={() => setShowsHistory(true)}>
            Your runs
          </Button>
          {run && !isLive(run) && (
            <Button icon={eye} to={RUN_PATH}>
              See your last run
            </Button>
          )}
          <FileButton icon={film} onFile={watch}>
            Watch a run file
          </FileButton>
          <Button icon={dice} aria-expanded={showsCustom} onClick={() => setShowsCustom(!showsCustom)}>
            Seed and size
          </Button>
        </div>
        {showsCustom && (
          <Plaque title="For your next run" className={styles.custom}>
            <div className={styles.fields}>
              <TextField
                label="Seed"
                autoFocus={!query.has("seed")}
                placeholder="Any text, or leave it to chance"
                hint="One seed always deals the same boards."
                value={seed}
                onChange={(value) => setCustom({ seed: value, size })}
              />
              <TextField
                label="Custom size"
                placeholder="The usual"
                hint={`${CUSTOM_SIZE.min} to ${CUSTOM_SIZE.max} cells a side. It sets no record, and unlocks nothing.`}
                inputMode="numeric"
                value={size}
                onChange={(value) => setCustom({ seed, size: value })}
              />
            </div>
          </Plaque>
        )}
      </div>
      {showsHistory && late && <late.History onPlay={play} onClose={() => setShowsHistory(false)} />}
      {asking && (
        <Confirm
          title="Give up the run in progress?"
          action="Start anew"
          onConfirm={() => begin(asking)}
          onClose={() => setAsking(undefined)}
        >
          It is on level {run?.state.level}, and a new run takes its place.
        </Confirm>
      )}
    </Scene>
  );
}
