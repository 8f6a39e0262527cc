import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { icons } from "./scripts/build/icons.ts";
import { offline } from "./scripts/build/offline.ts";

export default defineConfig({
  root: "src/app",
  plugins: [react(), icons(), offline()],
  // The content security policy allows no font from a data: address.
  // Sizes have budgets of their own, in scripts/build/budgets.ts.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    manifest: true,
    license: { fileName: "licences.txt" },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
  },
});
