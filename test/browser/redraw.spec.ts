import type { Page } from "@playwright/test";
import { createActors, openSheet } from "./support/darksol.ts";
import { expect, test } from "./support/server.ts";

async function unseenTabIsCurrent(gm: Page) {
  await createActors(gm, { name: "Yana", items: ["theme:gladiator", "gear:waterskin"] });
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
}

async function onlyChangedPartsAreDrawn(gm: Page) {
  const sheet = await openSheet(gm, "Yana");
  const moves = sheet.locator(".ds-tab[data-tab=moves]");
  /** Whether the same element shows the moves after this change to the actor. */
  const survives = async (change: object, shown: string) => {
    const before = await moves.elementHandle();
    await gm.evaluate((data) => game.actors.getName("Yana").update(data).then(Boolean), change);
    await expect(sheet).toContainText(shown);
    return before.evaluate((part) => part.isConnected);
  };
  const harm = (value: number) => survives({ "system.harm.value": value }, `Harm ${value}`);
  await gm.evaluate(() => {
    globalThis.pings = 0;
    Hooks.on("renderActorSheetV2", (_sheet, element) =>
      element.querySelector(".ds-tab[data-tab=moves] .ds-roll")?.addEventListener("ping", () => pings++),
    );
  });
  expect(await survives({ "system.stats.dex.base": 3 }, "Dex +3")).toBe(false);
  expect([await harm(1), await harm(2)]).toEqual([true, true]);
  await moves.locator(".ds-roll").first().dispatchEvent("ping");
  expect(await gm.evaluate(() => pings)).toBe(1);
  // A module that adds to a part on every render expects a new one.
  await moves.evaluate((part) => part.append(document.createElement("hr")));
  expect(await harm(1)).toBe(false);
}

async function experienceLeavesEarlierCards(gm: Page) {
  const drawn = await gm.evaluate(async () => {
    const actor = game.actors.getName("Yana");
    const roll = async () => {
      const { id } = await game.system.api.roll(actor, "dex");
      await new Promise((later) => setTimeout(later, 200));
      return id;
    };
    await actor.update({ "system.stats.dex.highlighted": true });
    await roll();
    const ids = new Set();
    Hooks.on("renderChatMessageHTML", ({ id }) => void ids.add(id));
    const own = await roll();
    return { own: ids.delete(own), others: ids.size, xp: actor.system.xp.value };
  });
  expect(drawn).toEqual({ own: true, others: 0, xp: 2 });
}

async function bannerKeepsItsOwnHandler(gm: Page) {
  await createActors(gm, { name: "Newcomer" });
  const sheet = await openSheet(gm, "Newcomer");
  await sheet.getByRole("button", { name: "Make this character" }).click();
  await expect(gm.locator(".ds-creation-header")).toBeVisible();
}

async function eachFollowingHasItsOwnNumbers(gm: Page) {
  const [leader] = await createActors(gm, { name: "Isha", items: ["theme:elementalist", "move:tithing"] });
  const cult = (name: string, amount: number) => {
    const adjustments = { a: { effect: { type: "number", of: "tithe", mode: "set", amount } } };
    return { name, type: "cult", items: ["charter:cult"], system: { leader: `Actor.${leader}`, adjustments } };
  };
  await createActors(gm, cult("Ash Choir", 1), cult("Salt Choir", 3));
  const sheet = await openSheet(gm, "Isha");
  await sheet.getByRole("tab", { name: "Following" }).click();
  const tithe = (name: string) =>
    sheet.getByRole("group", { name, exact: true }).locator("[data-slug=tithing] .ds-roll");
  await expect(tithe("Ash Choir")).toHaveText("Tithe +1");
  await expect(tithe("Salt Choir")).toHaveText("Tithe +3");
}

async function oldChecklistCloses(gm: Page) {
  const id = await gm.evaluate(async () => {
    const started = await game.system.api.startSession();
    await ChatMessage.createDocuments(Array.from({ length: 25 }, (_, i) => ({ content: `${i}` })));
    return started.id;
  });
  const answers = gm.locator(`#chat [data-message-id="${id}"] select`);
  await expect(answers).not.toHaveCount(0);
  // The list of sessions is saved after the new checklist is posted, and on a slow network long after.
  await gm.evaluate(async () => {
    const set = game.settings.set.bind(game.settings);
    game.settings.set = (...call) => new Promise((later) => setTimeout(later, 500)).then(() => set(...call));
    await game.system.api.endSession();
  });
  await expect(answers).toHaveCount(0);
}

async function changeWhileOpeningIsShown(gm: Page) {
  await createActors(gm, { name: "Oru" });
  const id = await gm.evaluate(async () => {
    const actor = game.actors.getName("Oru");
    const { sheet } = actor;
    sheet._preFirstRender = () => actor.update({ "system.barter": 7 });
    await sheet.render({ force: true });
    return sheet.id;
  });
  await expect(gm.locator(`[id="${id}"]`).getByLabel("Barter", { exact: true }).first()).toHaveValue("7");
  await gm.evaluate(() => game.actors.getName("Oru").delete().then(Boolean));
}

test("sheets and cards show the present state", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await test.step("a change that comes while a sheet is opening", () => changeWhileOpeningIsShown(gm));
  await test.step("a tab that was out of sight during a change, once it is shown", () => unseenTabIsCurrent(gm));
  await test.step("harm leaves the moves as they are", () => onlyChangedPartsAreDrawn(gm));
  await test.step("a roll's experience leaves earlier cards as they are", () => experienceLeavesEarlierCards(gm));
  await test.step("a move beside each of two followings", () => eachFollowingHasItsOwnNumbers(gm));
  await test.step("a checklist far up the chat, once the next is posted", () => oldChecklistCloses(gm));
  await test.step("a blank character's banner opens guided creation", () => bannerKeepsItsOwnHandler(gm));
});
