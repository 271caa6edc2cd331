import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { setTheme, type Table } from "../test/browser/support/table.ts";
import { command } from "./command.ts";
import { inScratch, ROOT } from "./files.ts";
import type * as Scene from "./stage/scene.ts";
import { inject, type Remote, withTables } from "./stage/table.ts";

const MARGIN = 12;
const SHEET = { left: MARGIN, top: MARGIN, width: 780, height: 840 };
const VIEWPORT = { width: 1300, height: 900 };
const CHAT_WIDTH = 316;

/** The sandbox's own furniture is no part of the system, and a card's time of day would differ on every run. */
const BARE = `
  #board, #scene-controls, #players, #hotbar, #sidebar-tabs, #notifications, #tooltip, #darksol-greeting,
  .chat-form, .message-metadata { visibility: hidden !important }
  #chat .chat-form, #chat .chat-message:nth-last-child(n + 3) { display: none !important }
  #sidebar *:has(.chat-log) { background: none !important; border: 0 !important; box-shadow: none !important }
  #chat .chat-log { padding-block: ${MARGIN}px 0 !important }
`;

interface Studio {
  page: Page;
  scene: Remote<typeof Scene>;
}

async function enter(table: Table, user: string): Promise<Studio> {
  const page = await table.join(user);
  await page.setViewportSize(VIEWPORT);
  await setTheme(page, "dark");
  return { page, scene: await inject(page, new URL("stage/scene.ts", import.meta.url)) };
}

async function shoot({ page, scene }: Studio, name: string, subject: Page | Locator): Promise<void> {
  await page.mouse.move(0, 0);
  await scene.pose();
  const path = join(ROOT, "docs/images", `${name}.png`);
  await subject.screenshot({ path, animations: "disabled", style: BARE });
  console.log(`Wrote ${path}`);
}

const close = (window: Locator): Promise<void> => window.locator(".window-header [data-action=close]").click();

async function sheets(player: Studio): Promise<void> {
  const { page, scene } = player;
  const savagely = page.locator("#chat .ds-card").last().getByLabel("Strike savagely");
  await savagely.click();
  await expect(page.locator("#chat .ds-card").last().locator("input[checked]")).toHaveCount(1);
  await page.setViewportSize({ width: SHEET.width + MARGIN + CHAT_WIDTH, height: SHEET.height + 2 * MARGIN });
  await scene.openSheet("Brennus", SHEET);
  await shoot(player, "sheet", page);
  await setTheme(page, "light");
  await shoot(player, "sheet-parchment", page.locator(".ds-character"));
  await setTheme(page, "dark");
  await close(page.locator(".ds-character"));
  await page.setViewportSize(VIEWPORT);
}

async function fromActorsTab(page: Page, label: string): Promise<void> {
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await page.locator("#actors").getByRole("button", { name: label }).click();
}

async function creation(player: Studio): Promise<void> {
  const window = player.page.locator(".ds-creation");
  const pick = async (slug: string): Promise<void> => {
    await window.locator(`input[value="${slug}"]`).click();
    await window.locator(`.ds-picked[data-key="${slug}"]`).waitFor();
  };
  await fromActorsTab(player.page, "New character");
  await pick("elf");
  await window.getByRole("button", { name: "Next", exact: true }).click();
  await pick("ranger");
  await shoot(player, "creation", window);
}

async function gmWindows(gm: Studio): Promise<void> {
  const { page, scene } = gm;
  const take = async (name: string, selector: string): Promise<void> => {
    await page.locator(selector).waitFor();
    await shoot(gm, name, page.locator(selector));
    await close(page.locator(selector));
  };
  await fromActorsTab(page, "GM's screen");
  await take("gm-screen", "#darksol-screen");
  await scene.openSheet("The Ember Choir", {});
  await take("following", ".application.ds-following");
  await scene.editMove("stunning-presence", {});
  await page.getByRole("tab", { name: "Results", exact: true }).click();
  await take("editor", ".application.ds-item");
}

await command(() =>
  inScratch((world) =>
    withTables(async (open) => {
      const table = await open(world);
      const gm = await enter(table, "Gamemaster");
      await gm.scene.gather();
      await gm.scene.play();
      const player = await enter(table, "Player 1");
      await sheets(player);
      await creation(player);
      await gmWindows(gm);
    }),
  ),
);
