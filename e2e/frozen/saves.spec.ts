import { expect } from "@playwright/test";
import { frozenSets, readFrozen } from "../../scripts/frozen/testing/sets.ts";
import { test } from "../support/fixtures.ts";
import { tour } from "./tour.ts";

for (const { version, folder } of frozenSets()) {
  for (const [owner, frozen] of Object.entries(readFrozen(folder, "browsers"))) {
    test.describe(`from version ${version}`, () => {
      test.use({
        storageState: ({ baseURL }, use) =>
          use({ cookies: [], origins: [{ ...frozen.stored, origin: baseURL }] }),
      });

      test(`every save in the ${owner}'s browser is read, and shows what it showed then`, async ({
        page,
      }) => {
        expect(await tour(page, frozen)).toEqual(frozen.sights);
      });
    });
  }
}
