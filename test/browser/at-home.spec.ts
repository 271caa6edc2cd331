import { createRequire } from "node:module";
import path from "node:path";
import { button, createActors, openSheet, prompt, value } from "./support/darksol.ts";
import { expect, setDice, setTheme, test } from "./support/server.ts";

const PIXI_FILE = path.join(createRequire(import.meta.url).resolve("pixi.js"), "../../dist/pixi.min.js");

test.use({ generation: 13 });

test("tokens, cards and windows behave as Foundry and its modules expect", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await createActors(gm, { name: "Asha" }, { name: "Thug", type: "npc" });
  const card = gm.locator("#chat .ds-message").last();
  const content = () => expect.poll(() => gm.evaluate(() => game.messages.contents.at(-1).content));

  await test.step("a new token has our defaults, under what the caller states", async () => {
    const tokens = await gm.evaluate(async () => {
      await Actor.create({ name: "Spears", type: "legion", prototypeToken: { actorLink: false, disposition: -1 } });
      return ["Asha", "Thug", "Spears"].map((name) => game.actors.getName(name).toObject().prototypeToken);
    });
    expect(tokens).toMatchObject([
      { actorLink: true, disposition: 1, displayBars: 30, lockRotation: true, sight: { enabled: true } },
      { actorLink: false, disposition: 0, displayBars: 40, lockRotation: true, sight: { enabled: false } },
      { actorLink: false, disposition: -1, displayBars: 40 },
    ]);
  });

  await test.step("a name and a portrait reach the token, unless it has its own", async () => {
    const seen = await gm.evaluate(async () => {
      const thug = game.actors.getName("Thug");
      const after = async (changes) => {
        const { name, texture } = (await thug.update(changes)).prototypeToken;
        return `${name} ${texture.src}`;
      };
      return [
        await after({ name: "Brute", img: "icons/svg/skull.svg" }),
        await after({ prototypeToken: { name: "Stranger", "texture.src": "icons/svg/aura.svg" } }),
        await after({ name: "Thug", img: "icons/svg/book.svg" }),
      ];
    });
    expect(seen).toEqual(["Brute icons/svg/skull.svg", ...Array(2).fill("Stranger icons/svg/aura.svg")]);
  });

  await test.step("PIXI draws the Sol on the bar, and its rays go dark first", async () => {
    await gm.addScriptTag({ path: PIXI_FILE });
    const drawn = await gm.evaluate(async () => {
      const bar = new PIXI.Graphics();
      const draw = async (name, harm, number = 0) => {
        const actor = game.actors.getName(name);
        const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
        await token.actor.update({ "system.harm.value": harm });
        bar.clear();
        token.object._drawBar(number, bar, token.getBarAttribute("bar1"));
        const { x, width } = bar.getLocalBounds();
        const shapes = bar.geometry.graphicsData.map(({ shape, fillStyle }) =>
          fillStyle.color < 0x200000 ? "·" : shape instanceof PIXI.Polygon ? ">" : "o",
        );
        return `${shapes.reverse().join("")} at ${bar.y}${x < 0 || x + width > token.object.w ? ", too wide" : ""}`;
      };
      const sol = [await draw("Asha", 7), await draw("Asha", 2, 1), await draw("Asha", 0), await draw("Thug", 1)];
      await game.settings.set("darksol", "wounds", "hp");
      const hp = await draw("Asha", 0);
      await game.settings.set("darksol", "wounds", "sol");
      return [...sol, hp];
    });
    expect(drawn).toEqual(["······ at 90", "ooo>·· at 0", "ooo>>> at 90", "ooo· at 90", " at 90"]);
  });

  await test.step("a video token outlasts a new portrait, and is never put in a picture", async () => {
    const video = await gm.evaluate(async () => {
      const wisp = await Actor.create({ name: "Wisp", type: "npc", prototypeToken: { texture: { src: "wisp.webm" } } });
      await wisp.update({ img: "icons/svg/aura.svg" });
      const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [await wisp.getTokenDocument()]);
      const fight = await Combat.create({ active: true });
      await fight.createEmbeddedDocuments("Combatant", [
        { actorId: wisp.id, tokenId: token.id, sceneId: token.parent.id },
      ]);
      await token.actor.sheet.render({ force: true });
      return token.texture.src;
    });
    expect(video).toBe("wisp.webm");
    await expect(gm.locator("#combat .ds-fighter .token-image")).toHaveCount(1);
    await expect(gm.locator(".ds-npc img[src$='aura.svg']")).toBeVisible();
    await expect(gm.locator("img[src$='.webm']")).toHaveCount(0);
    await gm.keyboard.press("Escape");
  });

  await test.step("the skull leaves out a foe's waiting blow, and stays on through a change", async () => {
    const skull = gm.locator("#combat [data-action=toggleDefeated]");
    const wisp = (script: string) =>
      gm.evaluate(`(async (wisp) => ${script})(game.combats.viewed.combatants.contents[0].actor)`);
    await gm.locator("#combat [data-action=attack]").dispatchEvent("click");
    await prompt(gm).locator("[name=target]").selectOption({ label: "Asha" });
    await prompt(gm).evaluate((form: HTMLFormElement) => form.requestSubmit());
    await expect(card).toContainText("Asha");
    await skull.dispatchEvent("click");
    await expect(card).toContainText("Wisp is marked defeated");
    await wisp(`void (await wisp.update({ "system.harm.stunned": true }))`);
    await expect.poll(() => wisp("[...wisp.statuses].sort()")).toEqual(["dead", "stunned"]);
    await skull.dispatchEvent("click");
    await expect(card).not.toContainText("marked defeated");
    await expect.poll(() => wisp("[...wisp.statuses]")).toEqual(["stunned"]);
  });

  await test.step("what an unlinked gang removes stays removed", async () => {
    const prototypeToken = { actorLink: false };
    const sheetId = await gm.evaluate(async (token) => {
      const system = { members: { aaaaaaaaaaaaaaaa: { name: "Old Tam" } } };
      const gang = await Actor.create({ name: "Dogs", type: "gang", system, prototypeToken: token });
      const [placed] = await game.scenes.active.createEmbeddedDocuments("Token", [await gang.getTokenDocument()]);
      await placed.actor.update({ "system.members.-=aaaaaaaaaaaaaaaa": null });
      await gang.sheet.render({ force: true });
      return (await placed.actor.sheet.render({ force: true })).id;
    }, prototypeToken);
    await expect(gm.locator('[value="Old Tam"]')).toHaveCount(1);
    await expect(gm.locator(`[id="${sheetId}"] [value="Old Tam"]`)).toHaveCount(0);
    await gm.keyboard.press("Escape");
  });

  await test.step("a sheet waits for Dice So Nice, and a card keeps what a module adds", async () => {
    await gm.evaluate(async () => {
      await game.actors.getName("Asha").update({ "system.stats.str.highlighted": true });
      const { promise, resolve } = Promise.withResolvers();
      game.dice3d = { waitFor3DAnimationByMessageID: () => promise };
      globalThis.land = resolve;
      Hooks.on("renderChatMessageHTML", (_message, element) =>
        element.querySelector(".message-content").insertAdjacentHTML("afterbegin", "<p>From a module</p>"),
      );
    });
    await setDice(gm, [4, 4]);
    await gm.evaluate(() => void game.system.api.roll(game.actors.getName("Asha"), "str"));
    await expect(card.locator(".message-content > p")).toHaveText(["From a module"]);
    await content().toMatch(/^<p>[^<]+ · Rolled 8: .+ · Calls for Experience marked/);
    await value(gm, "Asha", "xp.value").toBe(0);
    await gm.evaluate(() => land());
    await value(gm, "Asha", "xp.value").toBe(1);
  });

  await test.step("the stored text follows the card, and hides a blind roll", async () => {
    await button(card, "Undo").click();
    await content().toMatch(/Rolled 8: [^·]+ · Undone<\/p>$/);
    await gm.evaluate(() => game.messages.contents.at(-1).update({ blind: true, whisper: [game.user.id] }));
    await content().toMatch(/^<p>[^·]+ · Undone<\/p>$/);
  });

  await test.step("a card names its theme", async () => {
    await expect(card).toHaveClass(/themed theme-dark/);
    await setTheme(gm, "light");
    await expect(card).toHaveClass(/themed theme-light/);
  });

  await test.step("Escape closes a prompt alone, and a sheet can be minimised", async () => {
    const sheet = await openSheet(gm, "Asha");
    await sheet
      .locator("[data-action=roll]")
      .first()
      .click({ modifiers: ["Shift"] });
    await prompt(gm).locator("input:visible").first().press("Escape");
    await expect(prompt(gm)).toHaveCount(0);
    await sheet.locator(".window-title").dblclick();
    expect((await sheet.boundingBox()).width).toBeLessThan(300);
  });

  await test.step("a player who may create actors founds a following with no GM", async () => {
    await createActors(gm, { name: "Nia", player: "Player 1", items: ["theme:preserver", "move:tree-of-life"] });
    await gm.evaluate(() => game.settings.set("core", "permissions", { ACTOR_CREATE: [1] }));
    await server.leave(gm);
    const player = await server.join("Player 1");
    const sheet = await openSheet(player, "Nia");
    await sheet.getByRole("tab", { name: "Following" }).click();
    await button(sheet, "Set it up").click();
    await expect(player.getByText("Led by Nia")).toBeVisible();
  });
});
