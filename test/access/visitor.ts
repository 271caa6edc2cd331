import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expect } from "../browser/support/server.ts";

/** With this set to a folder, the tour is in English, adds axe's slow rules and saves a picture of every stop. */
export const SCREENSHOTS = process.env.DARKSOL_SCREENSHOTS;

/** One user on the tour. Controls are found by what they do, since their words are in another language. */
export class Visitor {
  /** Each fault, with the first stop where it was seen. */
  readonly faults = new Map<string, string>();
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async equip(typed: string[]) {
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await this.page.evaluate(axe.source);
    await this.page.addScriptTag({ path: path.join(import.meta.dirname, "checks.js") });
    await this.page.evaluate(async (texts) => {
      const packed = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
      const documents = [
        ...packed.flat(),
        ...game.items,
        ...game.actors,
        ...game.folders,
        ...game.packs.contents.flatMap((pack) => [...pack.folders]),
        ...game.users,
        ...game.scenes,
      ];
      access.learn([texts, documents.map((one) => one.toObject()), game.packs.map(({ metadata }) => metadata.label)]);
    }, typed);
  }

  async inspect(stop: string, roots: Locator) {
    await roots.first().waitFor();
    const options = { pseudo: !SCREENSHOTS, thorough: !!SCREENSHOTS };
    const faults = await roots.evaluateAll((all, given) => access.inspect(all, given), options);
    for (const fault of faults) if (!this.faults.has(fault)) this.faults.set(fault, stop);
    if (SCREENSHOTS) await this.#photograph(stop, roots, SCREENSHOTS);
  }

  async #photograph(stop: string, roots: Locator, folder: string) {
    for (const theme of ["light", "dark"]) {
      await this.page.evaluate((name) => access.theme(name), theme);
      for (const [i, root] of (await roots.all()).entries()) {
        const clip = await root.evaluate((element) => {
          element.scrollIntoView();
          return element.getBoundingClientRect().toJSON();
        });
        await this.page.screenshot({ clip, path: path.join(folder, `${stop.replace(/\W+/g, "-")}-${i}-${theme}.png`) });
      }
    }
  }

  look = (stop: string, window: Locator) => this.inspect(stop, window.locator("> .window-content"));

  /** `what` is a `data-action`, or a selector. */
  press(within: Locator, what: string, shiftKey = false) {
    const selector = /^\w+$/.test(what) ? `[data-action=${what}]` : what;
    return within.locator(selector).first().dispatchEvent("click", { shiftKey });
  }

  /** Gives the window of ours that `opening` opens. */
  async opened(opening: () => Promise<unknown>): Promise<Locator> {
    const windows = ".application.darksol:has(> .window-content > *)";
    const before = await this.page.locator(windows).evaluateAll((all) => all.map(({ id }) => id));
    await opening();
    const id = await this.page.waitForFunction(
      ({ selector, old }) => [...document.querySelectorAll(selector)].find((one) => !old.includes(one.id))?.id,
      { selector: windows, old: before },
      { timeout: 20_000 },
    );
    return this.page.locator(`[id="${await id.jsonValue()}"]`);
  }

  open = (within: Locator, what: string, shift = false) => this.opened(() => this.press(within, what, shift));

  /** `document` is an expression in the page. */
  sheet = (document: string) => this.opened(() => this.page.evaluate(`void ${document}.sheet.render({ force: true })`));

  menu = (key: string) =>
    this.opened(() => this.page.evaluate((name) => void new (game.settings.menus.get(name).type)().render(true), key));

  close = (window: Locator) =>
    window.evaluate(({ id }) =>
      foundry.applications.instances
        .get(id)
        .close()
        .then(() => {}),
    );

  /** Waits for a redraw, so that what a press has changed is on show. */
  redrawn = (window: Locator) =>
    window.evaluate(({ id }) =>
      foundry.applications.instances
        .get(id)
        .render()
        .then(() => {}),
    );

  /** Opens a window from a control, inspects it and closes it. */
  async peek(stop: string, within: Locator, what: string, shift = false) {
    const window = await this.open(within, what, shift);
    await this.look(stop, window);
    await this.close(window);
  }

  /** Opens a prompt, types into all its text fields, inspects it and confirms it. */
  async answer(stop: string, within: Locator, what: string, text?: string) {
    const prompt = await this.open(within, what);
    if (text) {
      await prompt.locator("input[type=text]:not(.ds-number), textarea").evaluateAll((fields, value) => {
        for (const field of fields) field.value = value;
      }, text);
    }
    await this.look(stop, prompt);
    await prompt.evaluate((form: HTMLFormElement) => form.requestSubmit());
    await expect(prompt, stop).toHaveCount(0);
  }

  /** Inspects every tab, with its first few rows expanded. */
  async tabs(stop: string, window: Locator) {
    const tabs = await window.getByRole("tab").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
    if (!tabs.length) await this.look(stop, window);
    for (const tab of tabs) {
      await this.press(window, `[role=tab][data-tab="${tab}"]`);
      await this.redrawn(window);
      const unfolded = await window.locator("[aria-expanded=false]:visible").evaluateAll((rows) => {
        const some = new Set([rows[0], rows.at(-2), rows.at(-1)].filter(Boolean));
        for (const row of some) row.click();
        return some.size;
      });
      if (unfolded) await this.redrawn(window);
      await this.look(`${stop}: ${tab}`, window);
    }
  }

  async visit(stop: string, document: string) {
    const sheet = await this.sheet(document);
    await this.tabs(stop, sheet);
    await this.close(sheet);
  }

  async glance(stop: string, document: string) {
    const sheet = await this.sheet(document);
    await this.look(stop, sheet);
    await this.close(sheet);
  }

  sidebar = (tab: string) => this.press(this.page.locator("#sidebar-tabs"), `[data-tab=${tab}]`);
}
