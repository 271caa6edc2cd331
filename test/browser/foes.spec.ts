import type { Page } from "@playwright/test";
import {
  button,
  card,
  closeSheet,
  createActors,
  moveButton,
  notification,
  openSheet,
  prompt,
  showChat,
  value,
} from "./support/darksol.ts";
import { expect, joinAll, setDice, test } from "./support/server.ts";

const row = (page: Page, name: string) => page.locator("#combat .combatant", { hasText: name });
const names = (page: Page) => page.locator("#combat .combatant .name");
const tokens = (page: Page) => page.locator("#token-tray .token-name");
const showTab = (page: Page, tab: string) => page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
const actors = (gm: Page) => expect.poll(() => gm.evaluate(() => game.actors.map(({ name }) => name).sort()));

async function addFoes(gm: Page, name: string, count: string, hidden = false) {
  await button(gm.locator("#combat"), /Begin a fight|Add fighters/).click();
  await prompt(gm).getByLabel(name, { exact: true }).check();
  await prompt(gm).getByLabel(`How many of ${name}`).selectOption({ label: count });
  await prompt(gm).getByLabel("Foes join hidden").setChecked(hidden);
  await button(prompt(gm), /Begin|Add/).click();
  await expect(prompt(gm)).toHaveCount(0);
}

async function harm(gm: Page, name: string, amount: number) {
  await button(row(gm, name), `Deal harm: ${name}`).click();
  await prompt(gm).locator("[name=amount]").fill(`${amount}`);
  await button(prompt(gm), "Deal harm").click();
  await expect(prompt(gm)).toHaveCount(0);
}

test("like foes are numbered individuals, with or without tokens", async ({ server }) => {
  const [gm, one] = await joinAll(server, "Gamemaster", "Player 1");
  await createActors(
    gm,
    { name: "Yana", player: "Player 1", items: ["weapon:obsidian-sword", "move:defiling", "move:cannibalism"] },
    { name: "Hound", type: "npc", items: ["weapon:club"] },
    { name: "Raider", type: "npc" },
  );
  const fight = (page: Page) => card(page, "Go Into Combat");
  await Promise.all([showTab(gm, "combat"), showTab(one, "combat")]);

  await test.step("copies take over from one who fought in person", async () => {
    await addFoes(gm, "Hound", "In person");
    await harm(gm, "Hound", 1);
    await value(gm, "Hound", "harm.value").toBe(1);
    await addFoes(gm, "Hound", "2 ×");
    await addFoes(gm, "Hound", "1 ×", true);
    await expect(names(gm)).toHaveText(["Yana", "Hound 1", "Hound 2", "Hound 3", "Hound 4"]);
    await expect(names(one)).toHaveText(["Yana", "Hound 1", "Hound 2", "Hound 3"]);
    await expect(row(gm, "Hound 1")).toContainText("Harm 1");
    await value(gm, "Hound", "harm.value").toBe(0);
  });

  await test.step("Fight asks whom, and leaves out the dead, the defeated and the hidden", async () => {
    await harm(gm, "Hound 1", 3);
    await expect(row(one, "Hound 1")).toHaveClass(/defeated/);
    await expect(button(row(gm, "Hound 1"), "Attack: Hound 1")).toHaveCount(0);
    await button(row(gm, "Hound 1"), "Toggle defeated").click();
    await expect(notification(gm, "Hound 1 is dead of their wounds")).toBeVisible();
    await button(row(gm, "Hound 3"), "Toggle defeated").click();
    await expect(row(one, "Hound 3")).toHaveClass(/defeated/);
    const sheet = await openSheet(one, "Yana");
    await moveButton(sheet, "obsidian-sword").click();
    await expect(prompt(one).locator("[name=target] option")).toHaveText(["Someone with no sheet", "Hound 2"]);
    await setDice(one, [4, 4]);
    await button(prompt(one), "Roll").click();
    await closeSheet(sheet);
    await showChat(gm);
    await button(fight(gm), "Apply both blows").click();
    await value(gm, "Hound 2", "harm.value").toBe(3);
    await value(gm, "Hound", "harm.value").toBe(0);
  });

  await test.step("two users say who is in the area at once, and both count", async () => {
    const sheet = await openSheet(one, "Yana");
    await setDice(one, [6, 6]);
    await moveButton(sheet, "defiling").click();
    await closeSheet(sheet);
    await showChat(one);
    for (const page of [one, gm]) await button(card(page, "Defiling"), "Who is in the area?").click();
    await expect(prompt(one).locator(".ds-option")).toHaveText(["Hound 2", "Hound 3"]);
    await prompt(gm).getByLabel("Hound 3").check();
    await button(prompt(gm), "Save").click();
    await expect(card(one, "Defiling")).toContainText("Hound 3");
    await prompt(one).getByLabel("Hound 2").check();
    await button(prompt(one), "Save").click();
    await expect(card(gm, "Defiling")).toContainText(/Hound 3.*Hound 2/s);
    await expect(card(gm, "Defiling")).not.toContainText("the foe");
    await showTab(one, "combat");
  });

  await test.step("with no flesh, Cannibalism says so and can still butcher, and asks again next time", async () => {
    const sheet = await openSheet(one, "Yana");
    await moveButton(sheet, "cannibalism").click();
    await expect(prompt(one).locator(".ds-preview")).toHaveText("Flesh: that needs 1, and Yana has 0.");
    await prompt(one).getByLabel("butchering a body").check();
    await button(prompt(one), "Roll").click();
    await value(one, "Yana", "flesh").toBe(1);
    await expect(prompt(one)).toHaveCount(0);
    await moveButton(sheet, "cannibalism").click();
    await expect(prompt(one).getByLabel("butchering a body")).toBeChecked();
    await closeSheet(prompt(one));
    await closeSheet(sheet);
  });

  await test.step("tokens are numbered, and do not share their original's wounds", async () => {
    await showTab(gm, "actors");
    for (const placed of [["Raider"], ["Raider 1", "Raider 2"]]) {
      await gm.locator("#actors .entry", { hasText: "Raider" }).dragTo(gm.locator("#token-tray h2"));
      await expect(tokens(one)).toHaveText(placed);
    }
    await gm.evaluate(() => game.system.api.harm(game.actors.getName("Raider"), { amount: 4 }));
    await value(gm, "Raider", "harm.value").toBe(4);
    await gm.waitForFunction(() => game.actors.getName("Raider").statuses.has("dead"));
    await gm.locator("#actors .entry", { hasText: "Raider" }).dragTo(gm.locator("#token-tray h2"));
    await expect
      .poll(() =>
        gm.evaluate(() =>
          game.scenes.current.tokens.map(({ name, actor }) => [name, actor.system.harm.value, ...actor.statuses]),
        ),
      )
      .toEqual([1, 2, 3].map((n) => [`Raider ${n}`, 0]));
    const sheet = await openSheet(gm, "Raider");
    await sheet.getByLabel("Deal harm").click();
    await expect(prompt(gm).locator(".ds-option")).toHaveText(["Raider 1", "Raider 2", "Raider 3"]);
    await closeSheet(prompt(gm));
    await closeSheet(sheet);
  });

  await test.step("a row keeps Foundry's hover, ping, pan and status icons", async () => {
    await showTab(gm, "combat");
    await row(gm, "Hound 2").locator(".token-image").dragTo(gm.locator("#token-tray h2"));
    await expect(row(one, "Hound 2").getByRole("img", { name: "Dying" })).toBeVisible();
    await one.evaluate(() => {
      window.seen = new Set();
      Hooks.on("hoverToken", ({ name }, hovered) => hovered && window.seen.add(name));
      addEventListener("click", () => document.getAnimations().forEach(({ id }) => id && window.seen.add(id)));
    });
    await button(row(one, "Hound 2"), "Ping").click();
    await button(row(one, "Hound 2"), "Pan to token").click();
    expect(await one.evaluate(() => [...window.seen])).toEqual(["Hound 2", "ping", "pan"]);
  });

  await test.step("the end of the fight leaves those who are kept, placed or duplicated, and cards can still be undone", async () => {
    await gm.evaluate(() => Actor.create({ ...game.actors.getName("Hound 4").toObject(), name: "Pup" }));
    await button(gm.locator("#combat"), "End the fight").click();
    await prompt(gm).getByLabel("Hound 3").check();
    await button(prompt(gm), "End the fight").click();
    await actors(gm).toEqual(["Hound", "Hound 2", "Hound 3", "Pup", "Raider", "Yana"]);
    await gm.locator("#token-tray .token", { hasText: "Hound 2" }).getByLabel("Delete token").click();
    await actors(gm).toEqual(["Hound", "Hound 3", "Pup", "Raider", "Yana"]);
    await showChat(one);
    await expect(fight(one)).toContainText("Yana strikes Hound 2");
    await button(fight(one), "Undo").click();
    await value(one, "Yana", "harm.value").toBe(0);
  });

  await test.step("copies outlast the end of a session, whose Undo needs them, until the next fight", async () => {
    await addFoes(gm, "Raider", "1 ×");
    await gm.evaluate(() => game.system.api.endSession());
    await expect(names(gm)).toHaveCount(0);
    await showChat(gm);
    await button(gm.locator("#chat .ds-card").last(), "Undo").click();
    await showTab(gm, "combat");
    await expect(row(gm, "Raider 4")).toContainText("Harm 0");
    await gm.evaluate(() => game.system.api.endSession());
    await expect(names(gm)).toHaveCount(0);
    await addFoes(gm, "Hound", "1 ×");
    await actors(gm).toEqual(["Hound", "Hound 3", "Hound 4", "Pup", "Raider", "Yana"]);
  });
});
