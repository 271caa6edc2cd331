import type { Locator, Page } from "@playwright/test";
import { button, closeSheet, prompt } from "./darksol.ts";
import { expect } from "./server.ts";

/** The names of what `buildTheme` makes. */
export const BUILT = { theme: "Storm Chaser", swap: "Fleet Heart", hold: "Read the Sand", charter: "Caravan" };

export const editorOf = (page: Page, name: string) =>
  page.locator(".ds-item", { has: page.locator(`input.ds-name[value="${name}"]`) }).last();

/** The field or entry at this path below `system`. */
export const at = (editor: Locator, path: string) => editor.locator(`[data-path="${path}"]`);

export const showTab = (editor: Locator, name: string) => editor.getByRole("tab", { name, exact: true }).click();

/** Types into a field, and waits until the editor has been drawn with what was saved. */
export async function write(editor: Locator, path: string, text: string): Promise<void> {
  const field = at(editor, path).locator("input, textarea").first();
  await field.fill(text);
  await field.blur();
  await expect.poll(() => field.evaluate((input: HTMLInputElement) => input.defaultValue)).toBe(text);
}

export async function select(editor: Locator, path: string, label: string): Promise<void> {
  await at(editor, path).locator("select").selectOption({ label });
  await expect(at(editor, path).locator("option[selected]")).toHaveText(label);
}

export const picker = (page: Page) => page.locator(".ds-browser").last();

export async function pick(page: Page, name: string): Promise<void> {
  await picker(page).getByRole("searchbox").fill(name);
  await button(picker(page), `Choose ${name}`).click();
}

/** Makes a new item from a field that refers to one, and gives its editor. */
async function makeFrom(page: Page, field: Locator, name: string): Promise<Locator> {
  await field.locator("[data-action=choose]").click();
  await button(picker(page), "Make a new one").click();
  await prompt(page).getByLabel("Name").fill(name);
  await button(prompt(page), "Create").click();
  return editorOf(page, name);
}

async function buildSwap(page: Page, move: Locator): Promise<void> {
  await write(move, "trigger", "You outrun your fear.");
  await button(move, "A stat swap").click();
  await select(move, "effects.0.stat", "Dex");
  await button(at(move, "effects.0.when.0.is"), "Add…").click();
  await pick(page, "Test Your Courage");
  await expect(at(move, "effects.0")).toContainText("Roll Dex in place of the usual stat, on Test Your Courage.");
}

async function buildHold(move: Locator): Promise<void> {
  await button(move, "A roll for hold").click();
  await write(move, "trigger", "When you kneel and study the drifts.");
  await select(move, "rolls.0.stat", "Wis");
  await showTab(move, "Results");
  for (const [i, text] of ["The sand tells all.", "The wind has been at it.", "You lose the way."].entries()) {
    await write(move, `outcomes.${i}.text`, text);
  }
  await showTab(move, "Options");
  for (const [i, text] of ["Find water", "Find shelter", "Get there first"].entries()) {
    await write(move, `lists.0.options.${i}.text`, text);
  }
  await button(at(move, "lists.0.options.2"), "Add a consequence").click();
  await button(move, "Forward or ongoing").click();
  await expect(at(move, "lists.0.options.2.consequences.0")).toContainText("+1 forward for you.");
}

async function buildCharter(charter: Locator): Promise<void> {
  await charter.getByLabel("It fights").check();
  await button(charter, "Add a feature").click();
  await button(charter, "A number").click();
  await write(charter, "defaults.0.amount", "2");
  await showTab(charter, "Options");
  await button(charter, "Add a group").click();
  await write(charter, "groups.0.label", "Strengths");
  await button(charter, "Add an option").click();
  await write(charter, "groups.0.options.0.label", "Shell wagons");
  await button(charter, "Add a change").click();
  await button(charter, "A number").click();
  await select(charter, "groups.0.options.0.effects.0.of", "Armor");
  await expect(at(charter, "groups.0.options.0.effects.0")).toContainText("+1 armor.");
}

async function finish(editor: Locator): Promise<void> {
  await expect(editor.locator(".ds-problem")).toHaveCount(0);
  await closeSheet(editor);
  await expect(editor).toHaveCount(0);
}

/**
 * By clicks alone, the GM makes a theme with Dex +2 and Wis +1 and a gang. It grants a move that puts Dex in place of
 * Con to Test Your Courage, and one that rolls Wis for hold.
 */
export async function buildTheme(gm: Page): Promise<void> {
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await gm.getByRole("button", { name: "Create Item" }).click();
  const dialog = gm.locator("dialog").last();
  await dialog.locator("[name=name]").fill(BUILT.theme);
  await dialog.locator("[name=type]").selectOption("theme");
  await dialog.getByRole("button", { name: "Create Item" }).click();

  const theme = editorOf(gm, BUILT.theme);
  await write(theme, "summary", "Faster than the storm.");
  await button(theme, "Add a stat set").click();
  await write(theme, "statSets.0.dex", "2");
  await write(theme, "statSets.0.wis", "1");

  await showTab(theme, "Moves");
  const swap = await makeFrom(gm, at(theme, "granted"), BUILT.swap);
  await buildSwap(gm, swap);
  await finish(swap);
  const hold = await makeFrom(gm, at(theme, "granted"), BUILT.hold);
  await buildHold(hold);
  await finish(hold);
  const charter = await makeFrom(gm, at(theme, "charter"), BUILT.charter);
  await buildCharter(charter);
  await finish(charter);

  await showTab(theme, "Improvements");
  await button(theme, "Add an improvement").click();
  await button(theme, "Raise a stat").click();
  await select(theme, "improvements.0.stat", "Wis");
  await expect(at(theme, "improvements.0.text").locator("input")).toHaveValue("+1 Wis, up to +2");
  await finish(theme);
}
