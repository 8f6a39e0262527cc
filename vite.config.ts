import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { icons } from "./scripts/build/icons.ts";

export default defineConfig({
  root: "src/app",
  plugins: [react(), icons()],
  // The content security policy allows no font from a data: address.
  // Sizes have budgets of their own, in scripts/build/budgets.ts.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    manifest: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
  },
});
