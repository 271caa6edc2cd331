import type { Page } from "@playwright/test";
import {
  button,
  card,
  closeSheet,
  compendiumEntry,
  createActors,
  moveButton,
  notification,
  openSheet,
  prompt,
  showChat,
} from "./support/darksol.ts";
import { at, editorOf, pick, picker, select, showTab, write } from "./support/homebrew.ts";
import { drag, expect, test } from "./support/server.ts";

const stored = (page: Page, name: string) =>
  expect.poll(() => page.evaluate((wanted) => game.items.getName(wanted)?.toObject().system, name));

async function openBrowser(page: Page, tab: string) {
  await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  await page.getByRole("button", { name: "Moves and gear" }).click();
  return picker(page);
}

test.describe(() => {
  test.use({ generation: 13 });

  test("the GM adds, replaces and hides common moves, and every sheet follows", async ({ server }) => {
    const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player 1")]);
    await createActors(
      gm,
      { name: "Yana", player: "Player 1", stats: { int: 1, cha: 2 } },
      { name: "Osk", stats: { int: -1 } },
    );
    await gm.evaluate(() => Item.create({ name: "Hidden Fang", type: "weapon" }));
    const sheet = await openSheet(player, "Yana");

    const browser = await openBrowser(gm, "items");
    await browser.getByRole("searchbox").fill("hidden fang");
    await expect(browser.locator(".ds-row")).toHaveCount(1);
    await button(browser, "Common moves").click();
    const common = gm.locator(".ds-common");
    await button(common, "Add a move: Basic").click();
    await prompt(gm).getByLabel("Name").fill("Haggle");
    await button(prompt(gm), "Create").click();
    const haggle = editorOf(gm, "Haggle");
    await button(haggle, "A roll").click();
    await select(haggle, "rolls.0.stat", "Cha");
    await closeSheet(haggle);

    const row = common.locator("[data-key=act-stealthily]");
    await button(row, "Customise").click();
    const stealth = editorOf(gm, "Act Stealthily");
    await at(stealth, "rolls.0").locator(".ds-entry-text").click();
    await select(stealth, "rolls.0.stat", "Int");
    await closeSheet(stealth);
    await common.getByLabel("Go Into Combat").uncheck();
    await expect(prompt(gm)).toContainText(/Fight button.*Arcane Blast/s);
    await button(prompt(gm), "Cancel").click();
    await expect(common.getByLabel("Go Into Combat")).toBeChecked();
    await common.getByLabel("Read a Person").uncheck();
    await button(prompt(gm), "Hide from every sheet").click();

    await expect(moveButton(sheet, "haggle")).toHaveText("Cha +2");
    await expect(moveButton(sheet, "act-stealthily")).toHaveText("Int +1");
    await expect(moveButton(sheet, "read-a-person")).toHaveCount(0);
    await button(row, "Restore the original").click();
    const other = await openSheet(player, "Osk");
    await expect(other.locator("[data-slug=haggle]")).toBeVisible();
    await expect(other.locator("[data-slug=act-stealthily]")).toContainText("Int −1");
    await expect(other.locator("[data-slug=read-a-person]")).toHaveCount(0);
    await closeSheet(other);
    await button(prompt(gm), "Delete and restore").click();
    await expect(moveButton(sheet, "act-stealthily")).toHaveText("Dex 0");

    const theirs = await openBrowser(player, "compendium");
    await theirs.getByRole("searchbox").fill("hidden fang");
    await expect(theirs).toContainText("Nothing fits.");
    await theirs.getByRole("searchbox").fill("");
    await theirs.getByLabel("Theme or race").selectOption({ label: "Gladiator" });
    await theirs.getByLabel("Stat", { exact: true }).selectOption({ label: "Cha" });
    await expect(theirs.locator("[data-slug=hypnotic]")).toHaveCount(0);
    await drag(player, theirs.locator("[data-slug=stunning-presence]"), sheet.locator(".ds-tabs"), { x: 10, y: 10 });
    await expect(moveButton(sheet, "stunning-presence")).toHaveText("Cha +2");

    await gm.evaluate(() =>
      Item.create({ name: "Stunning Presence", type: "move", system: { rolls: [{ stat: "int" }] } }),
    );
    await player.evaluate(() =>
      game.actors
        .getName("Yana")
        .items.contents[0].sheet.render({ force: true })
        .then(() => {}),
    );
    await button(editorOf(player, "Stunning Presence"), "Review and refresh…").click();
    await button(prompt(player), "Refresh").click();
    await expect(moveButton(sheet, "stunning-presence")).toHaveText("Int +1");
  });
});

test("a customised move is previewed, checked, and refreshed on its owners", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await createActors(gm, { name: "Yana", items: ["move:natures-caress"] });
  await (await compendiumEntry(gm, "moves", "Nature's Caress")).click();
  const original = editorOf(gm, "Nature's Caress");
  await expect(original).toContainText("Heal 1 segment for the target.");
  await button(original, "Customise").click();
  const editor = gm.locator(".ds-item", { hasText: "takes the place of the original" });

  await showTab(editor, "Results");
  await button(editor, "10+").click();
  await at(editor, "outcomes.0").locator(".ds-entry-text").click();
  await write(editor, "outcomes.0.text", "<b>Green</b> light.");
  await expect(editor.locator(".ds-card")).toContainText("Full success");
  await expect(editor.locator(".ds-card")).toContainText("<b>Green</b> light.");

  const amount = "outcomes.0.consequences.0.amount";
  await at(editor, "outcomes.0.consequences.0").locator(".ds-entry-text").click();
  await write(editor, amount, "lots");
  await expect(at(editor, amount)).toContainText("“lots” is not a whole number from 0 to 999. It is still 1.");
  await write(editor, amount, "2");

  await button(at(editor, "outcomes.2"), "Move up").click();
  await expect(at(editor, "outcomes.1")).toContainText("Nothing heals");
  await button(at(editor, "outcomes.1"), "Remove").click();
  await expect(at(editor, "outcomes")).toContainText("Nothing says what happens on a miss.");
  await button(editor, "Undo").click();
  await button(editor, "Undo").click();
  await expect(at(editor, "outcomes.2")).toContainText("Nothing heals");

  await button(editor, "Review and refresh…").click();
  await expect(prompt(gm).locator("del")).toHaveText(["You heal them.", "1"]);
  await button(prompt(gm), "Refresh").click();
  const healed = () =>
    gm.evaluate(() => game.actors.getName("Yana").items.contents[0].system.outcomes[0].consequences[0].amount);
  await expect.poll(healed).toBe(2);
  await expect(button(editor, "Review and refresh…")).toHaveCount(0);

  await showTab(editor, "Basics");
  await editor.getByLabel("Add to Tags").fill("primal, quiet");
  await gm.keyboard.press("Enter");
  await button(editor, "Remove primal").click();
  await stored(gm, "Nature's Caress").toMatchObject({ tags: ["quiet"] });
  await gm.evaluate(async () => {
    game.items.getName("Nature's Caress").sheet.setPosition({ left: 0, top: 0 });
    await Item.create({ name: "Bone Saw", type: "weapon" });
    await Item.create({ name: "Herder", type: "theme" });
  });
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await drag(gm, gm.locator("#items .entry", { hasText: "Bone Saw" }), at(editor, "owner"));
  await expect(notification(gm, "Bone Saw does not belong in “Theme or race”")).toBeVisible();
  await drag(gm, gm.locator("#items .entry", { hasText: "Herder" }), at(editor, "owner"));
  await stored(gm, "Nature's Caress").toMatchObject({ owner: "herder" });
  await gm.evaluate(() => game.items.getName("Herder").delete());
  await expect(at(editor, "owner")).toContainText("“herder” is in no compendium");
  await showTab(editor, "Effects");
  await editor.locator(".ds-problem").getByRole("button").click();
  await button(at(editor, "owner"), "Change…").click();
  await pick(gm, "Druid");
  await expect(editor.locator(".ds-problem")).toHaveCount(0);

  await showChat(gm);
  await button(card(gm, "Refreshed Nature's Caress"), "Undo").click();
  await expect.poll(healed).toBe(1);
});

test("every item in the packs is unchanged by opening and saving it", async ({ server }) => {
  test.slow();
  const gm = await server.join("Gamemaster");
  // Laying out and painting hundreds of windows would be most of the work.
  await gm.addStyleTag({ content: ".ds-item { display: none !important }" });
  const { opened, changed } = await gm.evaluate(async () => {
    const packs = game.packs.filter((pack) => pack.documentName === "Item");
    const originals = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const items = await Item.createDocuments(
      originals.map((item) => game.items.fromCompendium(item, { clearFolder: true })),
    );
    const state = ({ name, img, system }) => JSON.stringify([name, img, system]);
    const altered = [];
    for (const [i, item] of items.entries()) {
      const sheet = await item.sheet.render({ force: true });
      await sheet.submit();
      // Saving one field saves them all through their shapes, and draws the editor again if nothing changed.
      const drawn = new Promise((done) => Hooks.once("renderItemSheetV2", done));
      sheet.element
        .querySelector("[data-change=set], [data-change=words]")
        .dispatchEvent(new Event("change", { bubbles: true }));
      await drawn;
      const unworded = /DARKSOL\.|\{\w+\}|undefined/.test(sheet.element.textContent);
      if (unworded || state(item.toObject()) !== state(originals[i].toObject())) altered.push(item.name);
      await sheet.close({ animate: false });
    }
    return { opened: items.length, changed: altered };
  });
  expect(opened).toBeGreaterThan(200);
  expect(changed).toEqual([]);
});
