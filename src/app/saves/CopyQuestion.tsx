import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { toast } from "#client/design/toasts.ts";
import { CURRENT } from "#client/saves/saveKind.ts";
import { CopyCard, CopyCards } from "./CopyCard.tsx";
import { CHOSEN_GAMES, type ChosenGame } from "./games.ts";
import { useCopies } from "./useCopies.ts";

/** Asks which copy of a game to play on with, for one game at a time. */
export function CopyQuestion(): ReactNode {
  const { pathname } = useLocation();
  useCopies();
  const game = CHOSEN_GAMES.find(
    ({ store, pages }) => ["/", ...pages].includes(pathname) && store.copies?.undecided().length,
  );
  return game && <Question key={game.noun} game={game} />;
}

function Question({ game }: { game: ChosenGame }): ReactNode {
  const { copies } = game.store;
  if (!copies) return null;
  const offered = [...copies.live().filter(([key]) => key === CURRENT), ...copies.undecided()];
  const times = offered.map(([, { playedAt }]) => playedAt);
  // The copy that was played last, or where that is not known, the one in play.
  const leading = times.includes(0) ? 0 : times.indexOf(Math.max(...times));

  function choose(key: string): void {
    if (key !== CURRENT) copies?.bringBack(key);
    copies?.decide();
    toast(`The other ${game.noun} is kept in Settings.`);
  }

  return (
    <Dialog wide="medium" title={`Which ${game.noun}?`} onClose={() => choose(CURRENT)}>
      <p className="muted">
        You have played in two places, and the games have parted ways. Choose one to go on with. The other is
        kept, and you can bring it back in Settings.
      </p>
      <CopyCards>
        {offered.map(([key, copy], index) => (
          <CopyCard
            key={key}
            game={game}
            copy={copy}
            label={key === CURRENT ? "In play now" : "The other copy"}
            isLatest={!times.includes(0) && copy.playedAt === Math.max(...times)}
          >
            <Button tone={index === leading ? "primary" : "plain"} onClick={() => choose(key)}>
              {key === CURRENT ? "Keep this one" : "Switch to this one"}
            </Button>
          </CopyCard>
        ))}
      </CopyCards>
    </Dialog>
  );
}
