import { expect, test } from "./support/server.ts";

test("an actor in an unlocked compendium can be equipped, wounded and rolled for", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const uuid = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Ready", type: "Actor" });
    const actor = await Actor.create({ name: "Packed", type: "character" }, { pack: pack.collection });
    await actor.sheet.render({ force: true });
    const club = await game.system.api.find("weapon", "club");
    for (const _ of [1, 2]) await actor.sheet._onDropItem(new DragEvent("drop"), club);
    return actor.uuid;
  });
  const sheet = gm.locator(".ds-character");
  await sheet.locator("[data-action=markHarm]").nth(1).press("Enter");
  await sheet.locator("[data-action=roll]").first().click();

  const state = () =>
    gm.evaluate(async (packed) => {
      const { items, system } = await fromUuid(packed);
      return { clubs: items.map((item) => item.system.quantity), harm: system.harm.value, cards: game.messages.size };
    }, uuid);
  await expect.poll(state).toEqual({ clubs: [2], harm: 2, cards: 1 });
});
