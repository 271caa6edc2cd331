import { cast, openSheet } from "./support/darksol.ts";
import { expect, test } from "./support/table.ts";

test("a tab that was out of sight during a change is up to date when it is shown", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await cast(gm, { name: "Yana", items: ["theme:gladiator", "gear:waterskin"] });
  const sheet = await openSheet(gm, "Yana");
  const shown = sheet.locator(".ds-tab.active");
  const rename = (name: string) =>
    gm.evaluate(async (to) => {
      const actor = game.actors.getName("Yana");
      await actor.items.find((item) => item.type === "gear").update({ name: to });
      await actor.sheet.render();
    }, name);

  await rename("Cracked gourd");
  await expect(sheet.locator(".ds-tab[data-tab=gear]")).toBeEmpty();
  await sheet.getByRole("tab", { name: "Gear" }).click();
  await expect(shown).toContainText("Cracked gourd");

  await rename("Mended gourd");
  await expect(shown).toContainText("Mended gourd");

  // The GM's screen and the cards open a sheet on a tab in this way.
  await gm.evaluate(async () => {
    const { sheet: app } = game.actors.getName("Yana");
    app.tabGroups.primary = "moves";
    await app.render({ force: true });
  });
  await expect(shown).toHaveCount(1);
  await expect(shown).toContainText("Threaten Violence");
});
