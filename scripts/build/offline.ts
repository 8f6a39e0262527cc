import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#14111b";

/** Adds the web manifest, and a service worker that holds every file of one version. */
export function offline(): Plugin[] {
  return VitePWA({
    // The plugin's own client reloads every tab on an update, whatever is being played there.
    injectRegister: false,
    registerType: "prompt",
    includeManifestIcons: false,
    manifest: {
      id: "/",
      name: "Underfoot",
      short_name: "Underfoot",
      theme_color: NIGHT,
      background_color: NIGHT,
      categories: ["games"],
      icons: [
        { src: "/favicon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "/icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
      ],
      shortcuts: [
        { name: "World", url: "/world" },
        { name: "Roguelike", url: "/rogue" },
        { name: "Dungeon", url: "/dungeon" },
        { name: "Practice", url: "/practice" },
      ],
    },
    // The worker that it would generate fetches one file at a time, and there are hundreds.
    strategies: "injectManifest",
    srcDir: "offline",
    filename: "sw.ts",
    injectManifest: {
      globPatterns: ["**/*.{html,js,css,json,svg,woff2}"],
      globIgnores: [".vite/**"],
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    },
  });
}
