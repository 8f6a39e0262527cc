import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../../../client/design/Button.tsx";
import { settings } from "../../../../client/settings.ts";
import { describeSpec } from "../../../../minefield/boardSpec.ts";
import type { GameKeeper } from "../saves/GameKeeper.ts";

/** The generator has given up. A plain board is the player's to choose, and never put in its place unasked. */
export function NoBoard({ keeper, cell }: { keeper: GameKeeper; cell: number }): ReactNode {
  const { spec } = keeper.sitting.get().saved;
  const offer = useRef<HTMLButtonElement>(null);
  useEffect(() => offer.current?.focus(), []);

  function playClassic(): void {
    keeper.beginFresh({ spec, noGuess: false });
    keeper.sitting.get().session.act({ kind: "reveal", cell }, settings.get());
  }

  return (
    <>
      <h2>No board without guesses</h2>
      <p role="alert">
        None was found for {describeSpec(spec)} from that cell. Fewer mines would help. A classic board can be
        this dense, but you may have to guess.
      </p>
      <Button ref={offer} tone="primary" onClick={playClassic}>
        Play a classic board
      </Button>
      <Button onClick={() => keeper.beginFresh()}>Try another cell</Button>
    </>
  );
}
