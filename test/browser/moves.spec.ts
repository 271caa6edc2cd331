import {
  button,
  card,
  createActors,
  moveButton,
  notification,
  openSheet,
  prompt,
  unfold,
  value,
} from "./support/darksol.ts";
import { expect, joinAll, setDice, test } from "./support/server.ts";

const total = (page, title) => card(page, title).locator(".ds-total").first();

test("help, interference and the GM revise one card, and its hold follows", async ({ server }) => {
  const [gm, one, two] = await joinAll(server, "Gamemaster", "Player 1", "Player 2");
  await createActors(
    gm,
    { name: "Yana", player: "Player 1", stats: { wis: 1 }, system: { stats: { wis: { highlighted: true } } } },
    { name: "Doruk", player: "Player 2" },
    { name: "Vera" },
  );
  const sheet = await openSheet(one, "Yana");
  await moveButton(sheet, "read-a-person").click();
  await prompt(one).getByLabel("Their name").fill("The toll keeper");
  await expect(prompt(one).locator(".ds-odds-key li")).toHaveText(["Miss 28%", "Partial 44%", "Full 28%"]);
  await setDice(one, [4, 4]);
  await button(prompt(one), "Roll").dblclick();
  await expect(sheet.locator(".ds-hold")).toHaveText("Hold 1 Read a Person: The toll keeper");

  await setDice(two, [4, 4]);
  await button(card(two, "Read a Person"), "Help").dblclick();
  await expect(total(gm, "Read a Person")).toHaveText("10");
  await expect(card(gm, "Read a Person")).toContainText("help from Doruk +1");
  await expect(sheet.locator(".ds-hold")).toContainText("Hold 3");
  await expect(gm.locator("#chat .ds-card")).toHaveCount(2);
  await expect(button(card(two, "Read a Person"), "Help")).toHaveCount(0);

  for (const left of ["Hold 2", "Hold 1"]) {
    await one.locator("#chat .ds-spend").first().click();
    await expect(sheet.locator(".ds-hold")).toContainText(left);
  }
  const reading = (page) => page.locator("#chat .ds-card").first();
  await setDice(gm, [5, 5]);
  await button(reading(gm), "Interfere").click();
  await expect(reading(one).locator(".ds-total")).toHaveText("8");
  await expect(sheet.locator(".ds-hold")).toHaveCount(0);
  await expect(reading(one)).toContainText("1 more was spent than earned.");

  await button(card(gm, "Help or Interfere"), "Undo").click();
  await expect(reading(one).locator(".ds-total")).toHaveText("10");
  await expect(sheet.locator(".ds-hold")).toContainText("Hold 1");

  await button(reading(gm), "help from Doruk +1").click();
  await expect(reading(one).locator(".ds-total")).toHaveText("9");
  await reading(gm).getByLabel("Add a modifier to this roll").click();
  await prompt(gm).getByLabel("Amount").fill("-1");
  await prompt(gm).getByLabel("Source").fill("Sun-struck — 2 days");
  await button(prompt(gm), "Add").click();
  await expect(reading(one).locator(".ds-total")).toHaveText("8");
  expect(await one.evaluate(() => game.messages.contents[0].isAuthor)).toBe(true);

  await value(gm, "Yana", "xp.value").toBe(1);
  await button(reading(one), "Undo").dblclick();
  await value(gm, "Yana", "xp.value").toBe(0);
  await expect(reading(gm)).toContainText("Undone");
});

test("players answer each other with no GM connected", async ({ server }) => {
  const [gm, one, two] = await joinAll(server, "Gamemaster", "Player 1", "Player 2");
  const [yana, doruk] = await createActors(
    gm,
    {
      name: "Yana",
      player: "Player 1",
      stats: { int: 2 },
      items: ["theme:psionicist", "move:psychic-pheromone", "move:dominate"],
    },
    { name: "Doruk", player: "Player 2", stats: { str: 2 }, items: ["move:battlefield-intuition"] },
  );
  await server.leave(gm);
  const [sheet, his] = await Promise.all([openSheet(one, "Yana"), openSheet(two, "Doruk")]);

  await moveButton(sheet, "seduce-or-coerce").click();
  await prompt(one).getByLabel("Who").selectOption({ label: "Doruk" });
  await expect(prompt(one).locator(".ds-preview-sum")).toHaveText("Int +2 (Psychic Pheromone)");
  await prompt(one).getByLabel("Coerce").check();
  await expect(prompt(one).locator(".ds-preview-sum")).toHaveText("Cha 0");
  await prompt(one).getByLabel("Seduce").check();
  await setDice(one, [4, 4]);
  await button(prompt(one), "Roll").click();
  await Promise.all([one, two].map((page) => unfold(card(page, "Seduce or Coerce"))));
  await expect(button(card(one, "Seduce or Coerce"), "Do it")).toBeDisabled();
  await button(card(two, "Seduce or Coerce"), "Do it").click();
  await value(one, "Doruk", "xp.value").toBe(1);
  await button(card(two, "Seduce or Coerce"), "Refuse").click();
  await value(one, "Doruk", "xp.value").toBe(0);
  await setDice(two, [4, 3]);
  await button(card(two, "Seduce or Coerce"), "Doruk: Test Your Courage").click();
  await expect(total(one, "Test Your Courage")).toHaveText("7");
  await expect(button(card(two, "Seduce or Coerce"), "Doruk: Test Your Courage")).toBeDisabled();

  await moveButton(sheet, "dominate").click();
  await prompt(one).getByLabel("Who").selectOption({ label: "Doruk" });
  await setDice(one, [6, 4]);
  await button(prompt(one), "Roll").click();
  await expect(sheet.locator(".ds-hold")).toHaveText("Hold 3 Dominate: Doruk");
  await button(his, "in battle").click();
  await expect(moveButton(his, "open-your-psyche")).toHaveText("Str +2");
  await setDice(two, [4, 4]);
  await moveButton(his, "open-your-psyche").click();
  await card(one, "Open Your Psyche").locator(".ds-spend").click();
  await expect(total(two, "Open Your Psyche")).toHaveText("9");
  await expect(sheet.locator(".ds-hold")).toContainText("Hold 2");

  await sheet.getByRole("tab", { name: "Hx" }).click();
  await sheet.getByLabel("Hx with Doruk").selectOption("3");
  await value(one, "Yana", `hx.${doruk}.value`).toBe(3);
  await button(sheet, "Hx Special").click();
  await value(two, "Yana", `hx.${doruk}.value`).toBe(1);
  await value(two, "Yana", "xp.value").toBe(1);
  await server.reload(two);
  await value(two, "Doruk", `hx.${yana}.value`).toBeUndefined();
  await button(card(two, "Hx Special, with Doruk"), "Apply").dblclick();
  await value(one, "Doruk", `hx.${yana}.value`).toBe(1);

  await server.leave(one);
  await two.waitForFunction(() => !game.users.getName("Player 1").active);
  await button(card(two, "Seduce or Coerce"), "Do it").click();
  await expect(
    notification(two, "Only Player 1 or a GM can change that card, and neither is connected."),
  ).toBeVisible();
});

test("a failed write leaves an offer, two GMs apply it once, and a request without the right is refused", async ({
  server,
}) => {
  const [gm, assistant, one, two] = await joinAll(server, "Gamemaster", "Assistant", "Player 1", "Player 2");
  const modifiers = {
    a: { label: "Edge", amount: 1, kind: "forward" },
    b: { label: "Sun", amount: -1, kind: "ongoing" },
  };
  await createActors(gm, {
    name: "Yana",
    player: "Player 1",
    stats: { dex: 1 },
    system: { modifiers, stats: { dex: { highlighted: true } } },
  });
  const sheet = await openSheet(one, "Yana");
  server.expectError("the connection dropped");
  await one.evaluate(() => {
    game.actors.getName("Yana").update = () => Promise.reject(new Error("the connection dropped"));
  });
  await setDice(one, [3, 4]);
  await sheet.getByLabel("Dex +1: Roll Dexterity").click();
  await expect(notification(one, /were not all saved.*the connection dropped/)).toBeVisible();
  await server.reload(one);
  await expect(total(one, "Dexterity")).toHaveText("8");
  await expect(button(card(one, "Dexterity"), "Apply")).toBeVisible();
  await expect(button(card(two, "Dexterity"), "Apply")).toHaveCount(0);

  const applies = await Promise.all(
    [gm, assistant].map((page) => button(card(page, "Dexterity"), "Apply").elementHandle()),
  );
  await Promise.all(applies.map((handle) => handle.dispatchEvent("click")));
  await expect(button(card(one, "Dexterity"), "Apply")).toHaveCount(0);
  await value(one, "Yana", "xp.value").toBe(1);
  await value(one, "Yana", "modifiers").toEqual({ b: expect.objectContaining({ label: "Sun" }) });

  const refusal = await two.evaluate(() =>
    game.system.api.undo(game.messages.contents[0]).catch((error) => error.message),
  );
  expect(refusal).toBe("Only its owner or a GM can do that.");
  await value(one, "Yana", "xp.value").toBe(1);

  await one.evaluate(async () => {
    await game.system.api.undo(game.messages.contents[0]);
    await game.system.api.undo(game.messages.contents[0]);
  });
  await value(gm, "Yana", "xp.value").toBe(0);
  await value(gm, "Yana", "modifiers.a.label").toBe("Edge");

  // From the console, a player gives a true change a false name, slips in a false one, and posts a checklist.
  await two.evaluate(async () => {
    const to = { uuid: game.actors.getName("Yana").uuid, who: "A rat" };
    const say = { term: "barter", label: "", amount: 2 };
    const wants = [
      { ...to, say, key: "a", change: { type: "count", path: "barter", amount: 2 } },
      { ...to, say, key: "b", change: { type: "set", path: "status", value: "dead" } },
    ];
    await ChatMessage.create({ type: "record", system: { title: { term: "healing" }, wants } });
    await ChatMessage.create({ type: "session", system: { wants } });
  });
  await expect(card(gm, "Healing").locator(".ds-changes li")).toHaveText([
    "Yana: +2 barter — not yet applied",
    "Yana: a change that is not what it claims to be is ignored.",
  ]);
  await expect(card(gm, "Session 1 begins")).toContainText("no right to post it");
  await gm.keyboard.press("Shift+G");
  const waiting = gm.locator("#darksol-screen li[data-card]");
  await expect(waiting).toContainText(["Yana: +2 barter"]);
  await button(waiting, "Apply").click();
  await value(one, "Yana", "barter").toBe(2);
  await value(one, "Yana", "status").toBe("play");
});

test("the API rolls, helps, harms, heals and undoes, fires its hooks, and names the cause of a refusal", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await createActors(
    gm,
    {
      name: "Yana",
      items: ["move:money-talks", "move:silvered-tongue", "move:easy-to-trust"],
      stats: { wis: 2 },
      system: { barter: 4 },
    },
    { name: "Doruk" },
    { name: "Ghost" },
  );
  await setDice(gm, [2, 3, 5, 5, 2, 5, 6, 1, 1]);
  const seen = await gm.evaluate(async () => {
    const { api } = game.system;
    const [yana, doruk, ghost] = ["Yana", "Doruk", "Ghost"].map((name) => game.actors.getName(name));
    const log = { hooks: [], writes: 0 };
    for (const hook of ["preRoll", "roll", "help", "harm", "heal", "changeHx", "undo"])
      Hooks.on(`darksol.${hook}`, () => void log.hooks.push(hook));

    const counter = Hooks.on("updateActor", () => (log.writes += 1));
    const talk = await api.roll(yana, "money-talks", { spend: 3 });
    Hooks.off("updateActor", counter);
    log.talk = [talk.system.total, talk.system.tier, yana.system.barter];
    await api.help(doruk, talk);
    log.helped = [talk.system.total, talk.system.tier];
    log.advantage = (await api.roll(yana, "str", { advantage: 1 })).system.total;
    log.coerced = (await api.roll(yana, "seduce-or-coerce", { facts: ["coercing"] })).system.total;

    const blow = await api.harm(doruk, { amount: 2, source: yana, roll: false });
    await api.heal(doruk, { amount: 5, source: yana });
    await api.changeHx(yana, doruk, -1);
    log.hx = [doruk.system.hx[yana.id].value, yana.system.hx[doruk.id].value, doruk.system.harm.value];
    await api.undo(blow);

    Hooks.once("darksol.preRoll", () => false);
    const cards = game.messages.size;
    log.cancelled = await api.roll(yana, "str");
    await ghost.delete();
    const calls = [
      () => api.roll(yana, "fly"),
      () => api.roll(yana, "tracker"),
      () => api.roll(yana, "money-talks", { spend: 2 }),
      () => api.roll("Yana", "str"),
      ...[-1, 1.5, 1e9, "two", NaN].map((amount) => () => api.harm(doruk, { amount })),
      () => api.heal(doruk, { amount: -1 }),
      () => api.harm(ghost, { amount: 1 }),
      () => api.roll(yana, "tracker", null),
      () => api.roll(yana, "str", { jobs: [null] }),
      () => api.give(yana, doruk, null),
      () => api.give(yana, doruk, 3),
    ];
    log.refusals = [];
    for (const call of calls) await call().catch((error) => log.refusals.push(error.message));
    log.untouched = [game.messages.size - cards, doruk.system.harm.value, yana.system.barter];
    log.found = [(await api.find("move", "hardened")).name, await api.find("move", "fly")];
    return log;
  });

  expect(seen).toEqual({
    writes: 1,
    talk: [9, "partial", 1],
    helped: [10, "full"],
    advantage: 11,
    coerced: 4,
    hx: [2, 1, 0],
    cancelled: null,
    untouched: [0, 0, 1],
    found: ["Hardened", null],
    hooks: [
      "preRoll",
      "roll",
      "help",
      "preRoll",
      "roll",
      "preRoll",
      "roll",
      "harm",
      "heal",
      "changeHx",
      "undo",
      "preRoll",
      "preRoll",
    ],
    refusals: [
      "There is no move or stat called “fly”.",
      "Yana does not have the move Tracker.",
      "Barter: that needs 2, and Yana has 1.",
      "“actor” must be an actor or a token.",
      ...["-1", "1.5", "1000000000", '"two"', "NaN"].map(
        (shown) => `Harm must be a whole number from 0 to 999, and ${shown} is not.`,
      ),
      "Healing must be a whole number from 0 to 999, and -1 is not.",
      "Ghost has been deleted, so nothing was changed.",
      "Yana does not have the move Tracker.",
      "“jobs” must be a list of items.",
      "Tick some gear, or type an amount of barter.",
      "The options must be an object.",
    ],
  });
});
