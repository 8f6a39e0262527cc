import { expect } from "@playwright/test";
import {
  atTheDrain,
  gameAfter,
  openGame,
  savedState,
  travel,
  waitingAtTheDrain,
} from "./support/dungeon/game.ts";
import {
  battleLog,
  button,
  choice,
  dialog,
  forge,
  painted,
  pick,
  region,
  roomName,
  skipFight,
  walk,
} from "./support/dungeon/screen.ts";
import { PHONE, test } from "./support/fixtures.ts";
import { expectSound } from "./support/soundness.ts";

const mapTo = (page, room) => page.getByRole("button", { name: new RegExp(`^${room},`) }).click();
const hpOf = (page) => page.getByRole("meter", { name: "HP", exact: true });

async function fightAndGoOn(page) {
  await skipFight(page);
  await expect(region(page, "Victory")).toBeVisible();
  await expect(page.locator("[aria-live]", { hasText: "The fight is won." })).toBeAttached();
  if (await button(page, "Spare").isVisible()) await button(page, "Spare").click();
  await button(page, "Continue").click();
}

test("the first floor is lost with the starter spell, and won with forged ones", async ({ page }) => {
  await page.goto("/dungeon?seed=browser");
  await expectSound(page, "the title");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "New Game").click();

  await button(page, "Old Maud").click();
  await expect(region(page, "Old Maud")).toHaveAccessibleDescription(/\w+ \w+/);
  await button(page, /^Hold it out/).click();
  await expect(page.getByRole("main"), "the focus outlives the answer that had it").toBeFocused();
  await expect(region(page, "Old Maud")).toContainText("+2 crystals");
  await expect(region(page, "Old Maud")).toContainText("+0.05 curiosity");
  await expectSound(page, "a talk");
  await button(page, "Leave").click();

  await walk(page, "The Shackle Forge", "The Drill Yard", "The Inner Gate");
  await expectSound(page, "a standoff");
  await fightAndGoOn(page);
  await mapTo(page, "Your Cell");
  await button(page, "Rest in full (once a floor)").click();
  await expect(button(page, "Rest to 60%")).toBeVisible();

  await mapTo(page, "The Sentinel's Arch");
  await skipFight(page);
  await expect(region(page, "What went wrong")).toContainText(/Plating turned aside \d+ damage/);
  await expect(region(page, "What went wrong")).toContainText("Not yet used");
  await expect(region(page, "Advice")).toBeHidden();
  await button(page, "Hint: would one change win?").click();
  await expect(region(page, "Advice")).toHaveAttribute("aria-busy", "false");
  await expect(region(page, "Help")).not.toContainText("plated");
  await button(page, /^Hint: what is its trick/).dblclick();
  await expect(region(page, "Help")).toContainText("It is plated.");
  await button(page, /^Hint: what kind/).click();
  await button(page, "Show me a recipe").click();
  await expect(region(page, "Help")).toContainText(/Forge \w+ \+ Bolt \+ Linger.*it won with/);
  await expectSound(page, "a defeat");
  await button(page, "Battle log").click();
  await expect(battleLog(page)).toBeVisible();
  await expect(battleLog(page)).toContainText("turned aside by plating");

  // Continue, from the title too, leads out of the lost fight and not back into it.
  await page.getByRole("link", { name: /^Leave/ }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await button(page, "Continue").click();
  await expect(roomName(page, "The Inner Gate")).toBeVisible();
  await expect(hpOf(page)).not.toHaveAttribute("aria-valuenow", "0");

  await mapTo(page, "The Shackle Forge");
  await button(page, "Forge a spell").click();
  await expect(region(page, "Help")).toContainText("A recipe");
  await expect(region(page, "Essences").getByText("???")).toHaveCount(3);
  for (const rune of ["Bolt", "Linger"]) await button(region(page, "Ingredients"), rune).click();
  await expect(region(page, "Anvil")).toContainText("A spell needs an essence");
  await button(region(page, "Ingredients"), "Ember").click();
  await pick(page, /^Test it on/, "Stone Sentinel");
  await button(page, "Test").click();
  await expect(region(page, "Anvil")).toContainText(/Creeping Ember.*One cast dealt [1-9]\d damage/);
  await expectSound(page, "the forge");
  await forge(page);
  await expect(region(page, "Anvil")).not.toContainText("can never be cast");
  await forge(page, "Venom", "Bolt", "Linger");
  await expect(region(page, "Anvil")).toContainText(/Creeping Venom. can never be cast, because rule 1/);
  await button(page, /^move .Creeping Venom. above it/).click();

  await button(page, "Spells").click();
  await pick(page, /^Plain Bolt:/, "Put away");
  await pick(page, /^Creeping Venom:/, "Put away");
  await pick(page, /^Creeping Venom:/, "Equip");
  await expect(region(page, "Active").getByRole("listitem")).toHaveCount(2);
  await expect(region(page, "Tactics")).toContainText("rule 1 always comes first");
  await pick(page, /^Rule 1, condition:/, "target's ailments reach");
  await pick(page, /^Rule 1, condition:/, "not used for");
  await expect(region(page, "Tactics")).not.toContainText("always comes first");
  await expectSound(page, "the spellbook");
  await button(dialog(page), "Close").click();
  await button(page, "Done").click();

  await mapTo(page, "The Sentinel's Arch");
  await skipFight(page);
  await button(page, "Battle log").click();
  await button(page, "Why rules were skipped").click();
  await expect(battleLog(page)).toContainText("Ada casts Creeping Venom rule 1");
  await expect(battleLog(page)).toContainText("Rule 1 skipped: it was used in round 1.");
  await expect(battleLog(page)).toContainText("Ada casts Creeping Ember rule 2");
  await expect(region(page, "Victory")).toContainText(/\+\d+ XP.*gold.*Ember affinity/);
  await button(page, "Continue").click();
  await expect(dialog(page)).toContainText("Choose a rune");
  await dialog(page).getByRole("radio", { name: /Ward/ }).click();
  await button(dialog(page), /^Take/).click();

  await mapTo(page, "The Hole in the Wall");
  await button(page, "Buy and sell").click();
  await dialog(page)
    .getByRole("button", { name: /^Healing Draught/ })
    .click();
  await pick(page, /^Pay in part/, "Venom Stone");
  await button(page, /^Trade, and pay/).click();
  await dialog(page)
    .getByRole("button", { name: /^Mana Draught/ })
    .click();
  await button(page, /^Buy for/).dblclick();
  await expectSound(page, "the shop");
  expect((await savedState(page)).hero.bag.filter((item) => /stone|draught/.test(item)).sort()).toEqual([
    "healing-draught",
    "healing-draught",
    "mana-draught",
    "ward-stone",
  ]);
  await button(dialog(page), "Close").click();

  await mapTo(page, "The Shackle Forge");
  await button(page, "Forge a spell").click();
  await forge(page, "Ember", "Ward");
  await button(page, /^move .* above it/).click();
  await button(page, "Done").click();

  await mapTo(page, "Your Cell");
  await pick(page, /^Let time pass/, "Rest until dusk");
  await expect(page.getByRole("banner")).toContainText("Day 1, dusk");
  await mapTo(page, "The Furnace Room");
  await button(page, "Edit tactics").click();
  await pick(page, /^Add a rule/, "Mana Draught");
  await pick(page, /^Add a rule/, "Healing Draught");
  await fightAndGoOn(page);
  await dialog(page).getByRole("radio").first().click();
  await button(dialog(page), /^Take/).click();

  await region(page, "Ways out")
    .getByRole("button", { name: /Up the stairs/ })
    .click();
  await page.reload();
  await expect(page.getByRole("banner")).toContainText("Floor 2");
  await expect(region(page, "Before you")).toContainText("Spun Swan");
});

test("a fight pauses, takes orders, outlasts a reload, and can be run from", async ({ page }) => {
  await openGame(page, atTheDrain());
  await button(page, "Speed 4×").click();
  await button(page, "Fight").dblclick();
  await expect(battleLog(page)).toContainText("Round 2");
  await page.keyboard.press("Space");
  await expect(page.getByText("Paused")).toBeVisible();

  const paused = await savedState(page);
  const story = await battleLog(page).textContent();
  await page.reload();
  await expect(page.getByText("Paused")).toBeVisible();
  await expect(battleLog(page)).toHaveText(story);
  expect(await savedState(page)).toEqual(paused);

  await button(page, "Bag").click();
  await button(dialog(page), "Use next turn").click();
  await expect(button(page, "Healing Draught: take back the order")).toBeVisible();
  await button(page, "Fight").click();
  await expect(battleLog(page)).toContainText("uses Healing Draught your order");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByText("Paused")).toBeVisible();

  await button(page, "Run").dblclick();
  await expect(roomName(page, "Your Cell")).toBeVisible();
  await expect(region(page, "This room")).toContainText("+0.05 cowardice");
});

test("a defeat shows each rule's part, leads to the forge and back, and its advice wins", async ({
  page,
}) => {
  await openGame(page, waitingAtTheDrain());
  await skipFight(page);
  await expect(region(page, "Your rules").getByRole("row")).toContainText([
    /Turns/,
    /Wait\d+/,
    /Plain Bolt.*never followed/,
  ]);
  await button(page, "Retry").click();
  await expect(region(page, "What went wrong")).toBeHidden();
  await skipFight(page);

  await button(page, "To the forge").click();
  await expect(region(page, "Anvil")).toBeVisible();
  await button(page, "To the fight").click();
  await skipFight(page);
  await expect(region(page, "Advice")).toContainText(/Without rule 1 \(.Wait.\) you win/);
  await button(page, /^Try it: Without rule 1/).click();
  await expect(region(page, "What went wrong")).toBeHidden();
  await skipFight(page);
  await expect(region(page, "Victory")).toBeVisible();
});

test("a fight stops by itself at low HP", async ({ page }) => {
  const state = atTheDrain();
  await openGame(page, { ...state, hero: { ...state.hero, hp: 20 } });
  await button(page, "Skip").click();
  await expect(page.getByText("Your HP is low.")).toBeVisible();
});

test("rules move by drag and by keys, and come back from a preset", async ({ page }) => {
  await openGame(page, atTheDrain());
  await button(page, "Edit tactics").click();
  const rules = region(page, "Tactics").getByRole("listitem");
  await pick(page, /^Saved tactics/, "Save these tactics");
  await page.keyboard.type("Bolt first");
  await page.keyboard.press("Enter");

  const grip = (number) => button(page, new RegExp(`^Move rule ${number}`));
  await grip(1).dragTo(grip(2), { steps: 6 });
  await expect(rules).toContainText(["Cleave", "Plain Bolt"]);
  await grip(1).press("ArrowDown");
  await expect(rules).toContainText(["Plain Bolt", "Cleave"]);
  await expect(grip(2)).toBeFocused();

  await button(page, "Remove rule 1").dblclick();
  await expect(rules).toHaveText([/Cleave/, /Strike/, /Plain Bolt.*has no rule/]);
  await button(page, /^Saved tactics/).click();
  await choice(page, "Bolt first").click();
  await button(dialog(page), "Replace them").click();
  await expect(rules).toHaveText([/Plain Bolt/, /Cleave/, /Strike/]);

  await button(page, /^Saved tactics/).click();
  await page.getByRole("menuitem", { name: "Bolt first" }).last().click();
  expect((await savedState(page)).hero.presets).toHaveLength(1);
  await button(dialog(page), "Delete it").click();
  expect((await savedState(page)).hero.presets).toEqual([]);
});

test("the forge and the pages answer to keys", { tag: "@quick" }, async ({ page }) => {
  await openGame(page, gameAfter(...travel("cells-forge")));
  await page.keyboard.press("m");
  await expect(button(dialog(page), /You are here$/)).toBeFocused();
  await page.keyboard.press("m");
  await expect(dialog(page)).toBeHidden();

  for (const key of ["f", "Enter", "ArrowDown", "Enter", "t"]) await page.keyboard.press(key);
  await expect(region(page, "Anvil")).toContainText(/Ember Bolt.*One cast dealt/);
  await page.keyboard.press("f");
  await expect(region(page, "Anvil")).toContainText(/Forged and equipped.*was given rule 1: always/);
  await button(page, "Got it").press("Enter");
  await expect(button(region(page, "Ingredients"), "Ember")).toBeFocused();
});

test("a closed page or menu hands back the focus at once, and never takes it again", async ({ page }) => {
  await openGame(page, gameAfter(...travel("cells-forge")));
  await button(page, "Bag").press("Enter");
  await expect(dialog(page)).toBeVisible();
  // Timers stand still, as they can on a busy device.
  await page.clock.pauseAt(Date.now() + 60_000);
  async function expectFocusToStayOn(holder) {
    await page.clock.runFor(100);
    await expect(holder.locator(":scope:focus-within")).toBeVisible();
  }

  await page.keyboard.press("b");
  await expect(button(page, "Bag")).toBeFocused();
  await button(page, "Spells").focus();
  await expectFocusToStayOn(button(page, "Spells"));

  await page.keyboard.press("s");
  await pick(page, /^Add a rule/, "Strike");
  await expect(button(dialog(page), /^Add a rule/)).toBeFocused();
  await button(dialog(page), "Close").focus();
  await expectFocusToStayOn(button(dialog(page), "Close"));

  await page.keyboard.press("s");
  await page.keyboard.press("s");
  await pick(page, /^Add a rule/, "Strike");
  await button(dialog(page), /^Saved tactics/).press("Enter");
  await expect(page.getByRole("menu")).toBeVisible();
  await expectFocusToStayOn(page.getByRole("menu"));
});

test("a worker paints the room, and if it fails the game plays on in a bare one", async ({ page }) => {
  await openGame(page, atTheDrain());
  await painted(page);
  const levels = await page.evaluate(() => {
    const small = new OffscreenCanvas(64, 16).getContext("2d");
    small.imageSmoothingQuality = "high";
    small.drawImage(document.querySelector("[data-painted] canvas"), 0, 0, 64, 16);
    return [...small.getImageData(0, 0, 64, 16).data];
  });
  expect(new Set(levels).size).toBeGreaterThan(80);

  await page.route("**/assets/scenery.worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
  );
  const warned = page.waitForEvent("console", (message) => message.text().includes("The room will be bare"));
  await page.reload();
  await warned;
  await expect(page.locator("[data-painted]")).toHaveAttribute("data-painted", "false");
  await skipFight(page);
  await expect(region(page, "Victory")).toBeVisible();
});

test("a spell named with brackets and markup stays text everywhere", async ({ page }) => {
  const name = "Fire [x] <b>";
  await openGame(page, atTheDrain());
  await button(page, "Spells").click();
  await pick(page, /^Plain Bolt:/, "Rename");
  await page.getByRole("textbox").fill(name);
  await button(page, "Save").click();
  await button(dialog(page), "Close").click();
  await skipFight(page);
  await expect(battleLog(page)).toContainText(`Wren casts ${name} rule 1`);
  await expect(region(page, "Your rules")).toContainText(name);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("every page opens and fits, and a spell is forged and cast by touch", async ({ page }) => {
    await openGame(page, gameAfter(...travel("cells-forge")));
    await expectSound(page, "a room");
    for (const name of ["Map", "Spells", "Bag", "Skills", "Journal", "Hero"]) {
      await button(page, name).tap();
      await expectSound(page, name);
      await button(dialog(page), "Close").tap();
    }
    await button(page, "Forge a spell").tap();
    await forge(page, "Ember", "Bolt");
    await button(page, "Done").tap();
    await walk(page, "The Drill Yard");
    await button(page, "Spar").tap();
    await skipFight(page);
    await expect(battleLog(page)).toContainText("casts Ember Bolt");
    await expect(page.getByText("Kindled in Ember")).toBeVisible();
    await expectSound(page, "a bout's end");
  });
});
