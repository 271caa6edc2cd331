import { createActors, openSheet } from "./support/darksol.ts";
import { expect, test } from "./support/server.ts";

for (const generation of [13, 14]) {
  test.describe(`Foundry ${generation}`, () => {
    test.use({ generation });

    test("sheets, cards and keys keep clear of Foundry's own habits", async ({ server }) => {
      const gm = await server.join("Gamemaster");
      await createActors(gm, { name: "Asha" });
      const sheet = await openSheet(gm, "Asha");

      await test.step("no class raises the hooks of Foundry's old sheets", async () => {
        const names = await gm.evaluate(async () => {
          const sheets = [game.actors.getName("Asha").sheet, (await Item.create({ name: "Rope", type: "gear" })).sheet];
          const chain = (type) => (type.name ? [type.name, ...chain(Object.getPrototypeOf(type))] : []);
          return sheets.flatMap(({ constructor }) => chain(constructor));
        });
        expect(names).toEqual(expect.arrayContaining(["CharacterSheet", "DarkSolActorSheet", "DarkSolItemSheet"]));
        expect(names.filter((name) => /^(Actor|Item)Sheet$/.test(name))).toEqual([]);
      });

      await test.step("every font that is offered to the editor loads", async () => {
        const loaded = await gm.evaluate(async () => {
          const loads = Object.entries(CONFIG.fontDefinitions).flatMap(([family, { fonts }]) =>
            fonts.map(({ urls, ...face }) => new FontFace(family, `url(/${urls[0]})`, face).load()),
          );
          return (await Promise.all(loads)).map(({ status }) => status);
        });
        expect(loaded).toEqual(Array(4).fill("loaded"));
      });

      await test.step("Tab does not reach Foundry's keybindings", async () => {
        await gm.evaluate(() => {
          window.heard = [];
          addEventListener("keydown", ({ key }) => window.heard.push(key));
        });
        const tabs = sheet.getByRole("tab");
        await tabs.first().press("Tab");
        await expect(tabs.nth(1)).toBeFocused();
        await gm.keyboard.press("q");
        expect(await gm.evaluate(() => window.heard)).toEqual(["q"]);
      });

      await test.step("a picked picture outlives a redraw, and is all that is saved", async () => {
        const picture = "systems/darksol/assets/icons/bandit.svg";
        await sheet.locator(".ds-portrait").click();
        await gm.locator("input[name=file]").fill(picture);
        await gm.evaluate(async () => {
          const actor = game.actors.getName("Asha");
          await actor.sheet.render();
          actor.sheet.element.querySelector("[name=name]").value = "Stale";
        });
        await gm
          .getByRole("dialog")
          .getByRole("button", { name: /Select$/ })
          .click();
        await expect(sheet.locator(".ds-portrait")).toHaveAttribute("src", picture);
        await expect.poll(() => gm.evaluate(() => game.actors.getName("Asha")?.img)).toBe(picture);
      });

      await test.step("a card that the log has not loaded is not drawn into it", async () => {
        await gm.evaluate(async () => {
          for (const _ of [1, 2]) await game.system.api.roll(game.actors.getName("Asha"), "str");
        });
        await expect(gm.locator("#chat .ds-message")).toHaveCount(2);
        await gm.evaluate(async () => {
          const [actor, [old]] = [game.actors.getName("Asha"), game.messages.contents];
          await ui.chat.deleteMessage(old.id);
          old.logged = false;
          ui.chat.element.querySelector(".ds-message").dataset.stale = "";
          await actor.update({ name: "Asha the Bold" });
        });
        await expect(gm.locator("#chat .ds-message[data-stale]")).toHaveCount(0);
        await expect(gm.locator("#chat .ds-message")).toHaveCount(1);
      });
    });
  });
}
