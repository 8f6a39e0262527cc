import hero from "icon:game-icons/robe";
import golem from "icon:game-icons/rock-golem";
import heart from "icon:lucide/heart";
import gear from "icon:lucide/settings";
import type { ReactNode } from "react";
import { Button } from "../../client/design/Button.tsx";
import { GameCard } from "../../client/design/GameCard.tsx";
import { Figure } from "../../client/design/Icon.tsx";
import { RogueCard } from "../../games/rogue/ui/RogueCard.tsx";
import { WorldCard } from "../../games/world/ui/WorldCard.tsx";
import styles from "./HomePage.module.css";

export default function HomePage(): ReactNode {
  return (
    <div className={styles.home}>
      <header>
        <h1>Underfoot</h1>
        <p>Mind where you step. No sign-up needed.</p>
      </header>
      <main>
        <WorldCard />
        <RogueCard />
        <GameCard
          title="Escape the Dungeon"
          pitch="Forge spells from runes and write the tactics. Then watch the battle prove you right or wrong."
          tint="var(--number-1)"
          picture={
            <>
              <Figure icon={hero} color="var(--number-1)" />
              <Figure icon={golem} color="var(--number-3)" />
            </>
          }
          note="Not open yet"
        />
      </main>
      <nav aria-label="More">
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
