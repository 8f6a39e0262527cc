import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { icons } from "./scripts/build/icons.ts";
import { offline } from "./scripts/build/offline.ts";

/**
 * Modules that are loaded together, by the name of their chunk. Left alone, each is a tiny chunk, and those compress
 * badly. A chunk takes what its modules import as well, unless an earlier one has.
 */
const CHUNKS = {
  common: [
    /client.(device|format|Keeper|settings|sound|useBackCloses|useShortcuts|useTick)\.ts/,
    /client.design.(FileButton|KeysButton|Meter|Panel|Screen|SettingsButton|TextField|Tips|token)\./,
    /client.storage.(KeyedStore|download|setAside|localValue|OtherTabScreen|useTabClaim)\.ts/,
    /client.canvas.(drawing|Effects|useSize)\.ts/,
    /(kernel.(count|days|lists|names|numbers|random|refusal|tally|words)|minefield.(flood|grid|generator.logic)|protocol.runCommand)\.ts/,
    /icon:lucide.(check|chevron-down|clapperboard|dices|eye|lock|hourglass|pause|pencil|play|plus|rotate-ccw|share-2)$/,
  ],
  player: [/client.(api.(api|slowAnswer)|account.(ownership|player))\.ts/],
  board: [
    /board.(widget.(BoardCanvas|BoardTools|controls)|play.(feedback|Figures))\.ts/,
    /emoji-flat.(bomb|collision)$/,
  ],
  minesweeper: [/minefield.(game|moveLog|generator.versions)\.ts/, /board.play.(PlayScreen|PlaySession)\.ts/],
  // What the World shares with the pages around it, and the roguelike does not need.
  tiles: [
    /(mapmaking.(color|worldMap)|protocol.(achievements|daily|social|tiles|world))\.ts/,
    /world.(rules.(credits|lives|pace|tiles)|ui.(paths|wording|picture.(LitMap|MapPicture)))\.ts/,
    /client.(account.(AccountButton|SignInOffer)|api.askAsAnyone|avatar.Avatar|cellsIn|sync.(Outbox|ProfileSaves))\.ts/,
    /emoji-flat.red-heart$/,
  ],
  saves: [/client.saves.(saveKind|synced)\.ts/],
  runs: [/rogue.(data.(progress|records|RunKeeper|savedRun|saves)|ui.paths)\.ts/],
  // The home page draws the lantern, and the Daily's sender plays by the rules, with no screen of a run.
  lantern: [/rogue.ui.art.(drawings|Lantern)\.ts/],
  rulesets: [/rogue.content.offered\.ts/],
  level: [/rogue.ui.(PlayedRun|run.RunScreen)\.tsx/],
};

export default defineConfig({
  root: "src/app",
  plugins: [react(), icons(), offline()],
  // The content security policy allows no font from a data: address.
  // Sizes have budgets of their own, in scripts/build/budgets.ts.
  build: {
    // Chrome gained subgrid, Firefox :has(), and Safari OffscreenCanvas and the lh unit in these versions.
    // The README's Limits names them, and src/app/index.html tells an older browser.
    target: ["chrome117", "edge117", "firefox121", "safari16.4", "ios16.4"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    manifest: true,
    license: { fileName: "licences.txt" },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"] },
            ...Object.entries(CHUNKS).map(([name, patterns]) => ({
              name,
              test: (id: string) => patterns.some((pattern) => pattern.test(id)),
            })),
          ],
        },
      },
    },
  },
});
