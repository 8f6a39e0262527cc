import type { ReactNode } from "react";
import { Button } from "../../../../client/design/Button.tsx";
import { TITLE_PATH } from "../paths.ts";
import { usePlay } from "../play/usePlay.ts";

export function EndingScreen(): ReactNode {
  const { scene } = usePlay().view;
  if (scene.kind !== "escaped") return null;
  return (
    <main>
      <h1>{scene.ending.name}</h1>
      <p>{scene.ending.paragraphs.join(" ")}</p>
      <Button to={TITLE_PATH}>Title</Button>
    </main>
  );
}
