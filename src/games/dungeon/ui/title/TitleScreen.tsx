import type { ReactNode } from "react";
import { Button } from "../../../../client/design/Button.tsx";
import { PLAY_PATH } from "../paths.ts";
import { keeper } from "../saves/keeper.ts";

export function TitleScreen(): ReactNode {
  return (
    <main>
      <h1>Escape the Dungeon</h1>
      <Button to={PLAY_PATH} onClick={() => keeper.saved ?? keeper.start("Wren", crypto.randomUUID())}>
        {keeper.saved ? "Continue" : "New Game"}
      </Button>
    </main>
  );
}
