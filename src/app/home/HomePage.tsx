import palette from "icon:game-icons/palette";
import award from "icon:lucide/award";
import cap from "icon:lucide/graduation-cap";
import heart from "icon:lucide/heart";
import gear from "icon:lucide/settings";
import shield from "icon:lucide/shield";
import trophy from "icon:lucide/trophy";
import { type ReactNode, useEffect } from "react";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { usePlayer } from "#client/account/player.ts";
import { Button } from "#client/design/Button.tsx";
import { GameCard } from "#client/design/GameCard.tsx";
import { Figure } from "#client/design/Icon.tsx";
import { Title } from "#client/design/Title.tsx";
import { PageTitle } from "#client/site/PageTitle.tsx";
import { refreshSite } from "#client/site/refreshSite.ts";
import { SiteNotice } from "#client/site/SiteNotice.tsx";
import { useSiteName } from "#client/site/site.ts";
import { useStore } from "#client/store.ts";
import { games } from "#games/dungeon/data/saves.ts";
import { DungeonCard } from "#games/dungeon/ui/DungeonCard.tsx";
import { PracticeCard } from "#games/practice/ui/PracticeCard.tsx";
import { RaceCard } from "#games/races/ui/RaceCard.tsx";
import { RematchOffer } from "#games/races/ui/RematchOffer.tsx";
import { isLive } from "#games/rogue/data/savedRun.ts";
import { runs } from "#games/rogue/data/saves.ts";
import { RogueCard } from "#games/rogue/ui/RogueCard.tsx";
import { WorldCard } from "#games/world/ui/WorldCard.tsx";
import styles from "./HomePage.module.css";

export default function HomePage(): ReactNode {
  const name = useSiteName();
  const player = usePlayer();
  useStore(runs.changes);
  useStore(games.changes);
  const isElsewhere = isLive(runs.get()) || (games.get()?.state.scene.kind ?? "escaped") !== "escaped";
  useEffect(refreshSite, []);
  return (
    <div className={styles.home}>
      <PageTitle />
      <header>
        <div className={styles.account}>
          <AccountButton />
        </div>
        <Title>
          <bdi translate="no" data-long={name.length > 14}>
            {name}
          </bdi>
        </Title>
        <div className={styles.welcome}>
          <p>{player?.username ? "Mind where you step." : "Mind where you step. No sign-up needed."}</p>
          <Button icon={cap} to="/learn">
            Learn to play
          </Button>
        </div>
      </header>
      <RematchOffer />
      <SiteNotice />
      <main>
        <WorldCard leads={!isElsewhere} />
        <RogueCard />
        <DungeonCard />
        <div className={styles.extras}>
          <PracticeCard />
          <RaceCard />
          <GameCard
            title="Map studio"
            pitch="Turn any picture into a World map."
            tint="var(--number-2)"
            picture={<Figure icon={palette} color="var(--number-2)" />}
            note="Runs in your browser"
          >
            <Button to="/studio">Open</Button>
          </GameCard>
        </div>
      </main>
      <nav aria-label="More">
        <Button tone="quiet" icon={trophy} to="/leaderboard">
          Leaderboards
        </Button>
        <Button tone="quiet" icon={award} to="/u">
          Profile
        </Button>
        <Button tone="quiet" icon={gear} to="/settings">
          Settings
        </Button>
        <Button tone="quiet" icon={heart} to="/credits">
          Credits
        </Button>
        {player?.role === "admin" && (
          <Button tone="quiet" icon={shield} to="/admin">
            Admin
          </Button>
        )}
      </nav>
    </div>
  );
}
