import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { button } from "./darksol.ts";
import { expect, test } from "./server.ts";

export async function openSharing(gm: Page, label: "Export" | "Import"): Promise<Locator> {
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await button(gm.locator("#items .ds-share"), label).click();
  return gm.locator(".ds-sharing").last();
}

/** Opens the export window and ticks these, each found by searching. */
export async function chooseForExport(gm: Page, ...names: string[]): Promise<Locator> {
  const window = await openSharing(gm, "Export");
  for (const name of names) {
    await window.getByLabel("Search").fill(name);
    await window.locator(`[data-name="${name}"]`).first().check();
  }
  await window.getByLabel("Search").fill("");
  return window;
}

/** Gives the path of the saved file. */
export async function saveExport(window: Locator): Promise<string> {
  const [download] = await Promise.all([window.page().waitForEvent("download"), button(window, "Save file").click()]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  await expect(window).toHaveCount(0);
  return file;
}

export const exportByClicks = async (gm: Page, ...names: string[]) => saveExport(await chooseForExport(gm, ...names));

/** Opens the import window on a file. */
export async function previewImport(gm: Page, file: string): Promise<Locator> {
  const window = await openSharing(gm, "Import");
  await window.getByLabel("Bundle file").setInputFiles(file);
  return window;
}

export const previewed = (window: Locator, status: "overrides" | "changed" | "new" | "same") =>
  window.locator(`[data-status=${status}] li`);

export async function confirmImport(window: Locator): Promise<void> {
  await button(window, "Import").click();
  await expect(window).toHaveCount(0);
}

export const importByClicks = async (gm: Page, file: string) => confirmImport(await previewImport(gm, file));

/** Runs `darksol module`. Gives the module's folder, for `server.nextWorld` or `server.enable`. */
export async function moduleFrom(file: string, id = "homebrew"): Promise<string> {
  const folder = test.info().outputPath(id);
  await promisify(execFile)(process.execPath, ["bin/darksol.js", "module", file, "--out", folder]);
  return folder;
}
