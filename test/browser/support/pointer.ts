import type { Locator, Page } from "@playwright/test";

/** Drags with the real pointer, so that the browser itself fires the drag events. */
export async function drag(
  page: Page,
  from: Locator | string,
  to: Locator | string,
  position?: { x: number; y: number },
): Promise<void> {
  const locate = (target: Locator | string): Locator => (typeof target === "string" ? page.locator(target) : target);
  await locate(from).hover();
  const start = await locate(from).boundingBox();
  if (!start) throw new Error("The element to drag is not on screen.");
  await page.mouse.down();
  await page.mouse.move(start.x + start.width / 2 + 8, start.y + start.height / 2 + 2, { steps: 2 });
  // The first move enters the target, and only a second fires dragover.
  await locate(to).hover({ position });
  await locate(to).hover({ position });
  await page.mouse.up();
}
