import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { CREDITS } from "./credits.ts";

const ART_AND_FONTS = Object.keys(manifest.devDependencies).filter((name) =>
  /^@(iconify|fontsource)/.test(name),
);
const notices = readFileSync("NOTICES.md", "utf8").split("\n");

test.each(ART_AND_FONTS)(
  "%s has the same makers and licence on the credits page and in the notices",
  (name) => {
    const { makers, licence } = CREDITS.find((credit) => credit.package === name);
    expect(notices.find((line) => line.includes(name))).toContain(
      `| ${makers} | [${licence.name}](${licence.url}) |`,
    );
  },
);
