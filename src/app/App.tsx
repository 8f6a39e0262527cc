import signs from "icon:game-icons/direction-signs";
import { lazy, type ReactNode, Suspense } from "react";
import { Route, Routes, useLocation } from "react-router";
import { Button } from "../client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "../client/design/StateScreen.tsx";
import { ToastStack } from "../client/design/ToastStack.tsx";
import { TooltipProvider } from "../client/design/Tooltip.tsx";
import { CrashBoundary } from "./CrashBoundary.tsx";

type Page = Promise<{ default(): ReactNode }>;

const loadHome = (): Page => import("./home/HomePage.tsx");
const loadLeaderboard = (): Page => import("./leaderboard/LeaderboardPage.tsx");
const loadProfile = (): Page => import("./profile/ProfilePage.tsx");
const loadSettings = (): Page => import("./settings/SettingsPage.tsx");
const loadAccount = (): Page => import("./account/AccountRoutes.tsx");
const AccountRoutes = lazy(loadAccount);
const HomePage = lazy(loadHome);
const SettingsPage = lazy(loadSettings);
const CreditsPage = lazy(() => import("./credits/CreditsPage.tsx"));
const LeaderboardPage = lazy(loadLeaderboard);
const ProfilePage = lazy(loadProfile);
const RecordPage = lazy(() => import("./replay/RecordPage.tsx"));
const StudioPage = lazy(() => import("./studio/StudioPage.tsx"));
const AdminRoutes = lazy(() => import("./admin/AdminRoutes.tsx"));
const PracticeRoutes = lazy(() => import("../games/practice/ui/PracticeRoutes.tsx"));
const WorldRoutes = lazy(() => import("../games/world/ui/WorldRoutes.tsx"));
const RogueRoutes = lazy(() => import("../games/rogue/ui/RogueRoutes.tsx"));
const DungeonRoutes = lazy(() => import("../games/dungeon/ui/DungeonRoutes.tsx"));

// A Daily that ended offline is sent from whichever page is opened next.
const sendDaily = (): Promise<void> =>
  import("../games/rogue/ui/daily/sendLeftovers.ts").then(({ sendLeftovers }) => sendLeftovers());

// Every game links to these, and has to be able to after the server has gone away.
function prefetch(): void {
  // A browser remembers a script that failed to load, so trying while offline would break that screen.
  if (!navigator.onLine) window.addEventListener("online", prefetch, { once: true });
  else
    void Promise.allSettled([
      loadHome(),
      loadLeaderboard(),
      loadProfile(),
      loadSettings(),
      loadAccount(),
      sendDaily(),
    ]);
}
setTimeout(prefetch, 1500);

export function App(): ReactNode {
  return (
    <TooltipProvider>
      <CrashBoundary address={useLocation().pathname}>
        <Suspense fallback={<LoadingScreen />}>
          <Routes>
            <Route index element={<HomePage />} />
            <Route path="world/*" element={<WorldRoutes />} />
            <Route path="rogue/*" element={<RogueRoutes />} />
            <Route path="dungeon/*" element={<DungeonRoutes />} />
            <Route path="practice/*" element={<PracticeRoutes />} />
            <Route path="studio" element={<StudioPage />} />
            <Route path="admin/*" element={<AdminRoutes />} />
            <Route path="u/:name/records/:tier" element={<RecordPage />} />
            <Route path="account/*" element={<AccountRoutes />} />
            <Route path="leaderboard" element={<LeaderboardPage />} />
            <Route path="u/:name?" element={<ProfilePage />} />
            <Route path="settings" element={<SettingsPage />} />
            <Route path="credits" element={<CreditsPage />} />
            <Route path="*" element={<NotFound />} />
          </Routes>
        </Suspense>
      </CrashBoundary>
      <ToastStack />
    </TooltipProvider>
  );
}

function NotFound(): ReactNode {
  return (
    <StateScreen figure={signs} title="Nothing here" text="No page has this address.">
      <Button tone="primary" to="/">
        Home
      </Button>
    </StateScreen>
  );
}
