import type { Locator } from "@playwright/test";
import { card, closeSheet, createActors, moveButton, openSheet } from "./support/darksol.ts";
import { expect, test } from "./support/server.ts";

const WANT = "To keep all sixty of her people, including the one who is killing the well, and to be thanked by none.";
const LONG_NAME = "Aedan Maximilian Bartholomew of the Seven Salt Wells";

/** It tries again, since a redraw may take the controls away while they are measured. */
const expectTappable = (root: Locator) =>
  expect(async () => {
    const sizes = await root.evaluate((within) =>
      [...within.querySelectorAll("button, input, select, textarea, summary, a, [tabindex]")]
        .filter((one) => one.checkVisibility())
        .map((one) => {
          const { width, height } = one.getBoundingClientRect();
          return { least: Math.min(width, height), what: one.outerHTML.slice(0, 120) };
        }),
    );
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes.filter(({ least }) => least < 23.99)).toEqual([]);
  }).toPass({ timeout: 5000 });

const heightOf = (element: Locator) => element.evaluate((one) => one.getBoundingClientRect().height);

test("a tablet has room to play, and no target under 24 px", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.setViewportSize({ width: 768, height: 1024 });
  await createActors(
    gm,
    { name: "Yana", items: ["race:giant", "theme:thief", "gear:horn-bow", "gear:chitin-scale"] },
    { name: LONG_NAME },
    { name: "Old Bo", system: { status: "retired", xp: { value: 10 } } },
    { name: "Gorica", type: "npc", system: { wants: WANT } },
    { name: "Thirst", type: "threat", system: { questions: [{ text: WANT }] } },
  );
  const open = async (name: string) => (await openSheet(gm, name)).locator(".window-content");
  const close = (content: Locator) => closeSheet(content.locator(".."));

  await test.step("a character and their card", async () => {
    const sheet = await open("Yana");
    expect(await heightOf(sheet.locator(".ds-header"))).toBeLessThan(175);
    await expect(sheet.locator("[data-slug=act-stealthily] .ds-row-note")).toContainText("When you");
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.01));
    await moveButton(sheet, "read-a-charged-situation").click();
    await expect(card(gm, "Read a Charged Situation")).toBeVisible();
    await expectTappable(card(gm, "Read a Charged Situation"));
    for (const tab of await sheet.getByRole("tab").all()) {
      await tab.click();
      await expect(sheet.locator(".ds-tab.active")).not.toBeEmpty();
      await expectTappable(sheet);
    }
    await sheet.locator("[data-action=showCard]").click();
    await expect(sheet).toBeHidden();
    await close(sheet);
  });

  await test.step("a retired character is not told the price of an improvement", async () => {
    const sheet = await open("Old Bo");
    await sheet.getByRole("tab", { name: "Improvement" }).click();
    await expect(sheet.locator(".ds-tab.active > p")).toHaveText(/^Old Bo has 10 experience, but takes no/);
    await close(sheet);
  });

  await test.step("an NPC's want is shown whole", async () => {
    const sheet = await open("Gorica");
    const hidden = (field: Element) => field.scrollWidth - field.clientWidth + field.scrollHeight - field.clientHeight;
    await expect(sheet.getByLabel("Wants")).toHaveValue(WANT);
    expect(await sheet.getByLabel("Wants").evaluate(hidden)).toBeLessThanOrEqual(1);
    await expectTappable(sheet);
    await close(sheet);
  });

  await test.step("a threat's tick is on its question's first line", async () => {
    const sheet = await open("Thirst");
    const [tick, text] = await Promise.all(
      ["answered", "question"].map((name) => sheet.locator(`[data-change=${name}]`).first().boundingBox()),
    );
    expect(text.height).toBeGreaterThan(2 * tick.height);
    expect(Math.abs(tick.y - text.y)).toBeLessThan(4);
    await expectTappable(sheet);
    await close(sheet);
  });

  await test.step("a long name does not stretch the Hx grid", async () => {
    await gm.keyboard.press("Shift+G");
    expect(await heightOf(gm.locator(".ds-hx-grid tr").first())).toBeLessThan(32);
    await expectTappable(gm.locator(".ds-screen-columns").first());
  });
});
