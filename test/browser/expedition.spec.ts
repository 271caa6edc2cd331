import { button, card, createActors, moveButton, openSheet, prompt, value } from "./support/darksol.ts";
import { expect, setDice, test } from "./support/server.ts";

async function configure(gm, change) {
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.locator("#settings [data-app=configure]").click();
  await change(gm.locator("#settings-config"));
  await gm.locator("#settings-config [type=submit]").click();
  await gm.locator("#sidebar-tabs [data-tab=chat]").click();
}

for (const wounds of ["sol", "hp"]) {
  test(`a party journeys, camps, is attacked in the night and wakes: ${wounds}`, async ({ server }) => {
    const hp = wounds === "hp";
    const [gm, one, two] = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((name) => server.join(name)));
    await createActors(
      gm,
      {
        name: "Yana",
        player: "Player 1",
        stats: { wis: 1, con: 1 },
        items: ["theme:druid", "gear:rations", "gear:waterskin"],
        system: { harm: { value: 1 }, hp: { damage: 12 } },
      },
      { name: "Doruk", player: "Player 2", items: ["weapon:club"] },
      { name: "Hound", type: "npc", access: 1, items: ["weapon:obsidian-sword"] },
    );
    const [hers, his] = await Promise.all([openSheet(one, "Yana"), openSheet(two, "Doruk")]);
    await expect(hers.locator(".window-content")).not.toContainText(/Expedition|Make Camp|Level/);
    await configure(gm, async (form) => {
      await form.locator('[name="darksol.expedition"]').check();
      await form.locator('[name="darksol.wounds"]').selectOption(wounds);
    });

    await moveButton(hers, "undertake-a-perilous-journey").click();
    const journey = (page) => card(page, "Undertake a Perilous Journey");
    await expect(button(journey(two), "Roll: Navigator")).toBeDisabled();
    await setDice(one, [4, 3]);
    await button(journey(one), "Roll: Scout").click();
    await card(one, "Scout Ahead").getByLabel("You find a Discovery").click();
    await button(journey(gm), "Draw from Discoveries").click();
    await expect.poll(() => gm.evaluate(() => game.messages.filter(({ type }) => type === "base").length)).toBe(1);
    await moveButton(hers, "aid").click();
    await button(prompt(one), "Use").click();
    await button(card(two, "Aid"), "Apply").click();
    await expect(his.locator(".ds-modifier")).toContainText("advantage forward");
    await setDice(two, [2, 5, 6]);
    await button(journey(two), "Roll: Navigator").click();
    await expect(card(gm, "Navigate").locator("s.ds-die")).toHaveText("2");
    await expect(journey(gm).locator(".ds-range")).toHaveText(["Scout Ahead 8", "Navigate 11"]);

    await moveButton(his, "make-camp").click();
    const camp = (page) => page.locator("#chat .ds-card", { hasText: "In order of watches" });
    await setDice(one, [4, 3]);
    await button(camp(one), "Roll: Provisions").click();
    await camp(one).getByLabel("Yana watches earlier").click();
    await expect(camp(gm).locator(".ds-camper b")).toHaveText(["Yana", "Doruk"]);
    await setDice(gm, [1, 2]);
    await button(camp(gm), "Roll: The night").click();
    await setDice(two, [4, 4, 6, 6]);
    await button(camp(two), "Doruk: Take Watch").click();
    await expect(camp(one).locator(".ds-range")).toHaveText(["Manage Provisions 8", "Make Camp 3", "Take Watch 8"]);

    await moveButton(his, "defend").click();
    const hound = await openSheet(gm, "Hound");
    await hound.locator("[data-slug=obsidian-sword] .ds-roll").click();
    await prompt(gm).getByLabel("Who").selectOption({ label: "Yana" });
    await button(prompt(gm), "Attack").click();
    await button(card(two, "Obsidian Sword"), "Halve an attack's damage or effect").click();
    await expect(card(gm, "Obsidian Sword")).toContainText("halved by Doruk");
    if (hp) {
      const advantage = card(gm, "Obsidian Sword").getByLabel("Advantage");
      await advantage.selectOption("-1");
      await expect(card(one, "Obsidian Sword")).toContainText("so the lower of two d8s");
      await advantage.selectOption("0");
      await expect(card(gm, "Obsidian Sword")).toContainText("so 1d8");
    }
    await setDice(gm, hp ? [7] : [1, 1], hp ? 8 : 6);
    await button(card(gm, "Obsidian Sword"), "Apply the harm").click();
    await value(one, "Yana", hp ? "hp.value" : "harm.value").toBe(hp ? 4 : 2);

    await camp(two).getByLabel("Drink for Doruk").selectOption("Drinks free");
    await expect(camp(gm).getByLabel("Drink for Doruk")).toHaveValue("shared");
    await button(camp(gm), "Morning comes").click();
    await expect(camp(two).locator(".ds-changes")).toContainText("Yana: A ration given to Doruk");
    await value(one, "Yana", hp ? "hp.value" : "harm.value").toBe(hp ? 14 : 1);
    await expect
      .poll(() =>
        one.evaluate(() =>
          game.actors.getName("Yana").items.contents.flatMap(({ system }) => system.uses?.value ?? []),
        ),
      )
      .toEqual([8, 2]);
    await value(gm, "Doruk", "xp.value").toBe(hp ? 1 : 0);
    if (!hp) return;

    await expect(hers.getByLabel("Hit points", { exact: true })).toHaveValue("14");
    await expect(hers.locator(".ds-sol [aria-checked=true]")).toHaveCount(2);
    const bar = await gm.evaluate(async () => {
      const source = (await game.actors.getName("Yana").getTokenDocument()).toObject();
      const [token] = await game.scenes.current.createEmbeddedDocuments("Token", [source]);
      await token.actor.modifyTokenAttribute(token.getBarAttribute("bar1").attribute, -1, true);
      return token.getBarAttribute("bar1");
    });
    expect(bar).toMatchObject({ value: 13, max: 19 });
    await button(hers, "Heal").click();
    await prompt(one).getByLabel("Hit points").fill("2");
    await button(prompt(one), "Heal").click();
    await value(one, "Yana", "hp.value").toBe(15);
    await configure(gm, (form) => form.locator('[name="darksol.wounds"]').selectOption("sol"));
    await expect(hers.locator(".ds-health b")).toHaveText("Harm 1");
    await value(one, "Yana", "hp.damage").toBe(4);
  });
}
