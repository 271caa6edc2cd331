import {
  button,
  card,
  closeSheet,
  compendiumEntry,
  createActors,
  itemNames,
  moveButton,
  notification,
  openSheet,
  prompt,
  showChat,
  value,
} from "./support/darksol.ts";
import { drag, expect, GENERATIONS, setDice, test } from "./support/server.ts";

/** Compendium windows open over the sheet, so the sheet is moved aside first. */
async function sheetAtLeft(page, name) {
  const sheet = await openSheet(page, name);
  await page.evaluate((n) => void game.actors.getName(n).sheet.setPosition({ left: 0, top: 0, width: 560 }), name);
  return sheet;
}

async function dragIn(page, sheet, pack, name) {
  await drag(page, await compendiumEntry(page, pack, name), sheet.locator(".ds-portrait"));
  await page.locator(`#compendium-darksol_${pack} [data-action=close]`).dispatchEvent("click");
}

for (const generation of GENERATIONS) {
  test.describe(`generation ${generation}`, () => {
    test.use({ generation });

    test("a player builds a character by dragging, rolls each result, and finds it all after a restart", async ({
      server,
    }) => {
      const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player 1")]);
      await createActors(gm, { name: "Yana", player: "Player 1", stats: { cha: 1 } });
      const sheet = await sheetAtLeft(player, "Yana");

      await dragIn(player, sheet, "races", "Giant");
      await dragIn(player, sheet, "themes", "Druid");
      await dragIn(player, sheet, "moves", "Stunning Presence");
      const built = ["Druid", "Giant", "Hidden Oasis", "Stunning Presence", "You're A Fucking Giant"];
      await itemNames(gm, "Yana").toEqual(built);
      await expect(sheet.locator(".ds-kind")).toHaveText("Giant · Druid");

      await showChat(player);
      const results = [
        [[5, 4], "Full success", "10"],
        [[3, 3], "Partial success", "7"],
        [[1, 4], "Miss", "6"],
      ];
      for (const [dice, result, total] of results) {
        await setDice(player, dice);
        await moveButton(sheet, "stunning-presence").click();
        for (const page of [player, gm]) {
          await expect(card(page, "Stunning Presence").locator(".ds-tier")).toHaveText(result);
          await expect(card(page, "Stunning Presence").locator(".ds-total")).toHaveText(total);
        }
      }

      await sheet.getByLabel("Ray 2").click();
      await value(gm, "Yana", "harm.value").toBe(2);
      await sheet.getByLabel("Band 1 of the sphere").press("Enter");
      await expect(sheet.locator(".ds-health")).toContainText("worsens until stabilized");
      await button(sheet, "+ modifier").click();
      await button(prompt(player), "Add").click();
      await sheet.getByLabel("Remove: +1 forward").click();
      await value(gm, "Yana", "modifiers").toEqual({});

      await server.restart();
      const reopened = await openSheet(player, "Yana");
      await expect(reopened.locator(".ds-sol [aria-checked=true]")).toHaveCount(4);
      await itemNames(player, "Yana").toEqual(built);
      await expect(gm.locator("#chat .ds-tier")).toHaveText(results.map(([, result]) => result));
      const token = await gm.evaluate(() => {
        const { actorLink, disposition, bar1 } = game.actors.getName("Yana").prototypeToken;
        return [actorLink, disposition, bar1.attribute];
      });
      expect(token).toEqual([true, 1, "harm"]);
    });

    test("a hidden roll gives nothing away, and a blind one waits for the GM", async ({ server }) => {
      const [gm, player, other] = await Promise.all(
        ["Gamemaster", "Player 1", "Player 2"].map((name) => server.join(name)),
      );
      await createActors(gm, {
        name: "Yana",
        player: "Player 1",
        items: ["move:stunning-presence"],
        system: { stats: { cha: { highlighted: true } } },
      });
      const sheet = await openSheet(player, "Yana");
      await player.locator("#roll-mode").selectOption(generation === 13 ? "blindroll" : "blind");
      await setDice(player, [6, 5]);
      await moveButton(sheet, "stunning-presence").click();

      await expect(card(gm, "Stunning Presence").locator(".ds-total")).toHaveText("11");
      await value(player, "Yana", "xp.value").toBe(1);
      for (const page of [player, other]) {
        await expect(page.locator("#chat [data-message-id]")).toHaveCount(1);
        await expect(page.locator("#chat .ds-card, #chat [data-tone]")).toHaveCount(0);
        await expect(page.locator("#chat .message-content")).not.toContainText(/11|success|Hold/);
      }
      await value(player, "Yana", "hold").toEqual({});
      await button(card(gm, "Stunning Presence"), "Apply").click();
      await expect(sheet.locator(".ds-hold")).toHaveText("Hold 2 Stunning Presence");
    });
  });
}

test("moves are added once, reordered, shown, removed and rolled from the hotbar; a new theme takes only its own", async ({
  server,
}) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player 1")]);
  await createActors(gm, { name: "Yana", player: "Player 1", items: ["move:tracker"], stats: { wis: 1 } });
  const sheet = await sheetAtLeft(player, "Yana");
  await dragIn(player, sheet, "moves", "Tracker");
  await expect(notification(player, "Yana already has Tracker.")).toBeVisible();

  await dragIn(player, sheet, "themes", "Defiler");
  await itemNames(player, "Yana").toEqual(["Arcane Blast", "Defiler", "Defiling", "Tracker"]);
  await dragIn(player, sheet, "themes", "Warrior");
  await expect(prompt(player)).toContainText("Defiling and Arcane Blast");
  await button(prompt(player), "Replace").click();
  await itemNames(player, "Yana").toEqual(["Tracker", "Warrior"]);

  await compendiumEntry(player, "moves", "Hardened");
  const moves = player.locator("#compendium-darksol_moves");
  await drag(player, moves.locator(".folder-header", { hasText: "Warrior" }), sheet.locator(".ds-portrait"));
  await itemNames(player, "Yana").toHaveLength(8);
  await moves.locator("[data-action=close]").click();
  await showChat(player);

  const row = (slug) => sheet.locator(`.ds-tab.active [data-slug=${slug}]`);
  const order = () =>
    sheet.locator(".ds-tab.active [data-item-id]").evaluateAll((rows) => rows.map((r) => r.dataset.slug));
  await row("tracker").locator(".ds-row-name").click();
  await expect(row("tracker")).toContainText("10+");
  await row("tracker").getByLabel("Move down").click();
  await expect.poll(async () => (await order()).indexOf("tracker")).toBe(1);
  await button(row("tracker"), "Show in chat").click();
  await expect(card(gm, "Tracker")).toContainText("Roll + Wis");
  await expect(card(gm, "Tracker").locator(".ds-result")).toHaveCount(0);
  await row("tracker").locator(".ds-row-name").click();
  const [first] = await order();
  await drag(player, row("tracker").locator("img"), row(first).locator("img"));
  await expect.poll(async () => (await order())[0]).toBe("tracker");

  await drag(player, row("tracker").locator("img"), player.locator('#hotbar [data-slot="9"]'));
  await row("hardened").locator(".ds-row-name").click();
  await row("hardened").getByLabel("Remove").click();
  await button(prompt(player), "Remove").click();
  await itemNames(player, "Yana").not.toContain("Hardened");

  await player.evaluate(() => game.actors.getName("Yana").items.getName("Tracker").update({ name: "Reader of Sand" }));
  await closeSheet(sheet);
  await player.evaluate(
    () =>
      (game.dice3d = {
        waitFor3DAnimationByMessageID: async () => true,
        showForRoll: () => Promise.reject(new Error("A new card's dice animate by themselves")),
      }),
  );
  await setDice(player, [3, 4]);
  await player.locator('#hotbar [data-slot="9"]').click();
  await expect(card(gm, "Reader of Sand").locator(".ds-total")).toHaveText("8");
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => roll.total))).toEqual([8]);
});

test("an observer reads everything, Limited access shows little, and typing survives the GM's changes", async ({
  server,
}) => {
  const [gm, player, other] = await Promise.all(
    ["Gamemaster", "Player 1", "Player 2"].map((name) => server.join(name)),
  );
  const system = { description: "<p>Tall as a gate.</p>", notes: "<p>Owes the queen.</p>" };
  await createActors(gm, { name: "Yana", player: "Player 1", items: ["move:tracker"], system });

  const seen = await openSheet(other, "Yana");
  await expect(moveButton(seen, "tracker")).toBeDisabled();
  await seen.locator("[data-slug=tracker] .ds-row-name").click();
  await expect(seen.locator("[data-slug=tracker]")).toContainText("Roll + Wis");
  await seen.getByRole("tab", { name: "Notes" }).click();
  await expect(seen.getByText("Owes the queen.")).toBeVisible();
  await gm.evaluate(() => game.actors.getName("Yana").update({ "ownership.default": 1 }));
  await expect(seen.locator(".window-content")).toHaveText("Yana Tall as a gate.");

  const sheet = await openSheet(player, "Yana");
  const harm = (amount) => gm.evaluate((n) => game.actors.getName("Yana").update({ "system.harm.value": n }), amount);
  await sheet.getByLabel("Look").pressSequentially("Stern face");
  await player.keyboard.press("Home");
  await harm(1);
  await expect(sheet.locator(".ds-health b")).toHaveText("Harm 1");
  await player.keyboard.type("A ");
  await sheet.getByRole("tab", { name: "Notes" }).click();
  await value(gm, "Yana", "look").toBe("A Stern face");

  const editor = sheet.locator('prose-mirror[name="system.notes"]');
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator("[contenteditable]").press("Control+End");
  await player.keyboard.type(" And the");
  await harm(2);
  await expect(sheet.locator(".ds-health b")).toHaveText("Harm 2");
  await player.keyboard.type(" king.");
  await editor.locator("[data-action=save]").click();
  await value(gm, "Yana", "notes").toContain("Owes the queen. And the king.");
  await value(gm, "Yana", "harm.value").toBe(2);

  await sheet.getByLabel("Barter").fill("lots");
  await player.keyboard.press("Tab");
  await expect(notification(player, 'Barter must be a whole number from 0 to 999, and "lots" is not.')).toBeVisible();
  await expect(sheet.getByLabel("Barter")).toHaveValue("0");
});
