import { button, card, closeSheet, createActors, moveButton, openSheet, prompt, showChat } from "./support/darksol.ts";
import { at, editorOf, pick, showTab } from "./support/homebrew.ts";
import { expect, test } from "./support/server.ts";

test("new, renamed, copied, overriding and hidden items leave the game whole", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const system = (name: string) =>
    expect.poll(() => gm.evaluate((n) => game.items.getName(n)?.toObject().system, name));
  const owned = () =>
    expect.poll(() =>
      gm.evaluate(() =>
        game.actors
          .getName("Ash")
          .items.map((item) => item.system.slug)
          .sort(),
      ),
    );
  const edit = async (name: string) => {
    await gm.evaluate(
      (n) =>
        game.items
          .getName(n)
          .sheet.render({ force: true })
          .then(() => {}),
      name,
    );
    return editorOf(gm, name);
  };

  await test.step("a blank item or a copy overrides nothing", async () => {
    const made = await gm.evaluate(async () => {
      const blanks = await Item.createDocuments(
        ["Read a Person", "Read a Person", "???"].map((name) => ({ name, type: "move" })),
      );
      const original = await game.system.api.find("move", "suffer-harm");
      const override = await Item.create(game.items.fromCompendium(original, { clearFolder: true }));
      const duplicate = await override.clone({ name: "Suffer Harm (Copy)" }, { save: true });
      const byMacro = await Item.create({ name: "Act Stealthily", type: "move", system: { rolls: [{ stat: "int" }] } });
      await blanks[1].update({ name: "Size Up" });
      return [...blanks, override, duplicate, byMacro].map(({ system: s }) => `${s.slug} ${s.category} ${s.occasion}`);
    });
    expect(made).toEqual([
      "read-a-person-2 theme any",
      "size-up theme any",
      expect.stringMatching(/^move-\w+ theme any$/),
      "suffer-harm peripheral harm",
      "suffer-harm-copy theme any",
      "act-stealthily basic any",
    ]);
    const blank = await edit("Read a Person");
    await button(blank, "Use this in its place…").click();
    await button(prompt(gm), "Take its place").click();
    await system("Read a Person").toMatchObject({ slug: "read-a-person", category: "basic", spends: ["questions"] });
    await closeSheet(blank);

    const copy = await edit("Size Up");
    await copy.locator("[data-action=borrow]").click();
    await pick(gm, "Make Camp");
    await system("Size Up").toMatchObject({ occasion: "any", lists: [{ id: "size-up-list-1" }] });
    await showTab(copy, "Effects");
    await gm.evaluate(() =>
      game.items
        .getName("Size Up")
        .update({ "system.effects": [{ type: "picks" }] })
        .then(() => {}),
    );
    await at(copy, "effects.0").locator(".ds-entry-text").click();
    await at(copy, "effects.0.list").locator("[data-action=choose]").click();
    await expect(prompt(gm).locator("option", { hasText: "Go Into Combat: Doubled" })).toHaveCount(1);
    await button(prompt(gm), "Cancel").click();
    await closeSheet(copy);
  });

  await test.step("a theme and its owner keep a move that is renamed, put in another's place, and separated", async () => {
    await gm.evaluate(async () => {
      await (
        await Item.create({ name: "New Item", type: "move" })
      ).update({ "system.trigger": "When you lend a hand.", "system.rolls": [{ stat: "hx" }] });
      await Item.create({ name: "Drover", type: "theme", system: { granted: ["new-item", "hardened"] } });
    });
    await createActors(gm, { name: "Ash", items: ["theme:drover", "move:new-item", "move:hardened"] });
    await gm.evaluate(() =>
      game.items
        .getName("New Item")
        .update({ name: "Goad" })
        .then(() => {}),
    );
    await system("Drover").toMatchObject({ granted: ["goad", "hardened"] });
    await owned().toEqual(["drover", "goad", "hardened"]);

    const goad = await edit("Goad");
    await button(goad, "Use in place of another…").click();
    await pick(gm, "Help or Interfere");
    await button(prompt(gm), "Take its place").click();
    await expect(prompt(gm)).toHaveCount(0);
    await system("Goad").toMatchObject({ slug: "help-or-interfere", category: "basic", occasion: "help" });
    await system("Drover").toMatchObject({ granted: ["help-or-interfere", "hardened"] });
    await button(goad, "Keep both").click();
    await system("Goad").toMatchObject({ slug: "goad", category: "theme", occasion: "any", outcomes: [] });
    await system("Drover").toMatchObject({ granted: ["goad", "hardened"] });
    await owned().toEqual(["drover", "goad", "hardened"]);
    await closeSheet(goad);
  });

  await test.step("a refreshed theme changes its owner's moves, and that can be undone", async () => {
    await gm.evaluate(async () => {
      await game.actors.getName("Ash").items.getName("Hardened").update({ "system.grantedBy": "theme:drover" });
      await game.items.getName("Drover").update({ "system.granted": ["goad", "fearless"] });
    });
    const theme = await edit("Drover");
    await button(theme, "Review and refresh…").click();
    await expect(prompt(gm)).toContainText(/Loses\s+Hardened.*Gains\s+Fearless/s);
    await button(prompt(gm), "Refresh").click();
    await owned().toEqual(["drover", "fearless", "goad"]);
    await closeSheet(theme);
    await showChat(gm);
    await button(card(gm, "Refreshed Drover"), "Undo").click();
    await owned().toEqual(["drover", "goad", "hardened"]);
  });

  await test.step("stored overrides are mended, or all restored, and no Fight button outlives its move", async () => {
    await gm.evaluate(async () => {
      const [first] = (
        await game.system.api.parseMoves("Go Into Combat\nWhen you fight, roll+Str. On a hit, it hurts.")
      ).moves;
      const stored = { ...first, system: { ...first.system, armed: false, outcomes: [] } };
      await Item.create(stored);
      await Item.create({ ...stored, name: "Brawl" });
      await game.actors.getName("Ash").createEmbeddedDocuments("Item", [{ name: "Club", type: "weapon" }]);
    });
    const brawl = await edit("Brawl");
    await expect(brawl).toContainText("Every weapon's Fight button makes it.");
    await button(brawl, "Carry it over").click();
    await system("Brawl").toMatchObject({
      armed: true,
      outcomes: [{ consequences: [{ type: "strike" }, { type: "counter" }] }],
    });
    await button(brawl, "Restore the original").click();
    await button(prompt(gm), "Delete and restore").click();
    await system("Go Into Combat").toBeUndefined();
    await button(editorOf(gm, "Go Into Combat"), "Hide from every sheet").click();
    await button(prompt(gm), "Hide from every sheet").click();
    const sheet = await openSheet(gm, "Ash");
    await expect(moveButton(sheet, "read-a-person")).toBeVisible();
    await expect(button(sheet, "Club: Fight")).toHaveCount(0);
  });

  await test.step("no Help button outlives its move", async () => {
    await createActors(gm, { name: "Bo" });
    await gm.evaluate(async () => (await game.system.api.roll(game.actors.getName("Ash"), "act-stealthily")).id);
    const buttons = button(card(gm, "Act Stealthily"), /^(Help|Interfere)$/);
    await expect(buttons).toHaveCount(2);
    await gm.evaluate(() => game.settings.set("darksol", "hiddenMoves", ["help-or-interfere"]));
    await expect(buttons).toHaveCount(0);
  });
});
