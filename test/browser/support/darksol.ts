import type { Locator, Page } from "@playwright/test";
import { expect } from "./server.ts";

export interface ActorSpec {
  name: string;
  type?: string;
  /** The name of the user who owns and plays them. */
  player?: string;
  /** As "type:slug". Armor is worn. */
  items?: string[];
  /** Base values. */
  stats?: Record<string, number>;
  system?: object;
  /** What everyone else may do: observe a character, and see nothing of anyone else, unless this says otherwise. */
  access?: number;
}

/** Sets the stage as the GM, through Foundry's own calls. Gives the ids. */
export function createActors(gm: Page, ...actors: ActorSpec[]): Promise<string[]> {
  return gm.evaluate(async (all) => {
    const ids = [];
    for (const { name, type = "character", player, items = [], stats = {}, system = {}, access } of all) {
      const user = game.users.getName(player ?? "");
      const owned = [];
      for (const [kind, slug] of items.map((item) => item.split(":"))) {
        const data = (await game.system.api.find(kind, slug)).toObject();
        if ("worn" in data.system) data.system.worn = true;
        owned.push({ name: data.name, type: data.type, img: data.img, system: data.system });
      }
      const bases = Object.fromEntries(Object.entries(stats).map(([stat, base]) => [stat, { base }]));
      const actor = await Actor.create({
        name,
        type,
        items: owned,
        system: foundry.utils.mergeObject(type === "character" ? { stats: bases } : {}, system),
        ownership: { default: access ?? (type === "character" ? 2 : 0), ...(user && { [user.id]: 3 }) },
      });
      if (user && type === "character" && !user.character) await user.update({ character: actor.id });
      ids.push(actor.id);
    }
    return ids;
  }, actors);
}

export async function openSheet(page: Page, name: string): Promise<Locator> {
  await page.waitForFunction((wanted) => game.actors.getName(wanted), name);
  const id = await page.evaluate(
    async (wanted) => (await game.actors.getName(wanted).sheet.render({ force: true })).id,
    name,
  );
  return page.locator(`[id="${id}"]`);
}

export const closeSheet = (sheet: Locator) => sheet.locator(".window-header [data-action=close]").click();

/** A value below an actor's `system`, as this user has it. Use it as `await value(…).toBe(2)`. */
export const value = (page: Page, name: string, path: string) =>
  expect.poll(() =>
    page.evaluate(([n, p]) => foundry.utils.getProperty(game.actors.getName(n).system, p), [name, path]),
  );

export const itemNames = (page: Page, name: string) =>
  expect.poll(() =>
    page.evaluate(
      (n) =>
        game.actors
          .getName(n)
          .items.map((item) => item.name)
          .sort((a, b) => a.localeCompare(b)),
      name,
    ),
  );

/** The newest card with this title. */
export const card = (page: Page, title: string) =>
  page.locator("#chat .ds-card", { has: page.getByRole("heading", { name: title, exact: true }) }).last();

/** Opens a card's fold, and gives the card. It stays open through redraws. */
export async function unfold(one: Locator): Promise<Locator> {
  await one.locator(".ds-fold").waitFor();
  for (const shut of await one.locator(".ds-fold[aria-expanded=false]").all()) await shut.click();
  return one;
}

export const prompt = (page: Page) => page.locator(".ds-prompt").last();

export const moveButton = (sheet: Locator, slug: string) =>
  sheet.locator(`.ds-tab.active [data-slug="${slug}"] .ds-roll`);

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

export const notification = (page: Page, text: string | RegExp) =>
  page.locator("#notifications").getByText(text).first();

/** Opens one of our compendiums from the sidebar, and finds an entry by searching. */
export async function compendiumEntry(page: Page, pack: string, name: string): Promise<Locator> {
  const window = page.locator(`#compendium-darksol_${pack}`);
  if (!(await window.isVisible())) {
    await page.locator("#sidebar-tabs [data-tab=compendium]").click();
    await page.locator(`[data-pack="darksol.${pack}"]`).click();
  }
  await window.locator("[name=search]").fill(name);
  return window.locator(".entry", { hasText: name }).first();
}

export const showChat = (page: Page) => page.locator("#sidebar-tabs [data-tab=chat]").click();
