import { button, card, prompt, showChat } from "../browser/support/darksol.ts";
import { expect } from "../browser/support/server.ts";
import { readSaved, test } from "./support.ts";

const named = (documents, name) => documents.find((document) => document.name === name);

/** The last release's world, with an edit by hand, an imported copy, a house rule and a token's own copy. */
function playedWorld() {
  const world = readSaved(1, "world");
  const { Actor, Item, Scene } = world.documents;
  const { items } = named(Actor, "Yana");
  named(items, "Quilted Coat").system.description = "<p>My mother's.</p>";
  Object.assign(named(items, "Club").system, { harm: 4, quantity: 2 });
  named(items, "Rations").system.uses.value = 1;
  Item.push({ ...named(items, "Hardened"), _id: "WorldHardened001" });
  named(Item, "House Read a Person").system.slug = "read-a-person";
  Scene[0].tokens[0].delta.items.push({ ...named(items, "Club"), _id: "TokenClub0000001" });
  return world;
}

/** Each item's stored system, by its holder and name. */
const stored = (page) =>
  page.evaluate(() => {
    const holders = [
      ["World", game.items],
      ["Token", game.scenes.current.tokens.contents[0].actor.items],
      ...game.actors.map(({ name, items }) => [name, items]),
    ];
    return Object.fromEntries(
      holders.flatMap(([holder, items]) => items.map((item) => [`${holder} ${item.name}`, item.toObject().system])),
    );
  });

async function findOffer(page) {
  await page.locator("#sidebar-tabs [data-tab=settings]").click();
  await page.locator("#settings [data-app=configure]").click();
  await page.locator('[data-key="darksol.renewalMenu"]').click();
}

test("a world from the last release offers to refresh its copies in one step", async ({ open }) => {
  const gm = await (await open(playedWorld())).join("Gamemaster");
  const offer = prompt(gm);
  await offer.locator("summary", { hasText: "Hardened" }).click();
  await expect(offer.locator("details[open]")).toContainText(/Yana and Items directory.*Becomes You can Test Your/s);
  await expect(offer).toContainText("Quilted Coat (Yana): Description");
  await expect(offer).toContainText("House Read a Person (Items directory): all of it, as a house rule");
  const before = await stored(gm);
  await button(offer, "Cancel").click();
  await expect(offer).toHaveCount(0);

  await findOffer(gm);
  await offer.getByLabel("Doruk").uncheck();
  await expect(offer).not.toContainText("Deliveries");
  expect(await stored(gm)).toEqual(before);
  await button(offer, "Refresh").click();
  await expect(offer).toHaveCount(0);
  const after = await stored(gm);
  const trigger = "You can Test Your Courage with Str instead of Con.";
  const club = { harm: 4, quantity: 2, description: "<p>A heavy, knotted root.</p>" };
  expect(after).toMatchObject({
    "Yana Hardened": { trigger },
    "World Hardened": { trigger },
    "Yana Club": club,
    "Token Club": club,
    "Yana Rations": { uses: { value: 1 } },
    "Raider Bone Knife": { tags: ["hand", "intimate", "blade"] },
  });
  for (const kept of ["Yana Quilted Coat", "World House Read a Person", "Doruk Deliveries"])
    expect(after[kept]).toEqual(before[kept]);

  await gm.locator('[data-key="darksol.renewalMenu"]').click();
  await expect(offer.locator("summary")).toHaveText(["Deliveries Doruk"]);
  await button(offer, "Cancel").click();

  await showChat(gm);
  await button(card(gm, "Refreshed the last release's copies"), "Undo").click();
  await expect.poll(() => stored(gm)).toEqual(before);
});
