import { type ReactNode, use } from "react";
import { Navigate, Route, Routes } from "react-router";
import { loadGlyphs } from "./glyphs.ts";
import { TITLE_PATH } from "./paths.ts";
import { LiveGame } from "./play/LiveGame.tsx";
import { TitleScreen } from "./title/TitleScreen.tsx";

const loading = loadGlyphs();

export default function DungeonRoutes(): ReactNode {
  use(loading);
  return (
    <Routes>
      <Route index element={<TitleScreen />} />
      <Route path="play" element={<LiveGame />} />
      <Route path="*" element={<Navigate to={TITLE_PATH} replace />} />
    </Routes>
  );
}
