// Draws the installed app's icon from the favicon, with the margin that a round mask needs.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

test.use({ viewport: { width: 512, height: 512 } });

test("the icon", async ({ page }) => {
  const favicon = readFileSync("src/app/public/favicon.svg", "utf8");
  await page.setContent(`<body style="margin: 112px; background: #14111b">${favicon}</body>`);
  await page.screenshot({ path: "src/app/public/icon.png" });
});
