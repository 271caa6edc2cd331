import { button, card, moveButton, openSheet, showChat, value } from "./support/darksol.ts";
import { buildTheme, BUILT, picker } from "./support/homebrew.ts";
import { exportByClicks, importByClicks, moduleFrom } from "./support/sharing.ts";
import { expect, type Server, setDice, test } from "./support/server.ts";

test.skip(!!process.env.FOUNDRY_URL, "This test needs worlds of its own.");

async function playStormChaser(server: Server) {
  const player = await server.join("Player 1");
  await player.locator("#sidebar-tabs [data-tab=actors]").click();
  await button(player.locator("#actors"), "New character").click();
  const guide = player.locator(".ds-creation:has(.ds-creation-header)");
  await guide.locator('input[value="dwarf"]').click();
  await button(guide, "Next").click();
  await guide.locator('input[value="storm-chaser"]').click();
  await button(guide, "Next").click();
  await guide.getByLabel("Name", { exact: true }).fill("Vera");
  await button(guide, "Surprise me").click();
  await button(guide, "Finish").click();
  await expect.poll(() => player.evaluate(`game.actors.map(({ type }) => type).sort()`)).toEqual(["character", "gang"]);

  const sheet = await openSheet(player, "Vera");
  await expect(moveButton(sheet, "test-your-courage")).toHaveText("Dex +2");
  await showChat(player);
  await setDice(player, [5, 4]);
  await moveButton(sheet, "read-the-sand").click();
  await expect(card(player, BUILT.hold)).toContainText("The sand tells all.");
  await button(card(player, BUILT.hold), "Get there first").click();
  await expect(sheet.locator(".ds-hold")).toContainText("Hold 1");
  await value(player, "Vera", "modifiers").not.toEqual({});
}

test("a theme built by clicks is played in other worlds, through import and through a module", async ({ server }) => {
  let gm = await server.join("Gamemaster");
  await buildTheme(gm);
  const file = await exportByClicks(gm, BUILT.theme);
  const module = moduleFrom(file);

  await server.nextWorld();
  gm = await server.join("Gamemaster");
  await importByClicks(gm, file);
  await playStormChaser(server);

  await server.nextWorld(await module);
  gm = await server.join("Gamemaster");
  await playStormChaser(server);
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await gm.getByRole("button", { name: "Moves and gear" }).click();
  await picker(gm).getByRole("searchbox").fill(BUILT.swap);
  await expect(picker(gm).getByText(BUILT.swap)).toBeVisible();
  expect(await gm.evaluate("game.items.size")).toBe(0);
});
