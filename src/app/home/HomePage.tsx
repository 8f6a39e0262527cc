import award from "icon:lucide/award";
import heart from "icon:lucide/heart";
import gear from "icon:lucide/settings";
import trophy from "icon:lucide/trophy";
import type { ReactNode } from "react";
import { AccountButton } from "../../client/account/AccountButton.tsx";
import { Button } from "../../client/design/Button.tsx";
import { DungeonCard } from "../../games/dungeon/ui/DungeonCard.tsx";
import { RogueCard } from "../../games/rogue/ui/RogueCard.tsx";
import { WorldCard } from "../../games/world/ui/WorldCard.tsx";
import styles from "./HomePage.module.css";

export default function HomePage(): ReactNode {
  return (
    <div className={styles.home}>
      <header>
        <div className={styles.account}>
          <AccountButton />
        </div>
        <h1>Underfoot</h1>
        <p>Mind where you step. No sign-up needed.</p>
      </header>
      <main>
        <WorldCard />
        <RogueCard />
        <DungeonCard />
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
      </nav>
    </div>
  );
}
