import type { Locator, Page } from "@playwright/test";
import {
  button,
  card,
  closeSheet,
  compendiumEntry,
  createActors,
  moveButton,
  notification,
  openSheet,
  prompt,
  showChat,
  value,
} from "./support/darksol.ts";
import { drag, expect, setDice, test } from "./support/server.ts";

const showTab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name }).click();
const followingSheet = (page: Page) => page.locator(".application.ds-following").last();
const number = (sheet: Locator, of: string) => sheet.locator(`.ds-numbers [data-key=${of}]`);
const led = (sheet: Locator, name: string) => sheet.getByRole("group", { name, exact: true });
const submit = async (page: Page) => {
  await prompt(page).locator("[type=submit]").click();
  await expect(prompt(page)).toBeHidden();
};

async function openTab(page: Page, name: string): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await showTab(sheet, "Following");
  return sheet;
}

async function directoryEntry(page: Page, name: string): Promise<Locator> {
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  return page.locator("#actors .entry", { hasText: name });
}

/** Ticks these options of the charter on show, and unticks the rest. */
async function pick(sheet: Locator, ids: string[]): Promise<void> {
  const options = sheet.locator("[data-option]");
  await expect(options.first()).toBeVisible();
  for (const id of await options.evaluateAll((all) => all.map((option) => option.dataset.option))) {
    const [option, wanted] = [sheet.locator(`[data-option="${id}"]`), ids.includes(id)];
    const input = option.locator("input").first();
    if ((await input.isChecked()) === wanted || (!wanted && (await input.getAttribute("type")) === "radio")) continue;
    await input.click();
    await expect(sheet.locator(`[data-option="${id}"].ds-picked`)).toHaveCount(wanted ? 1 : 0);
  }
}

/** Founds the following that the character's theme offers. `line` is the profile that its picks should give. */
async function found(page: Page, sheet: Locator, ids: string[], line: string): Promise<void> {
  await button(sheet, "Set it up").click();
  await pick(followingSheet(page), ids);
  await expect(followingSheet(page).locator(".ds-profile-line")).toHaveText(line);
  await closeSheet(followingSheet(page));
}

async function roll(page: Page, sheet: Locator, slug: string, dice: number[]): Promise<void> {
  await setDice(page, dice);
  await moveButton(sheet, slug).first().click();
}

const ticks = (...ids: string[]) => Object.fromEntries(ids.map((id) => [id, true]));

test("a player builds a gang, commands it and fights the GM's legion", async ({ server }) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player 1")]);
  const moves = ["prince-of-thieves", "deep-pockets", "dont-bite-the-hand", "fearless"].map((slug) => `move:${slug}`);
  await createActors(gm, { name: "Sefa", player: "Player 1", items: ["theme:thief", ...moves] });
  await createActors(gm, { name: "Red Spears", type: "legion", access: 2 });

  const legion = await openSheet(gm, "Red Spears");
  await button(legion, "Adjust: Size").click();
  await prompt(gm).getByLabel("medium gang").check();
  await submit(gm);
  for (const of of ["Harm", "Armor"]) {
    await button(legion, `Adjust: ${of}`).click();
    await prompt(gm).getByLabel("Reason").fill("Temple issue");
    await submit(gm);
  }
  await button(legion, "+ tag, want or number").click();
  await prompt(gm).getByLabel("Names").fill("Unruly, sworn");
  await submit(gm);
  await expect(number(legion, "harm")).toContainText(/3\s+base 2\s+Temple issue \+1/i);
  await expect(legion.locator(".ds-terms b")).toHaveText(["unruly", "sworn"]);

  const seen = await openSheet(player, "Red Spears");
  await expect(number(seen, "size")).toContainText("Medium");
  await expect(seen.locator(".ds-wounds, [data-key=armor], .ds-chip")).toHaveCount(0);
  await closeSheet(seen);

  const sheet = await openTab(player, "Sefa");
  const line = "2-harm small gang, 1-armor, mobile · vulnerable: obligation";
  await found(player, sheet, ["disciplined", "nomadic", "in-debt"], line);
  const gang = led(sheet, "Sefa's Gang");

  await button(sheet, "gang besotted").click();
  await expect(moveButton(sheet, "prince-of-thieves")).toBeVisible();
  await value(player, "Sefa", "facts").toEqual(["gang besotted"]);
  await roll(player, sheet, "prince-of-thieves", [3, 3]);
  await expect(card(player, "Prince of Thieves")).toContainText("Don't Bite the Hand +1");
  await expect(card(player, "Prince of Thieves")).toContainText("only what you choose");
  await roll(player, sheet, "deep-pockets", [5, 5]);
  await expect(card(player, "Deep Pockets")).toContainText("Sefa's Gang");

  await button(sheet, "without hesitation").click();
  await expect(gang.locator(".ds-profile-line")).toContainText("2-armor");
  await button(sheet, "without hesitation").click();
  await expect(gang.locator(".ds-profile-line")).toContainText("1-armor");

  await setDice(player, [4, 4]);
  await button(gang, "Sefa's Gang: Fight").click({ modifiers: ["Shift"] });
  await prompt(player).locator("[name=target]").selectOption({ label: "Red Spears" });
  await submit(player);
  await button(card(gm, "Go Into Combat"), "Apply both blows").click();
  await value(player, "Sefa's Gang", "harm.value").toBe(3);
  await value(gm, "Red Spears", "harm.value").toBe(0);
  await expect(gang).toContainText("only if their leader is strong, or there with them");
  await expect(card(player, "Go Into Combat").locator("[data-blow^=share]")).toContainText("Sefa");

  await button(legion, "Attack").click();
  await prompt(gm).locator("[name=target]").selectOption({ label: "Sefa's Gang" });
  await submit(gm);
  await button(card(player, "Red Spears"), "Apply the harm").click();
  await expect(gang).toContainText("They break, whoever leads them.");

  await button(sheet, "Raise a mob").click();
  await prompt(player).getByLabel("large gang").check();
  await submit(player);
  await expect(led(sheet, "Sefa's Mob").locator(".ds-profile-line")).toHaveText("2-harm large gang, 0-armor");
  await showTab(sheet, "Moves");
  await roll(player, sheet, "deep-pockets", [1, 1]);
  await prompt(player).getByLabel("Sefa's Mob").check();
  await submit(player);
  await expect(card(player, "Deep Pockets")).toContainText("Sefa's Mob");

  await showTab(sheet, "Following");
  await button(sheet, "Unlink: Sefa's Mob").click();
  await submit(player);
  await gm.evaluate(() => game.actors.getName("Sefa's Gang").delete());
  await expect(button(sheet, "Set it up")).toBeVisible();
  await showTab(sheet, "Moves");
  await roll(player, sheet, "deep-pockets", [4, 4]);
  await expect(card(player, "Deep Pockets")).toContainText("fairly close");
});

test("a Templar, an Elementalist and a Trader roll their fortunes", async ({ server }) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player 1")]);
  await createActors(
    gm,
    { name: "Oru", player: "Player 1", items: ["theme:templar", "move:blessings", "move:leadership"] },
    { name: "Isha", player: "Player 1", items: ["theme:elementalist", "move:tithing", "move:sermon"] },
    { name: "Bem", player: "Player 1", items: ["theme:trader", "move:wheeling-and-dealing"], system: { barter: 3 } },
  );

  const templar = await openTab(player, "Oru");
  await found(
    player,
    templar,
    ["large-population", "raiding", "large-legion", "fine-armory", "unwell-population", "decadent-population"],
    "4-harm large gang, 1-armor, unruly · surplus: 2-barter · want: hunger, disease, reprisals, savagery",
  );
  await roll(player, templar, "blessings", [4, 4]);
  await card(player, "Blessings").getByLabel("disease").check();
  await expect(templar.locator(".ds-in-force")).toContainText(/disease\s+2-barter at hand/);
  await button(templar, "Spend 1").click();
  await expect(templar.locator(".ds-in-force")).toContainText("1-barter at hand");
  await button(card(player, "Surplus spent"), "Undo").click();
  await expect(templar.locator(".ds-in-force")).toContainText("2-barter at hand");
  await templar.getByLabel("Defending the temple").check();
  await expect(templar.locator(".ds-profile-line")).toContainText("2-armor");
  await roll(player, templar, "leadership", [6, 6]);
  await button(card(player, "Leadership"), "Advance hard").click();
  await expect(templar.locator(".ds-hold")).toContainText("Hold 2");
  await button(templar, "district compromised").click();
  await expect(moveButton(templar, "blessings")).toHaveText("Use");
  await moveButton(templar, "blessings").click();
  await value(player, "Oru's District", "fortune.wants").toEqual(["hunger", "disease", "reprisals", "savagery"]);
  await closeSheet(templar);

  const priest = await openTab(player, "Isha");
  await found(
    player,
    priest,
    ["earth", "trading", "elemental-connection", "dependent", "decadent"],
    "2-harm small gang, 2-armor · Tithe +2 · surplus: 1-barter, augury · want: desertion, desperation, savagery",
  );
  await expect(moveButton(priest, "augury")).toHaveCount(0);
  await roll(player, priest, "tithing", [4, 4]);
  await value(player, "Isha", "barter").toBe(1);
  await roll(player, priest, "augury", [5, 5]);
  await expect(card(player, "Augury")).toContainText("It works.");
  await roll(player, priest, "sermon", [4, 4]);
  await button(card(player, "Sermon"), /Fight for you as one gang/).click();
  await value(player, "Isha", "hold").toEqual({});
  await button(card(player, "Tithing"), "Undo").click();
  await expect(moveButton(priest, "augury")).toHaveCount(0);
  await value(player, "Isha", "barter").toBe(0);
  await closeSheet(priest);

  const trader = await openTab(player, "Bem");
  const line = "Trade +2 · surplus: 4-barter, favors · want: 2-barter, thieves";
  await found(player, trader, ["luxuries", "good-staff", "owed-favors"], line);
  await roll(player, trader, "wheeling-and-dealing", [1, 1]);
  await value(player, "Bem", "barter").toBe(1);
  await moveButton(trader, "insight").click();
  await button(card(player, "Insight"), /Follow it/).click();
  await expect(trader.locator(".ds-modifier")).toContainText("Insight");
});

test("a sanctuary waits for a GM, gains its people and holds a ritual", async ({ server }) => {
  let gm = await server.join("Gamemaster");
  await createActors(gm, { name: "Nia", player: "Player 1", items: ["theme:preserver", "move:tree-of-life"] });
  await createActors(gm, { name: "Old Tam", type: "npc", access: 1 });
  await server.leave(gm);
  const player = await server.join("Player 1");
  const sheet = await openTab(player, "Nia");
  await button(sheet, "Set it up").click();
  await expect(notification(player, "No GM is connected")).toBeVisible();
  await expect(button(sheet, "Try again")).toBeVisible();

  gm = await server.join("Gamemaster");
  await player.waitForFunction(() => game.users.activeGM);
  await button(sheet, "Try again").click();
  const sanctuary = followingSheet(player);
  await expect(sanctuary).toContainText("Led by Nia");
  await value(player, "Nia", "founding").toEqual({});

  await drag(player, await directoryEntry(player, "Old Tam"), sanctuary.locator(".ds-kind"));
  await sanctuary.getByLabel("Adept: Type a name").fill("Kesh");
  await player.keyboard.press("Enter");
  await expect(sanctuary.locator("[data-role=adept]")).toContainText(/2 of 3 named\s+Old Tam/);
  await closeSheet(sanctuary);
  await showChat(player);

  await moveButton(sheet, "tree-of-life").click();
  await button(prompt(player), "Begin").click();
  await expect(prompt(player)).toContainText("Say what the ritual is meant to do.");
  await prompt(player).getByLabel("Your aim").fill("Cure the <b>salt</b> fever");
  await player.keyboard.press("Enter");
  const ritual = sheet.locator(".ds-ritual");
  await expect(ritual).toContainText(/Cure the <b>salt<\/b> fever\s+Waiting for the GM/);

  const theirs = await openSheet(gm, "Nia's Sanctuary");
  await showTab(theirs, "Rituals");
  await button(theirs, "Set conditions").click();
  for (const [i, option] of ["time", "assistance", "coin"].entries()) {
    await prompt(gm).locator(`[name=option${i}]`).selectOption(option);
    await expect(prompt(gm).locator(`[name=option${i + 1}]`)).toBeVisible();
  }
  await prompt(gm).getByLabel("Join 3 with").selectOption("or");
  await prompt(gm).getByLabel("Details of 2").fill("Old Tam");
  await submit(gm);

  await ritual.getByLabel("the help of ___: Old Tam").check();
  await expect(theirs.getByLabel("the help of")).toBeChecked();
  await expect(ritual).toContainText("Under way");
  await ritual.getByLabel("It takes hours").check();
  await button(ritual, "Complete").click();
  await expect(ritual).toHaveCount(0);
  await expect(card(gm, "Cure the <b>salt</b> fever")).toContainText("It is done.");

  await button(theirs, /^Remove: Cure/).click();
  await submit(gm);
  await button(card(gm, "Cure the <b>salt</b> fever"), "Undo").click();
  await expect(card(gm, "Cure the <b>salt</b> fever")).toContainText("Undone");
  await value(gm, "Nia's Sanctuary", "rituals").toEqual({});
});

test.describe("on Foundry 13", () => {
  test.use({ generation: 13 });

  test("drops link followings, found them and give a Bard jobs", async ({ server }) => {
    const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player 1")]);
    const jobs = ["job:deliveries", "job:entertaining", "job:honest-work"];
    await createActors(
      gm,
      { name: "Lio", player: "Player 1", items: ["theme:bard", "move:jack-of-all-trades", ...jobs] },
      { name: "Dust Rats", type: "gang", items: ["charter:gang"], system: { picks: ticks("numerous") } },
      { name: "Ash Choir", type: "cult", access: 1 },
    );
    const limited = await openSheet(player, "Ash Choir");
    await expect(limited.locator(".ds-limited")).toBeVisible();
    await expect(limited.getByRole("tab")).toHaveCount(0);
    await closeSheet(limited);

    const gms = await openSheet(gm, "Lio");
    await drag(gm, await directoryEntry(gm, "Dust Rats"), gms.locator(".ds-kind"));
    await expect(led(gms, "Dust Rats")).toContainText("Strengths: 1 of 2 chosen.");
    await closeSheet(gms);
    const cult = await openSheet(gm, "Ash Choir");
    await drag(gm, await directoryEntry(gm, "Lio"), cult.locator(".ds-kind"));
    await expect(cult).toContainText("Led by Lio");
    await drag(gm, await compendiumEntry(gm, "charters", "Market"), cult.locator(".ds-portrait"));
    await expect(notification(gm, "Market is a charter for a holding")).toBeVisible();
    await drag(gm, await compendiumEntry(gm, "charters", "Cult"), cult.locator(".ds-portrait"));
    await expect(number(cult, "tithe")).toContainText("+1");

    const sheet = await openTab(player, "Lio");
    await button(led(sheet, "Dust Rats"), "Take the move Deep Pockets").click();
    await expect(moveButton(sheet, "deep-pockets")).toBeVisible();
    await expect(button(sheet, "Unlink: Dust Rats")).toBeEnabled();

    await expect(sheet).toContainText("Juggling 2");
    await drag(player, await compendiumEntry(player, "jobs", "Revenge"), sheet.locator(".ds-portrait"));
    await sheet.getByLabel("Revenge: Details").fill("on the tax farmer");
    await player.keyboard.press("Enter");
    await expect(sheet).toContainText("Juggling 2");
    await drag(player, await compendiumEntry(player, "jobs", "Surveillance"), sheet.locator(".ds-portrait"));
    await expect(sheet).toContainText("Juggling 3");
    await closeSheet(player.locator("#compendium-darksol_jobs"));
    await button(sheet, "Take a job").click();
    await prompt(player).locator("[name=job]").selectOption("paying-debts");
    await submit(player);
    await expect(sheet).toContainText("Juggling 4");
    await showChat(player);

    await roll(player, sheet, "jack-of-all-trades", [4, 4]);
    await prompt(player).getByLabel("Entertaining").uncheck();
    await prompt(player).getByLabel("Honest Work").uncheck();
    await expect(prompt(player).getByLabel("Revenge")).toBeChecked();
    await submit(player);
    await card(player, "Jack of All Trades").getByLabel("Revenge").check();
    await expect(card(player, "Jack of All Trades")).toContainText("Catastrophe Revenge (on the tax farmer)");
    await value(player, "Lio", "barter").toBe(1);

    await drag(player, await compendiumEntry(player, "charters", "Market"), sheet.locator(".ds-portrait"));
    await expect(followingSheet(player).getByLabel("Name", { exact: true })).toHaveValue("Lio's Market");
  });
});
